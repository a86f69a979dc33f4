#pragma once

#include "models/scene/FigureText.h"
#include "widgets/plot/TextStyle.h"
#include "widgets/report/Figure.h"

// The words above and below a figure's chart.
namespace lockstep {

/// The last line is shortened if there would be more than `mostLines`.
Drawing paragraphsDrawing(const QStringList& paragraphs, const TextStyle& style, double width, int mostLines);
/// The title with the reviewer's decision and the verdict's badge, over the terms and the outcome.
Drawing headingDrawing(FigureHeading heading, double width);
/// The small print, then findings as a list.
Drawing notesDrawing(const std::vector<FigureNote>& notes, const QStringList& footnotes, double width);

} // namespace lockstep
