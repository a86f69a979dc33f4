#pragma once

#include "models/scene/FigureText.h"

#include <QMargins>
#include <QPointF>

class QPainter;

// The words above and below a figure's drawing.
namespace lockstep {

inline constexpr QMargins FigureMargins(24, 18, 24, 14);

/// The title with the reviewer's decision and the verdict's badge, over the terms and the outcome.
class HeadingDrawing {
public:
    HeadingDrawing(FigureHeading heading, double width);

    double height() const;
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    FigureHeading m_heading;
    double m_width;
    QStringList m_title;
    QStringList m_terms;
    QString m_decision;
    bool m_outcomeHasOwnLine = false;
};

/// The small print, then findings as a list, then the reviewer's caption.
class NotesDrawing {
public:
    NotesDrawing(const std::vector<FigureNote>& notes, const QStringList& footnotes, double width,
                 const QStringList& caption = {});

    double height() const;
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    struct Paragraph {
        QStringList lines;
        std::optional<Verdict> tone;
    };

    double m_width;
    std::vector<Paragraph> m_notes;
    QStringList m_footnotes;
    QStringList m_caption;
};

} // namespace lockstep
