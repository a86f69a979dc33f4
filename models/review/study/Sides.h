#pragma once

#include "models/review/study/Grid.h"

namespace lockstep::study {

/// Parts the candidates of stated baselines into sides, by whatever tells apart two of them that have one case.
void splitCandidateSides(Grid& grid, const StudyLayout& layout);

/// Runs of one cell that differ by more than a seed, a number or a date get sides of their own.
void splitVariants(Grid& grid, By by = By::WordsAndSettings);
void splitCell(const Runs& cell, Grid& grid, By by = By::WordsAndSettings);

/// Sets the grid's baseline side, where no run is stated to be a baseline.
void guessBaselineSide(Grid& grid, const std::string& metricName);

/// Above 0 for a mode or a layout that baselines tend to have.
int plainnessOf(const RunFacets& run);

/// 0 for a run that may well be guessed as a baseline; the higher, the less fit.
int unfitnessOf(const RunFacets& run, const std::string& metricName);

/// The earliest time of a side that is a date or a commit.
struct SideTime {
    Study::Order order = Study::Order::None;
    std::string time;
    bool isOfFile = false;
};

SideTime timeOf(const Runs& side, const Grid& grid);

} // namespace lockstep::study
