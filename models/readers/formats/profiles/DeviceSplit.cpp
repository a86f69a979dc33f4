#include "models/readers/formats/profiles/HostActivity.h"

#include <algorithm>
#include <map>

namespace lockstep {
namespace {

constexpr NameId NoOperator = ~NameId{0};

std::optional<std::size_t> stepAt(const std::vector<StepMark>& steps, std::int64_t time)
{
    const auto step = std::ranges::upper_bound(steps, time, {}, &StepMark::end);
    return step != steps.end() && step->start <= time ? std::optional<std::size_t>(step - steps.begin()) : std::nullopt;
}

/// A profiler that is started or stopped inside a step leaves a stub of it, as does a file that is cut. `counts` has
/// the events of each step.
std::vector<StepMark> withoutStubs(const std::vector<StepMark>& steps, std::span<const std::size_t> counts, bool isCut)
{
    constexpr std::size_t StubRatio = 10;
    // The first is no measure of the others, since it may also compile and tune.
    const std::size_t most = counts.empty() ? 0 : std::ranges::max(counts.subspan(counts.size() > 2 ? 1 : 0));
    const auto isStub = [&](std::ptrdiff_t step) { return counts[step] * StubRatio <= most; };
    std::ptrdiff_t first = 0;
    std::ptrdiff_t end = std::ssize(counts);
    while (first < end && isStub(end - 1))
        --end;
    while (first < end && isStub(first))
        ++first;
    if (isCut && end - first > 1)
        --end;
    return {steps.begin() + first, steps.begin() + end};
}

/// Splits the time of one device.
class DeviceSplit {
public:
    /// The work is in order of its start.
    DeviceSplit(std::span<const DeviceWork> work, const NameTable& names, const HostActivity& host,
                const Recording& recording)
        : m_work(work)
        , m_names(names)
        , m_host(host)
        , m_recording(recording)
    {
    }

    DeviceTime measure() &&
    {
        traceToOperators();
        takeUnions();
        const TimeSpan whole{m_work.front().start, std::ranges::max(m_work, {}, &DeviceWork::end).end};
        m_device.id = m_work.front().device;
        m_device.whole = splitOf(whole);

        m_steps = m_host.stepsOf(m_threads);
        placeStepsOnDevice();
        TimeSpans measured;
        for (const StepMark& window : m_windows) {
            m_device.steps.push_back({window.number, splitOf(window)});
            measured.add(window);
        }
        if (m_windows.empty())
            measured.add(whole);
        for (const TimeSpan& window : measured.spans()) {
            m_device.measured.add(splitOf(window));
            for (std::size_t category = 0; category < ComputeCategories; ++category)
                m_device.computeNs.at(category) += m_byCategory.at(category).lengthWithin(window);
        }
        const TimeSpans idle = measured.without(m_compute).without(m_communication).without(m_copies);
        m_device.idleNs = m_host.statesDuring(idle, m_threads);
        for (const TimeSpan& gap : idle.spans()) {
            if (gap.start == measured.spans().front().start || gap.end == measured.spans().back().end)
                m_device.edgeNs += gap.length();
        }
        sumKernels();
        return std::move(m_device);
    }

private:
    struct Origin {
        const RuntimeCall* launch = nullptr;
        std::size_t row = 0; ///< in m_rows
    };

    void traceToOperators()
    {
        std::map<std::tuple<NameId, NameId, DeviceWork::Kind>, std::size_t> rows;
        m_origins.reserve(m_work.size());
        for (const DeviceWork& work : m_work) {
            const RuntimeCall* launch = m_host.launchOf(work);
            const NameId op = launch ? m_host.operatorOf(*launch).value_or(NoOperator) : NoOperator;
            const auto [row, isNew] = rows.try_emplace({work.name, op, work.kind}, m_rows.size());
            if (isNew)
                m_rows.push_back(rowOf(work, op));
            if (launch)
                m_threads.insert(launch->thread);
            m_origins.push_back({launch, row->second});
        }
    }

    KernelTime rowOf(const DeviceWork& work, NameId op) const
    {
        KernelTime row{plainKernelName(m_names[work.name], m_recording.vendor),
                       op == NoOperator ? "" : plainOperatorName(m_names[op]), categoryOfKernel(m_names[work.name])};
        if (work.kind != DeviceWork::Kind::Kernel)
            row.category = work.kind == DeviceWork::Kind::Copy ? Category::Copies : Category::Communication;
        row.categoryByName = row.category;
        if (const Category category = categoryOfOperator(row.op);
            category != Category::Other && row.category < Category::Communication)
            row.category = category;
        return row;
    }

    void takeUnions()
    {
        TimeSpans copies;
        std::int64_t computesUntil = -TimeSpan::Latest;
        for (std::size_t index = 0; index < m_work.size(); ++index) {
            const DeviceWork& work = m_work[index];
            const Category category = m_rows[m_origins[index].row].category;
            if (category >= Category::Communication) {
                (category == Category::Copies ? copies : m_allCommunication).add(work);
            } else if (work.end > computesUntil) {
                // Of kernels that run at once, the one that began first has the time.
                m_byCategory.at(static_cast<std::size_t>(category))
                    .add({std::max(work.start, computesUntil), work.end});
                m_compute.add(work);
                computesUntil = work.end;
            }
        }
        m_communication = m_allCommunication.without(m_compute);
        m_copies = copies.without(m_compute).without(m_communication);
    }

