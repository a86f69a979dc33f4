#include "models/analysis/diagnosis/Diagnosis.h"

#include "models/analysis/Comparison.h"

namespace lockstep {

std::vector<Finding> diagnose(const Run& /*baseline*/, const Run& /*candidate*/, const Comparison& comparison)
{
    if (comparison.judged.empty())
        return {};
    for (std::size_t index = comparison.judged.begin; index < comparison.judged.end; ++index) {
        if (comparison.aligned.delta(index) != 0)
            return {};
    }
    return {{.message = Message("identical").with("count", comparison.judged.size())}};
}

} // namespace lockstep
