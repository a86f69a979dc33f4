#pragma once

#include "models/analysis/Comparison.h"

#include <QString>
#include <QVariant>

namespace lockstep {

/// What a piece of text means to the reader. Views turn it into a colour, which never stands alone.
enum class Tone { Normal, Dim, Good, Bad, Caution };

Tone toneOf(Verdict verdict);

/// Roles that every table of this folder answers.
enum CellRole {
    NoteRole = Qt::UserRole, ///< small print after the text
    ToneRole,
    NumberRole, ///< what a numeric cell sorts by; invalid for text
    CopyRole, ///< the text for a spreadsheet, unrounded
    FirstOwnRole,
};

/// One cell of a table. All its texts are plain.
struct Cell {
    QString text;
    QString note;
    QString toolTip;
    QString copyText; ///< where neither the number nor the text would do
    std::optional<double> number;
    Tone tone = Tone::Normal;

    QVariant data(int role) const;
};

/// Qt guesses whether a tooltip is rich text. This form always shows the text as it is.
QString plainToolTip(const QString& text);

} // namespace lockstep
