#pragma once

#include "models/analysis/Comparison.h"

// In reinforcement learning the policy's loss is noise around zero, and the reward says what was learnt.
namespace lockstep {

/// The shipped rule `reward`: window means within their noise, or 10%.
Rule rewardRule();

bool isRewardOf(const Run& run, std::string_view name);

/// The baseline's name for the reward, if that is to be judged over windows: both runs have one, and the user has
/// chosen neither another metric nor another rule.
std::optional<std::string> rewardToJudge(const CompareOptions& options, const Run& baseline, const Run& candidate);

/// Whether the setting says how many answers a step samples and trains on, or how long they may be.
bool setsRolloutWork(std::string_view key);

} // namespace lockstep
