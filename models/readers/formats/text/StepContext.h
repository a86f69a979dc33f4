#pragma once

#include "models/readers/formats/text/Detection.h"

namespace lockstep {

/// A counter on lines of its own, such as a progress bar, that numbers records which have no step.
struct StepContext {
    std::string name;
    std::optional<double> total; ///< tells the training bar from those of loading and evaluation

    auto operator<=>(const StepContext&) const = default;
};

/// The counter that moves on before every training record, if there is one. A bar must also move evenly: it is
/// written to another stream, and may have run ahead or behind.
std::optional<StepContext> findStepContext(const Scan& scan, const TemplateStats& stats,
                                           const std::vector<TemplateMeanings>& templates,
                                           const TrainingLines& training);

/// Where the training lines take turns at counting to different totals, some are evaluation passes that print the
/// same line. Gives the largest total then.
std::optional<double> findTrainingTotal(const Scan& scan, const TemplateStats& stats,
                                        const std::vector<TemplateMeanings>& templates, const TrainingLines& training);

} // namespace lockstep
