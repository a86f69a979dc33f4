#pragma once

#include "models/analysis/Comparison.h"
#include "models/review/ReviewState.h"

#include <QString>
#include <optional>

namespace lockstep {

/// What a piece of text means to the reader. Views turn it into a colour, which never stands alone.
enum class Tone { Normal, Dim, Good, Bad, Caution };

Tone toneOf(Verdict verdict);
Tone toneOf(Severity severity);

/// Points to a table's footnote on settings that change speed and memory.
inline constexpr QChar CostMark = u'†';
/// Stands beside a figure that the log could give in another way.
inline constexpr QChar DoubtMark = u'?';

/// A cell of a table, or a piece of a document's text. All its texts are plain.
struct Cell {
    QString text;
    QString note; ///< small print after the text, or under it
    QString toolTip;
    QString copyText; ///< where neither the number nor the text would do
    std::optional<double> number;
    Tone tone = Tone::Normal;
    bool isStrong = false;
    bool isPlaceholder = false; ///< it doesn't keep its column from being empty
    std::optional<RunId> run; ///< that it tells of

    bool isBlank() const { return text.isEmpty() || isPlaceholder; }
    /// The text with its note. A mark goes first, so that digits line up.
    QString fullText() const;
    /// For a spreadsheet, unrounded.
    QString rawText() const;
};

Cell dimCell(const QString& text);
/// With the whole text as its tooltip, since a view may shorten it.
Cell nameCell(const std::string& name);
Cell verdictCell(Verdict verdict);
/// With the first finding as its tooltip.
Cell verdictCell(const Comparison& comparison);
Cell comparableCell(const Comparison& comparison);

// These are blank without a value.
Cell countCell(std::optional<double> count);
Cell measureCell(std::optional<double> value);
Cell ratioCell(std::optional<double> ratio);

/// Each as a sentence with its file and line, and with the advice as its note. `subject` goes before the sentence.
std::vector<Cell> findingCells(const std::vector<Finding>& findings, const ItemInfo& item, const QString& subject = {});

/// The user's text without control codes, but with its line breaks.
QString typedText(const std::string& text);
/// Qt guesses whether a tooltip is rich text. This form always shows the text as it is.
QString plainToolTip(const QString& text);

} // namespace lockstep
