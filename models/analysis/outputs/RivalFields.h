#pragma once

#include "models/analysis/outputs/OutputComparison.h"

#include <set>

// Equal replies show nothing while another field that could be the reply differs.
namespace lockstep {

/// The rivals that only label their files, as the name of a machine does.
std::set<std::string> labelFields(const OutputComparison& comparison);

/// The name of a rival in which these responses to one prompt differ; empty if there is none.
std::string differingRival(const OutputComparison& comparison, std::span<const ResponseRef> responses,
                           const std::set<std::string>& labels);

} // namespace lockstep
