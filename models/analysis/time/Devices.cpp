#include "models/analysis/time/Devices.h"

#include <cmath>
#include <numeric>

namespace lockstep {
namespace {

constexpr std::array IdleNames{"idle: data loading", "idle: waiting", "idle: launching", "idle: other"};

/// The device's compute, shared out as its kernels' times are.
std::array<double, ComputeCategories> computeByNames(const DeviceTime& device)
{
    std::array<double, ComputeCategories> times{};
    for (const KernelTime& kernel : device.kernels) {
        if (kernel.categoryByName < Category::Communication)
            times.at(static_cast<std::size_t>(kernel.categoryByName)) += kernel.ns;
    }
    const double total = std::reduce(times.begin(), times.end());
    for (double& ns : times)
        ns *= total > 0 ? device.measured.computeNs / total : 0;
    return times;
}

/// In ms.
DeviceTime meanDevice(const std::vector<ProfiledDevice>& devices, const SharedDetail& shared)
{
    const double factor = 1 / divisorOf(devices, shared.isPerStep) / NsPerMs;
    DeviceTime mean;
    for (const ProfiledDevice& device : devices) {
        mean.measured.add(device.time->measured, factor);
        if (shared.dropsEdges)
            mean.measured.idleNs -= device.time->edgeNs * factor;
        const auto compute = shared.goesByNames ? computeByNames(*device.time) : device.time->computeNs;
        for (std::size_t index = 0; index < ComputeCategories; ++index)
            mean.computeNs.at(index) += compute.at(index) * factor;
        for (std::size_t index = 0; index < HostStates && !shared.dropsEdges; ++index)
            mean.idleNs.at(index) += device.time->idleNs.at(index) * factor;
    }
    return mean;
}

/// A part gets those inside it only if they account for it on both sides.
void addWithParts(Breakdown& breakdown, TimePart whole, TimePart::Kind kind, std::span<const char* const> names,
                  std::span<const double> before, std::span<const double> after)
{
    const auto addsUp = [](std::span<const double> parts, double sum) {
        return std::abs(std::reduce(parts.begin(), parts.end()) - sum) <= 1e-6 * sum;
    };
    whole.hasParts =
        addsUp(before, whole.beforeMs) && addsUp(after, whole.afterMs) && whole.beforeMs + whole.afterMs > 0;
    breakdown.parts.push_back(whole);
    for (std::size_t index = 0; whole.hasParts && index < before.size(); ++index) {
        if (before[index] > 0 || after[index] > 0)
            breakdown.parts.push_back({kind, names[index], before[index], after[index], 1, false, index});
    }
}

/// The profiler may have been started several times in one rank.
struct CollectiveTime {
    double ns = 0;
    double launches = 0;
    double spanNs = 0;
    double steps = 0;

