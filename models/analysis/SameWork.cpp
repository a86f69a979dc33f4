#include "models/analysis/SameWork.h"

#include <algorithm>
#include <cmath>

namespace lockstep {

std::optional<bool> hasSameShape(const Config& a, const Config& b)
{
    using namespace setting;
    std::optional<bool> same;
    for (const char* key : {Layers, HiddenSize, FfnHiddenSize, Heads, KvHeads, Experts}) {
        if (a.find(key) && b.find(key))
            same = same.value_or(true) && a.find(key)->sameValue(*b.find(key));
    }
    return same;
}

std::optional<double> gapAtStart(const Run& a, const Run& b)
{
    const Series* first = a.series(metric::Loss);
    const Series* second = b.series(metric::Loss);
    if (!first || !second)
        return {};
    const auto gapAt = [&](std::size_t i, std::size_t j) -> std::optional<double> {
        if (i >= first->size() || j >= second->size())
            return {};
        const double x = first->values[i];
        const double y = second->values[j];
        const double gap = std::abs(x - y) / std::max(std::abs(x), std::abs(y));
        // A rank that has no loss of its own logs 0.
        return x != 0 && y != 0 && std::isfinite(gap) ? std::optional(gap) : std::nullopt;
    };
    // The two may count their steps from another number, so their first records are tried as well.
    const Step start = std::max(first->steps.front(), second->steps.front());
    const auto shared = gapAt(first->steps.lowerBound(start), second->steps.lowerBound(start));
    const auto own = gapAt(0, 0);
    return shared && own ? std::min(shared, own) : shared ? shared : own;
}

bool showsSameModel(const Run& a, const Run& b)
{
    const Setting* model = a.config.find(setting::Model);
    const Setting* other = b.config.find(setting::Model);
    return hasSameShape(a.config, b.config).value_or(false) || (model && other && model->sameValue(*other))
           || gapAtStart(a, b).value_or(1) <= SameStart;
}

} // namespace lockstep
