#pragma once

#include "models/analysis/Comparison.h"

#include <QString>

// The words that the window, the figure and the command line share. All of it is plain text.
namespace lockstep {

/// PASS, FAIL, INCONCLUSIVE
QString verdictText(Verdict verdict);
/// ✓, ✗, ?
QString verdictSymbol(Verdict verdict);
/// yes, no, unknown
QString comparableText(std::optional<bool> comparable);
/// ±0.01, ±2%, ±max(0.01, 2%)
QString toleranceText(Tolerance tolerance);
/// "every step within ±0.01"
QString checkText(const Check& check);
/// "steps 100–200"; empty when no window is given
QString windowText(const Window& window);
/// All that is judged under these options, gates included.
QString ruleText(const CompareOptions& options);
QString ruleText(const Rule& rule);
/// held, broken, no points, not logged, does not apply
QString outcomeText(CheckResult::Outcome outcome);
/// "+0.0229 (+1.4%) at step 1890; 12 of 101 outside"
QString measuredText(const CheckResult& result);
/// "12 of 101 points outside", "All 101 points inside", "No shared steps"
QString outlierCountText(const Comparison& comparison);
/// "worst Δ +0.0229 (+1.4%) at step 1890"; empty without points
QString worstText(const Comparison& comparison);
/// "train.log:913"; empty when the finding points to no line
QString placeText(const Finding& finding, const ItemInfo& run);
/// allocated, reserved, whole device, as logged
QString memoryKindText(MemoryKind kind);
/// A short label for a config key: TP, GA, Global batch. Other keys stay as they are, without their prefix.
QString settingLabel(std::string_view key);
/// "ZeRO stage, Micro batch"
QString settingLabels(const std::vector<std::string>& keys);
QString settingClassText(SettingClass settingClass);
/// derived, folder's file, name, file beside the log, log, set by hand
QString originText(Origin origin);

/// "+0.03 (+2%)", without the share where the baseline is 0.
QString deltaText(double delta, double relative);

} // namespace lockstep
