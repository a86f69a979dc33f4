#include "models/analysis/speed/Kernels.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

// A text report cuts long names short, so several rows may share one.
void add(std::optional<Kernel>& sum, const Kernel& kernel)
{
    if (!sum)
        sum = Kernel{kernel.name};
    sum->totalNs += kernel.totalNs;
    sum->launches += kernel.launches;
}

} // namespace

const Profile* kernelProfile(const Run& run)
{
    const auto found = std::ranges::find_if(run.profiles, [](const Profile& p) { return !p.kernels.empty(); });
    return found == run.profiles.end() ? nullptr : &*found;
}

Kernel kernelTotal(const Profile& profile)
{
    Kernel total;
    for (const Kernel& kernel : profile.kernels) {
        total.totalNs += kernel.totalNs;
        total.launches += kernel.launches;
    }
    return total;
}

std::optional<KernelComparison> compareKernels(const Run& baseline, const Run& candidate)
{
    KernelComparison comparison{kernelProfile(baseline), kernelProfile(candidate)};
    if (!comparison.before || !comparison.after)
        return {};
    std::map<std::string, KernelChange> byName;
    for (const Kernel& kernel : comparison.before->kernels)
        add(byName[kernel.name].before, kernel);
    for (const Kernel& kernel : comparison.after->kernels)
        add(byName[kernel.name].after, kernel);
    for (auto& [name, change] : byName) {
        change.name = name;
        comparison.added += change.before ? 0 : 1;
        comparison.gone += change.after ? 0 : 1;
        comparison.changes.push_back(std::move(change));
    }
    std::ranges::stable_sort(comparison.changes, {}, [](const KernelChange& c) { return -std::abs(c.deltaNs()); });
    return comparison;
}

} // namespace lockstep
