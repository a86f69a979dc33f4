#pragma once

#include "models/review/Evaluation.h"

#include <QString>

// Between what is typed in the window's fields and the options of a comparison.
namespace lockstep {

/// With the reward and its rule in place of the defaults, where the evaluation's runs call for that. A glob stays.
CompareOptions optionsAsApplied(CompareOptions options, const Evaluation& evaluation);
/// Whether the metric, the rule and the window bear on any run. Dumps alone are judged without them.
bool usesCriteria(const Evaluation& evaluation);
/// Whether the text is a name or a glob that any run has a metric for.
bool namesAnyMetric(const std::string& text, const Evaluation& evaluation);
/// Beside a reward, even the loss counts as chosen.
void chooseMetric(CompareOptions& options, const std::string& name, const Evaluation& evaluation);

/// The tolerance that applies to the metric, if the rule is nothing more than that at every step.
std::optional<Tolerance> plainTolerance(const CompareOptions& options);

/// The window of the steps in a view. Its ends are steps that a baseline logged, where the view holds any.
Window windowOver(const Evaluation& evaluation, StepRange view);

/// What the field for the first step shows. `-100` stands for the last 100 records.
QString windowStartText(const Window& window);
/// The window once its start is typed, or its end. Either is empty or a number; the other end gives way to it.
Window withTypedStart(Window window, const QString& text);
Window withTypedEnd(Window window, const QString& text);

/// A finite number, written with a decimal point. Full-width digits and signs will do.
std::optional<double> typedNumber(const QString& text);
/// The fraction that `5` or `5%` stands for.
std::optional<double> typedPercent(const QString& text);

} // namespace lockstep
