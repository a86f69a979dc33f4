#pragma once

#include "models/analysis/Comparison.h"

namespace lockstep {

/// Where all runs are of reinforcement learning, the defaults give way to the reward and its rule.
CompareOptions withRewardShown(CompareOptions options, const std::vector<RunPtr>& runs);

/// The same, and a glob gives way to the match that differs most, so that `metric` is one that can be drawn.
CompareOptions withShownMetric(CompareOptions options, const std::vector<RunPtr>& runs);

/// Frameworks name their rewards differently. Gives each run its own under the name that is shown.
void showSameReward(std::vector<RunPtr>& runs, const std::string& name);

} // namespace lockstep