    double meanNs() const { return ns / steps; }
    double meanLaunches() const { return launches / steps; }
};

} // namespace

std::vector<ProfiledDevice> recordedDevices(const Run& run)
{
    std::vector<ProfiledDevice> devices;
    const auto busyNs = [](const DeviceTime& device) { return device.whole.spanNs() - device.whole.idleNs; };
    for (const Profile& profile : run.profiles) {
        if (!profile.recording || profile.recording->isSummary || profile.recording->devices.empty())
            continue;
        // A process may touch its neighbours' devices.
        const double least = busyNs(*std::ranges::max_element(profile.recording->devices, {}, busyNs)) / 100;
        for (const DeviceTime& device : profile.recording->devices) {
            if (busyNs(device) >= least)
                devices.push_back({&profile, &device});
        }
    }
    return devices;
}

std::vector<ProfiledDevice> summarisedDevices(const Run& run)
{
    for (const Profile& profile : run.profiles) {
        if (profile.recording && profile.recording->isSummary)
            return {{&profile, &profile.recording->devices.front()}};
    }
    return {};
}

bool isTimedByProfile(const Run& run)
{
    const Series* times = run.series(metric::StepTimeMs);
    return times && times->sourceKey == FromProfile;
}

bool isOnlyProfiled(const Run& run)
{
    return (run.metrics.empty() || isTimedByProfile(run)) && !run.series(metric::Loss) && !recordedDevices(run).empty();
}

bool marksSteps(const std::vector<ProfiledDevice>& devices)
{
    return std::ranges::none_of(devices, [](const ProfiledDevice& device) { return device.time->steps.empty(); });
}

double divisorOf(const std::vector<ProfiledDevice>& devices, bool isPerStep)
{
    double divisor = 0;
    for (const ProfiledDevice& device : devices)
        divisor += isPerStep ? device.steps() : 1;
    return divisor;
}

SharedDetail::SharedDetail(const std::vector<ProfiledDevice>& before, const std::vector<ProfiledDevice>& after)
    : isPerStep(marksSteps(before) && marksSteps(after))
{
    const auto count = [&](auto holds) {
        return std::ranges::count_if(before, holds) + std::ranges::count_if(after, holds);
    };
    const auto withOperators = count([](const ProfiledDevice& device) {
        return std::ranges::any_of(device.time->kernels, [](const KernelTime& kernel) { return !kernel.op.empty(); });
    });
    const auto withoutHost = count([](const ProfiledDevice& device) {
        return device.time->edgeNs == 0 && device.time->measured.idleNs > 0
               && std::ranges::max(device.time->idleNs) == 0;
    });
    hasOperators = withOperators == std::ssize(before) + std::ssize(after);
    goesByNames = withOperators > 0 && !hasOperators;
    dropsEdges = withoutHost > 0 && count([](const ProfiledDevice& device) { return device.time->edgeNs > 0; }) > 0;
}

double edgeCorrection(const Run& baseline, const Run& candidate)
{
    if (!isTimedByProfile(baseline) || !isTimedByProfile(candidate))
        return 1;
    const auto keptShare = [](const std::vector<ProfiledDevice>& devices) {
        double all = 0;
        double edges = 0;
        for (const ProfiledDevice& device : devices) {
            all += device.time->measured.spanNs();
            edges += device.time->edgeNs;
        }
        return edges < all ? 1 - edges / all : 1;
    };
    const std::vector<ProfiledDevice> before = recordedDevices(baseline);
    const std::vector<ProfiledDevice> after = recordedDevices(candidate);
    return SharedDetail(before, after).dropsEdges ? keptShare(before) / keptShare(after) : 1;
}

Breakdown deviceBreakdown(const std::vector<ProfiledDevice>& before, const std::vector<ProfiledDevice>& after)
{
    using enum TimePart::Kind;
    const SharedDetail shared(before, after);
    const DeviceTime first = meanDevice(before, shared);
    const DeviceTime second = meanDevice(after, shared);
    const TimeSplit& a = first.measured;
    const TimeSplit& b = second.measured;
    Breakdown breakdown{Breakdown::Source::Profiles, shared.isPerStep, a.spanNs(), b.spanNs()};
    addWithParts(breakdown, {Compute, "compute", a.computeNs, b.computeNs}, Category, CategoryNames, first.computeNs,
                 second.computeNs);
    breakdown.parts.push_back({Communication, "exposed communication", a.communicationNs, b.communicationNs});
    breakdown.parts.push_back({Copies, "exposed copies", a.copiesNs, b.copiesNs});
    addWithParts(breakdown, {Idle, "idle", a.idleNs, b.idleNs}, HostState, IdleNames, first.idleNs, second.idleNs);
    breakdown.hiddenDeltaMs = b.hiddenNs - a.hiddenNs;
    return breakdown;
}

// A collective ends for all at once, so it is shortest on the device that joins it last. That needs no shared clock.
std::optional<Straggler> findStraggler(const std::vector<ProfiledDevice>& devices)
{
    constexpr double LeastShareOfStep = 0.02;
    constexpr double SameLaunches = 0.1;
    std::map<std::pair<int, int>, CollectiveTime> byDevice;
    for (const ProfiledDevice& device : devices) {
        CollectiveTime& sum = byDevice[{device.recording().rank, device.time->id}];
        sum.ns += device.time->measured.communicationNs + device.time->measured.hiddenNs;
        sum.spanNs += device.time->measured.spanNs();
        sum.steps += device.steps();
        for (const KernelTime& kernel : device.time->kernels)
            sum.launches += kernel.category == Category::Communication ? kernel.launches : 0;
    }
    if (byDevice.size() < 2)
        return {};
    std::vector<std::pair<std::pair<int, int>, CollectiveTime>> sorted(byDevice.begin(), byDevice.end());
    std::ranges::stable_sort(sorted, {}, [](const auto& device) { return device.second.meanNs(); });
    const auto& [place, last] = sorted.front();
    // Stages of a pipeline run other collectives, whose times say nothing of each other.
    for (const auto& [other, time] : sorted) {
        if (std::abs(time.meanLaunches() - last.meanLaunches()) > SameLaunches * last.meanLaunches())
            return {};
    }
    const double waitNs = sorted[(sorted.size() + 1) / 2].second.meanNs() - last.meanNs();
    if (waitNs <= LeastShareOfStep * last.spanNs / last.steps)
        return {};
    const bool isOneFile = devices.front().profile == devices.back().profile;
    return Straggler{isOneFile ? -1 : place.first, place.second, waitNs / NsPerMs};
}

} // namespace lockstep
