#include "models/analysis/NoiseFloor.h"

#include <algorithm>
#include <cmath>

namespace lockstep {

NoiseFloor measureNoise(const Series& baseline, const std::vector<const Series*>& repeats)
{
    NoiseFloor noise{.repeats = repeats.size()};
    for (std::size_t index = 0; index < baseline.size(); ++index) {
        double widest = -1;
        for (const Series* repeat : repeats) {
            if (const auto at = repeat ? repeat->indexOf(baseline.steps[index]) : std::nullopt)
                widest = std::max(widest, std::abs(repeat->values[*at] - baseline.values[index]));
        }
        if (widest >= 0 && std::isfinite(widest)) {
            noise.steps.append(baseline.steps[index]);
            noise.halfWidth.append(widest);
        }
    }
    return noise;
}

} // namespace lockstep
