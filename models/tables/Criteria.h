#pragma once

#include "models/review/Evaluation.h"

#include <QString>

// Between what is typed in the window's fields and the options of a comparison.
namespace lockstep {

/// The tolerance that applies to the metric, if the rule is nothing more than that at every step.
std::optional<Tolerance> plainTolerance(const CompareOptions& options);

/// The window of the steps in a view. Its ends are steps that a baseline logged, where the view holds any.
Window windowOver(const Evaluation& evaluation, StepRange view);

/// A finite number, written with a decimal point. Full-width digits and signs will do.
std::optional<double> typedNumber(const QString& text);
/// The fraction that `5` or `5%` stands for.
std::optional<double> typedPercent(const QString& text);

} // namespace lockstep
