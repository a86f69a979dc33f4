#pragma once

#include "models/document/Table.h"
#include "models/review/Evaluation.h"
#include "models/text/TimeText.h"

// Where the time went. Of a run by itself, each table has shares in place of changes.
namespace lockstep {

/// The candidate against its baseline, or else the run by itself.
TimeSubject timeSubjectOf(const Evaluation& evaluation, const EvaluatedRun& run);

enum class TimeLevel { Parts, Categories, Operators, Kernels, Ranks, Steps };

QString timeLevelTitle(TimeLevel level);
/// Those that have rows.
std::vector<TimeLevel> timeLevelsOf(const TimeSubject& subject);
/// `breakdown` says which of them gives the parts.
Table timeTable(const TimeSubject& subject, TimeLevel level, std::size_t breakdown = 0);
/// The first rows of the categories, operators or kernels, narrow enough for a terminal or a page.
Table topRows(Table table, std::size_t mostRows, Priority room);

/// For a file: the parts, categories, operators and kernels of each candidate, in a fixed set of columns.
Table fullTimeTable(const Evaluation& evaluation);

} // namespace lockstep
