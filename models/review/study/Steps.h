#pragma once

#include "models/review/study/Grid.h"

namespace lockstep::study {

// The steps by which studyOf() lays runs out. First it finds the grids.

/// Lays the training runs out, each in one grid, by the user's roles and layout and else by what fills most rows.
std::vector<Grid> gridsOf(const Runs& runs, const ReviewState& state);

/// With these as the baselines, and the others as their candidates.
Grid gridAround(const RunSet& baselines, const Runs& runs, const StudyLayout& layout);

/// Splits the runs into cases, given the grid's sides and baselines. A facet parts two cases only where one side has
/// both, so that what changes with the side, such as each framework's batch size, is part of what is compared.
/// `always` are facets that part cases in any event.
std::vector<Row> splitIntoCases(const Runs& runs, const Grid& grid, const Words& always);
/// Splits a case that the user has named, so that runs which did different work are no repeats of each other.
std::vector<Row> splitBySettings(const Row& row, const Grid& grid);
/// Moves to rows of their own the runs that are no kin of the rest of their row. `areSides` is as in Prior.
void partStrangers(Grid& grid, bool areSides);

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

// Then it names them.

/// Names the cases and the sides. No two cases have one name, nor two sides of a grid. The only side of a grid has
/// none.
void nameGrids(std::vector<Grid>& grids, const ReviewState& state);
/// Gives the study's sides and places their short names.
void giveShortNames(Study& study, const std::vector<RunFacets>& runs);

/// Moves each run whose case or side the user has stated to the row or the side of that name, which may be a new one.
/// The grids must have their names.
void moveToStatedPlaces(std::vector<Grid>& grids, const std::string& metricName);

// Last it pairs their runs, and finds what is lacking.

/// Gives each run of a row its role and its baseline.
void pairRow(const Row& row, const Grid& grid, const std::string& metricName, Study& study);
/// Holds each serving result against the baseline whose workload is nearest.
void pairServing(const std::vector<RunFacets>& results, Study& study);

/// Adds what is lacking to a study whose runs are all placed and paired. `runs` are those in its cases.
void findGaps(const ReviewState& state, const Runs& runs, const std::vector<Grid>& grids, Study& study);

/// Adds a gap for each case that is filled only by a run which, by its own log or its place, is something else, and
/// for each run that never used what it is named for.
void findFalseCandidates(const Runs& runs, Study& study);

/// Finds the seeds of a case that one side has and the other lacks. The baseline's become gaps, and a candidate's its
/// misfit. The runs must be paired.
void findSeedGaps(const Runs& runs, Study& study);

} // namespace lockstep::study
