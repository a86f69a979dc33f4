#pragma once

#include "widgets/report/SectionLayout.h"

#include <functional>

namespace lockstep {

/// Sets the document on A4 pages, with heads, feet and numbers. No text of the body is cut short or left out.
/// `turnPage` is called between pages; once it returns false, so does this.
bool paintPages(QPainter& painter, const Document& document, const ReportFigures& figures,
                const std::function<bool()>& turnPage);

} // namespace lockstep
