#pragma once

#include "models/review/Evaluation.h"
#include "models/tables/Cell.h"

#include <functional>

namespace lockstep {

struct RunColumn {
    QString id; ///< the same in every language and evaluation, so that a view can remember the column
    QString title;
    QString toolTip;
    bool isNumeric = false;
    std::function<Cell(const EvaluatedRun&)> cell;
};

/// The columns that have something to say, the name first. They refer to the evaluation.
std::vector<RunColumn> runColumns(const Evaluation& evaluation);

} // namespace lockstep
