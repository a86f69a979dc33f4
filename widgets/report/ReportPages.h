#pragma once

#include "widgets/report/SectionLayout.h"

#include <list>

namespace lockstep {

/// A document set on A4 pages, with heads, feet and numbers. No text of the body is cut short or left out. The lines to
/// sign stand at the foot of the first page. It belongs to the thread that makes it.
class ReportPages {
public:
    ReportPages(const Document& document, const ReportFigures& figures);

    int count() const { return static_cast<int>(m_starts.size()); }
    /// Counted from 0.
    void paint(QPainter& painter, int page) const;

private:
    double firstRoom() const;
    void breakIntoPages();
    void fillPageNumbers();
    void paintBody(QPainter& painter, std::size_t first, std::size_t end) const;

    QString m_title;
    QString m_imprint;
    std::list<SectionLayout> m_sections;
    std::optional<SectionLayout> m_blanks;
    std::vector<Strip> m_strips; ///< of all sections
    std::vector<const SectionLayout*> m_owners; ///< by strip
    std::vector<std::size_t> m_starts; ///< each page's first strip
};

} // namespace lockstep
