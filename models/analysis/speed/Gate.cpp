#include "models/analysis/speed/Gate.h"

namespace lockstep {

std::optional<Finding> gateDoubt(const Check& gate, const SpeedupDetail& detail)
{
    constexpr double Rounding = 1e-9;
    const double least = 1 - gate.tolerance.rel;
    const auto doubt = [least](Message message, double ratio) {
        return Finding{.message = std::move(message).with("ratio", ratio).with("least", least),
                       .severity = Severity::Warning,
                       .value = ratio};
    };
    if (detail.median && *detail.median < least - Rounding)
        return doubt(Message("speedup-unproven/median"), *detail.median);
    if (detail.interval && detail.interval->low < least - Rounding)
        return doubt(Message("speedup-unproven/interval"), detail.interval->low);
    return {};
}

} // namespace lockstep
