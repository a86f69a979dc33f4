#include "models/analysis/diagnosis/Detectors.h"

namespace lockstep::diagnosis {

std::optional<Finding> findIdentical(const Evidence& evidence)
{
    const Comparison& comparison = evidence.comparison;
    if (comparison.judged.empty() || !comparison.outliers.empty())
        return {};
    // One log may be a rounded copy of the other. With very few digits, that would be said of any two.
    const int fewerDigits =
        std::min(evidence.baselineRounding.significantDigits(), evidence.candidateRounding.significantDigits());
    double largest = 0;
    for (std::size_t index = comparison.judged.begin; index < comparison.judged.end; ++index) {
        const double value = comparison.aligned.baseline[index];
        const double gap = std::abs(comparison.aligned.delta(index));
        const bool isEqual = gap == 0 || (fewerDigits >= 3 && gap <= 0.500001 * evidence.unitAt(value));
        if (!isEqual)
            return {};
        largest = std::max(largest, std::abs(value));
    }

    const double unit = evidence.unitAt(largest);
    const bool isRounded = unit > 1e-12 * largest;
    Message message = isRounded ? Message("identical").with("unit", unit) : Message("identical/exactly");
    return Finding{.message =
                       std::move(message).with("count", comparison.judged.size()).with("metric", comparison.metric),
                   .value = isRounded ? std::optional(unit) : std::nullopt};
}

} // namespace lockstep::diagnosis
