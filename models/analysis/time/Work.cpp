#include "models/analysis/time/Work.h"

#include "models/run/Ranges.h"

#include <cmath>

namespace lockstep {
namespace {

using WorkSide = std::optional<WorkTotal> WorkChange::*;

class WorkSums {
public:
    /// Rows of one name stay apart if their `group` differs.
    void add(const std::string& name, const KernelTime& kernel, double divisor, WorkSide side, int group = 0)
    {
        auto& [change, longestNs] = m_rows[{name, group}];
        change.name = name;
        if (kernel.ns >= longestNs) {
            longestNs = kernel.ns;
            change.category = kernel.category;
        }
        const WorkTotal sum = (change.*side).value_or(WorkTotal());
        change.*side = WorkTotal{sum.ns + kernel.ns / divisor, sum.launches + kernel.launches / divisor};
    }

    std::vector<WorkChange> sorted() &&
    {
        auto changes = mapped(m_rows, [](auto& row) { return std::move(row.second.first); });
        std::ranges::stable_sort(changes, std::greater(), [](const WorkChange& change) {
            return std::pair(std::abs(change.deltaNs()), change.after.value_or(WorkTotal()).ns);
        });
        return changes;
    }

private:
    std::map<std::pair<std::string, int>, std::pair<WorkChange, double>> m_rows;
};

/// What the categories of one side add up to.
WorkTotal totalOf(const WorkComparison& work, WorkSide side, std::initializer_list<Category> categories)
{
    WorkTotal total;
    for (const WorkChange& change : work.categories) {
        if (change.*side && std::ranges::count(categories, change.category) > 0) {
            total.ns += (change.*side)->ns;
            total.launches += (change.*side)->launches;
        }
    }
    return total;
}

/// A network of convolutions against one with none, and with no unknown kernels to hide them in.
bool aloneConvolves(const WorkComparison& work, WorkSide side, WorkSide other)
{
    using enum Category;
    const auto knownNs = [&](WorkSide which) {
        return totalOf(work, which,
                       {Matmul, Attention, Convolution, Norm, Embedding, Optimizer, Reduction, Elementwise})
            .ns;
    };
    return totalOf(work, side, {Convolution}).ns > knownNs(side) / 5 && totalOf(work, other, {Convolution}).ns == 0
           && totalOf(work, other, {Other}).ns < knownNs(other) / 10;
}

} // namespace

WorkTotal totalWork(const DeviceTime& device)
{
    WorkTotal total;
    for (const KernelTime& kernel : device.kernels) {
        total.ns += kernel.ns;
        total.launches += kernel.launches;
    }
    return total;
}

WorkComparison compareWork(const std::vector<ProfiledDevice>& before, const std::vector<ProfiledDevice>& after)
{
    const SharedDetail shared(before, after);
    WorkComparison comparison{shared.isPerStep, before.front().recording().vendor == after.front().recording().vendor};
    WorkSums categories;
    WorkSums operators;
    WorkSums kernels;
    const auto addSide = [&](const std::vector<ProfiledDevice>& devices, WorkSide side, WorkTotal& total, int group) {
        const double divisor = divisorOf(devices, comparison.isPerStep);
        for (const ProfiledDevice& device : devices) {
            for (KernelTime kernel : device.time->kernels) {
                kernel.category = shared.categoryOf(kernel);
                categories.add(CategoryNames.at(static_cast<std::size_t>(kernel.category)), kernel, divisor, side);
                operators.add(kernel.op, kernel, divisor, side);
                kernels.add(kernel.name, kernel, divisor, side, group);
                total.ns += kernel.ns / divisor;
                total.launches += kernel.launches / divisor;
            }
        }
    };
    addSide(before, &WorkChange::before, comparison.before, 0);
    addSide(after, &WorkChange::after, comparison.after, comparison.matchesKernels ? 0 : 1);
    comparison.categories = std::move(categories).sorted();
    comparison.kernels = std::move(kernels).sorted();
    if (shared.hasOperators)
        comparison.operators = std::move(operators).sorted();
    for (const WorkChange& kernel : comparison.kernels) {
        comparison.added += comparison.matchesKernels && !kernel.before ? 1 : 0;
        comparison.gone += comparison.matchesKernels && !kernel.after ? 1 : 0;
    }
    return comparison;
}

std::optional<SettingDifference> profiledDifference(const Run& baseline, const Run& candidate)
{
    using enum Category;
    // Grouping cuts the launches, and a faster chip or type the time, but nothing cuts both as far.
    constexpr double WidestLaunchRatio = 10;
    constexpr double WidestTimeRatio = 30;
    const std::vector<ProfiledDevice> before = recordedDevices(baseline);
    const std::vector<ProfiledDevice> after = recordedDevices(candidate);
    if (!isTimedByProfile(baseline) || !isTimedByProfile(candidate) || before.empty() || after.empty())
        return {};
    const WorkComparison work = compareWork(before, after);
    const auto differenceIn = [&](const char* key, std::initializer_list<Category> categories) {
        const auto launches = [&](WorkSide side) {
            return Setting::fromNumber(std::round(totalOf(work, side, categories).launches), Origin::Derived);
        };
        return SettingDifference{key, SettingClass::Work, launches(&WorkChange::before), launches(&WorkChange::after)};
    };
    for (const auto& [side, other] :
         {std::pair(&WorkChange::before, &WorkChange::after), {&WorkChange::after, &WorkChange::before}}) {
        if (aloneConvolves(work, side, other))
            return differenceIn("convolutions_per_step", {Convolution});
        const WorkTotal more = totalOf(work, side, {Matmul, Attention, Convolution});
        const WorkTotal less = totalOf(work, other, {Matmul, Attention, Convolution});
        // A vendor's own kernels may be matmuls too.
        const WorkTotal unknown = totalOf(work, other, {Other});
        if (more.launches > WidestLaunchRatio * less.launches && more.ns > WidestTimeRatio * (less.ns + unknown.ns))
            return differenceIn("matmuls_per_step", {Matmul, Attention, Convolution});
    }
    return {};
}

} // namespace lockstep
