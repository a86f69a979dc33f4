#pragma once

#include "models/analysis/Matrix.h"
#include "models/review/results/Groups.h"
#include "models/scene/FigureText.h"

namespace lockstep {

/// The shown runs that have the metric, in the order of opening, which a change of baseline leaves alone.
RunList matrixRunsOf(const Evaluation& evaluation);
/// Of those runs, under the names that a person reads. Empty when stopped.
Matrix matrixOf(const Evaluation& evaluation, std::stop_token stop = {});

FigureHeading headingOf(const Matrix& matrix, const CompareOptions& options);
/// What the rule judged.
QString cellText(const Matrix::Cell& cell);
/// All that is known of a pair, in a few lines of plain text.
QString pairText(const Matrix& matrix, std::size_t row, std::size_t column);

/// For each cell, from 0 to 1: how its mean relative difference ranks on a log scale among the cells that have
/// its verdict.
std::vector<std::vector<double>> cellHeat(const Matrix& matrix);

} // namespace lockstep
