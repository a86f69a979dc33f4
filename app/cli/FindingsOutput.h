#pragma once

#include "models/run/Run.h"

#include <QString>

namespace lockstep {

/// Each as a sentence, with its file and line and what to try. `subject` names the run where that is not plain.
void printFindings(const std::vector<Finding>& findings, const ItemInfo& run, const QString& subject = {});

} // namespace lockstep
