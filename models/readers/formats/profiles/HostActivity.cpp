#include "models/readers/formats/profiles/HostActivity.h"

#include "models/run/Parallel.h"

#include <algorithm>
#include <map>

namespace lockstep {
namespace {

bool isOfSameProcess(HostThread thread, const std::set<HostThread>& threads)
{
    const auto first = threads.lower_bound({thread.process, 0});
    return threads.empty() || (first != threads.end() && first->process == thread.process);
}

/// Drops a mark that lies inside another, and numbers them anew unless their numbers rise.
std::vector<StepMark> inOrder(std::vector<StepMark> marks)
{
    std::ranges::sort(marks, {}, [](const StepMark& mark) { return std::pair(mark.start, -mark.end); });
    std::vector<StepMark> steps;
    for (StepMark mark : marks) {
        if (!steps.empty())
            mark.start = std::max(mark.start, steps.back().end);
        if (mark.start < mark.end)
            steps.push_back(mark);
    }
    if (std::ranges::adjacent_find(steps, std::greater_equal(), &StepMark::number) != steps.end()) {
        for (Step number = 0; StepMark & step : steps)
            step.number = ++number;
    }
    return steps;
}

} // namespace

HostActivity::HostActivity(ProfileEvents& events)
    : m_events(events)
    , m_facts(events.names.size())
{
    const auto outerFirst = [](const HostRange& a, const HostRange& b) {
        return std::tie(a.thread, a.start, b.end) < std::tie(b.thread, b.start, a.end);
    };
    const auto jobs = std::to_array<std::function<void()>>({
        [&] { std::ranges::stable_sort(events.ranges, outerFirst); },
        [&] { std::ranges::stable_sort(events.calls, {}, &RuntimeCall::correlation); },
    });
    parallelForPoints(events.ranges.size(), jobs.size(), [&](std::size_t job) { jobs.at(job)(); });
    for (NameId id = 0; id < m_facts.size(); ++id)
        m_facts[id] = {hostStateOf(events.names[id]), stepNameOf(events.names[id])};
    for (HostRange& range : events.ranges) {
        if (m_facts[range.name].step) {
            range.isOperator = false;
            m_stepThreads.insert(range.thread);
        }
    }
    findParents();
}

void HostActivity::findParents()
{
    // Real calls nest far less deeply. The limit keeps the search for an operator short in any file.
    constexpr std::size_t Deepest = 200;
    const std::vector<HostRange>& ranges = m_events.ranges;
    m_parents.reserve(ranges.size());
    std::vector<std::uint32_t> open;
    for (std::uint32_t index = 0; index < ranges.size(); ++index) {
        const HostRange& range = ranges[index];
        while (!open.empty() && (ranges[open.back()].thread != range.thread || ranges[open.back()].end <= range.start))
            open.pop_back();
        m_parents.push_back(open.empty() ? NoParent : open.back());
        if (open.size() < Deepest)
            open.push_back(index);
    }
}

const RuntimeCall* HostActivity::launchOf(const DeviceWork& work) const
{
    const auto found = std::ranges::lower_bound(m_events.calls, work.correlation, {}, &RuntimeCall::correlation);
    const bool isThere = found != m_events.calls.end() && found->correlation == work.correlation;
    return isThere && work.correlation != NoCorrelation ? &*found : nullptr;
}

std::optional<NameId> HostActivity::operatorOf(const RuntimeCall& call) const
{
    // Its middle, since times that are rounded to µs may put either end outside its operator.
    const std::int64_t time = call.start + (call.end - call.start) / 2;
    const std::vector<HostRange>& ranges = m_events.ranges;
    const auto after = std::ranges::partition_point(ranges, [&](const HostRange& range) {
        return range.thread == call.thread ? range.start <= time : range.thread < call.thread;
    });
    std::optional<NameId> innermost;
    for (auto index = static_cast<std::uint32_t>(after - ranges.begin() - 1); index != NoParent;
         index = m_parents[index]) {
        const HostRange& range = ranges[index];
        if (range.thread != call.thread || range.end < time || !range.isOperator)
            continue;
        if (isFrameworkOperator(m_events.names[range.name]))
            return range.name;
        innermost = innermost.value_or(range.name);
    }
    return innermost;
}

std::vector<StepMark> HostActivity::stepsOf(const std::set<HostThread>& threads) const
{
    if (!m_events.steps.empty())
        return inOrder(m_events.steps);
    std::map<std::pair<HostThread, std::string_view>, std::vector<StepMark>> kinds;
    for (const HostRange& range : m_events.ranges) {
        if (const auto& step = m_facts[range.name].step; step && isOfSameProcess(range.thread, threads))
            kinds[{range.thread, step->stem}].push_back({range, step->number.value_or(0)});
    }
    // The profiler's own marks count first, and then those that cover most: a "batch" may be a part of an "iteration".
    const auto weight = [](const auto& kind) {
        double length = 0;
        for (const StepMark& mark : kind.second)
            length += mark.length();
        return std::pair(kind.first.second.starts_with("Profile"), length);
    };
    return inOrder(kinds.empty() ? stepsBetweenUpdates(threads) : std::ranges::max_element(kinds, {}, weight)->second);
}

/// PyTorch marks no steps unless it is given a schedule, but it always marks the optimizer's.
std::vector<StepMark> HostActivity::stepsBetweenUpdates(const std::set<HostThread>& threads) const
{
    std::vector<StepMark> steps;
    const HostRange* last = nullptr;
    for (const HostRange& range : m_events.ranges) {
        if (last
                ? range.name != last->name || range.thread != last->thread || range.start < last->end
                : !m_events.names[range.name].starts_with("Optimizer.step#") || !isOfSameProcess(range.thread, threads))
            continue;
        if (last)
            steps.push_back({{last->end, range.end}, static_cast<Step>(steps.size() + 1)});
        last = &range;
    }
    return steps;
}

std::array<double, HostStates> HostActivity::statesDuring(TimeSpans idle, const std::set<HostThread>& threads) const
{
    std::array<std::vector<TimeSpan>, HostStates - 1> busy;
    const auto add = [&](const auto& event, bool isWork) {
        const HostState state = m_facts[event.name].state;
        // A thread that only fetches ahead holds nothing up.
        const bool counts = threads.empty() || threads.contains(event.thread)
                            || (m_stepThreads.contains(event.thread) && isOfSameProcess(event.thread, threads));
        if (!counts || (!isWork && state == HostState::Launching))
            return;
        std::vector<TimeSpan>& spans = busy.at(static_cast<std::size_t>(state));
        if (spans.empty() || event.start < spans.back().start || event.end > spans.back().end)
            spans.push_back(event);
    };
    for (const HostRange& range : m_events.ranges)
        add(range, range.isOperator);
    for (const RuntimeCall& call : m_events.calls)
        add(call, true);

    std::array<double, HostStates> lengths{};
    if (std::ranges::all_of(busy, &std::vector<TimeSpan>::empty))
        return lengths;
    for (std::size_t state = 0; state < busy.size(); ++state) {
        const double before = idle.length();
        idle = idle.without(TimeSpans::unionOf(std::move(busy.at(state))));
        lengths.at(state) = before - idle.length();
    }
    lengths.back() = idle.length();
    return lengths;
}

} // namespace lockstep