    TimeSplit splitOf(TimeSpan window) const
    {
        TimeSplit split{m_compute.lengthWithin(window), m_communication.lengthWithin(window),
                        m_copies.lengthWithin(window)};
        split.idleNs = window.length() - split.spanNs();
        split.hiddenNs = m_allCommunication.lengthWithin(window) - split.communicationNs;
        return split;
    }

    /// The device lags behind the host, so a step lasts until all that it launched is done, and the next starts there.
    void placeStepsOnDevice()
    {
        if (m_steps.empty())
            return;
        m_windows = m_steps;
        std::vector<std::size_t> counts(m_steps.size());
        std::optional<std::uint64_t> firstLaunch;
        for (std::size_t index = 0; index < m_work.size(); ++index) {
            const DeviceWork& work = m_work[index];
            const RuntimeCall* launch = m_origins[index].launch;
            if (!firstLaunch && launch && launch->start >= m_steps.front().start)
                firstLaunch = launch->correlation;
            // What was launched before the first step may go on beside it, on other streams. Launches are numbered in
            // order, which tells of those that the file lacks. Work without any number may be given 0.
            const bool isBacklog = launch        ? launch->start < m_steps.front().start
                                   : firstLaunch ? work.correlation > 0 && work.correlation < *firstLaunch
                                                 : !m_threads.empty();
            const auto step = stepAt(m_steps, launch ? launch->start : work.start);
            if (isBacklog)
                m_windows.front().start = std::max(m_windows.front().start, work.end);
            else if (step)
                ++counts[*step];
            if (launch && step)
                m_windows[*step].end = std::max(m_windows[*step].end, work.end);
        }
        for (std::size_t step = 0; step < m_windows.size(); ++step) {
            if (step > 0)
                m_windows[step].start = std::max(m_windows[step].start, m_windows[step - 1].end);
            m_windows[step].end = std::max(m_windows[step].end, m_windows[step].start);
        }
        m_steps = withoutStubs(m_steps, counts, m_recording.isCut);
        m_windows = withoutStubs(m_windows, counts, m_recording.isCut);
    }

    void sumKernels()
    {
        for (std::size_t index = 0; index < m_work.size(); ++index) {
            const auto& [launch, row] = m_origins[index];
            if (m_steps.empty() || (launch ? stepAt(m_steps, launch->start) : stepAt(m_windows, m_work[index].start))) {
                m_rows[row].ns += m_work[index].length();
                ++m_rows[row].launches;
            }
        }
        // Rows whose names differed only in a generated suffix become one.
        std::map<std::tuple<std::string, std::string, Category>, KernelTime> merged;
        for (const KernelTime& row : m_rows) {
            const auto [sum, isNew] = merged.try_emplace({row.name, row.op, row.category}, row);
            sum->second.ns += isNew ? 0 : row.ns;
            sum->second.launches += isNew ? 0 : row.launches;
        }
        for (auto& [key, row] : merged) {
            if (row.launches > 0)
                m_device.kernels.push_back(std::move(row));
        }
    }

    std::span<const DeviceWork> m_work;
    const NameTable& m_names;
    const HostActivity& m_host;
    const Recording& m_recording;

    std::vector<Origin> m_origins; ///< by work
    std::vector<KernelTime> m_rows;
    std::set<HostThread> m_threads; ///< that launch its work
    TimeSpans m_compute;
    std::array<TimeSpans, ComputeCategories> m_byCategory;
    TimeSpans m_allCommunication;
    TimeSpans m_communication; ///< exposed
    TimeSpans m_copies; ///< exposed
    std::vector<StepMark> m_steps; ///< on the host
    std::vector<StepMark> m_windows; ///< the same, on the device
    DeviceTime m_device;
};

} // namespace

Recording summarised(ProfileEvents events, Recording recording)
{
    const HostActivity host(events);
    std::ranges::stable_sort(events.work, [](const DeviceWork& a, const DeviceWork& b) {
        return a.device == b.device ? a.start < b.start : a.device < b.device;
    });
    for (auto first = events.work.begin(); first != events.work.end();) {
        const auto end = std::ranges::upper_bound(events.work, first->device, {}, &DeviceWork::device);
        recording.devices.push_back(DeviceSplit({first, end}, events.names, host, recording).measure());
        first = end;
    }
    if (recording.devices.empty()) {
        const std::vector<StepMark> steps = host.stepsOf({});
        std::vector<std::size_t> counts(steps.size());
        for (const HostRange& range : events.ranges) {
            if (const auto step = stepAt(steps, range.start))
                ++counts[*step];
        }
        for (const StepMark& step : withoutStubs(steps, counts, recording.isCut))
            recording.hostSteps.push_back({step.number, {.idleNs = step.length()}});
    }
    return recording;
}

} // namespace lockstep
