#pragma once

#include "widgets/plot/TextStyle.h"
#include "widgets/report/ReportPages.h"

namespace lockstep::report {

/// Wraps text that may have line breaks of its own.
QStringList linesOf(const QString& text, const TextStyle& textStyle, double width);
TextStyle textStyleOf(const Cell& cell, int pixelSize);
QColor colourOf(const Cell& cell);

/// The pages so far, and the place on the last one where the next thing goes.
class Flow {
public:
    /// A heading waits for the first thing under it, so that it is never the last on a page.
    void addHeading(const Heading& heading);
    /// Turns the page unless so much fits, then sets the headings that wait. Returns whether it turned.
    bool makeRoom(double height);

    double top() const { return m_top; }
    void advance(double distance) { m_top += distance; }
    Page& page() { return m_pages.back(); }

    void write(const QRectF& rect, const QString& text, const TextStyle& textStyle, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft);
    /// Across the body.
    void rule(const QColor& colour, double thickness);

    /// With the page numbers that cells ask for filled in.
    std::vector<Page> finish();

private:
    void turnPage();
    void set(const Heading& heading);

    std::vector<Page> m_pages{1};
    double m_top = BodyArea.top();
    std::vector<Heading> m_waiting;
    std::map<RunId, std::size_t> m_firstPages;
};

/// Breaks between rows, and repeats the titles on each page. Only a very tall row is itself broken.
void setTable(Flow& flow, const Table& table);

} // namespace lockstep::report
