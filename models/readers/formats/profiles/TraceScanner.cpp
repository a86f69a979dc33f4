#include "models/readers/formats/profiles/TraceScanner.h"

#include "models/readers/formats/profiles/JsonCursor.h"
#include "models/run/Characters.h"
#include "models/run/Ranges.h"
#include "models/sources/Limits.h"

#include <charconv>

namespace lockstep {
namespace {

enum class EventRole { Unstated, Ignored, Operator, Annotation, Call, Kernel, Copy, AscendFlow };

EventRole roleOfCategory(std::string_view category)
{
    using enum EventRole;
    // The commonest first. Those with capitals are PyTorch's of 2021, and Paddle's.
    static constexpr auto Roles = std::to_array<std::pair<std::string_view, EventRole>>({
        {"python_function", Ignored},
        {"cpu_op", Operator},
        {"ac2g", Ignored},
        {"kernel", Kernel},
        {"gpu_memcpy", Copy},
        {"gpu_memset", Kernel},
        {"user_annotation", Annotation},
        {"async_npu", AscendFlow},
        {"Operator", Operator},
        {"Kernel", Kernel},
        {"Memcpy", Copy},
        {"Memset", Kernel},
        {"ProfileStep", Annotation},
        {"Dataloader", Annotation},
        {"UserDefined", Annotation},
        {"PythonUserDefined", Annotation},
        {"", Unstated},
    });
    if (const auto* known = findIn(Roles, category, &std::pair<std::string_view, EventRole>::first))
        return known->second;
    // Each vendor has its own: cuda_runtime, cuda_driver, xpu_runtime, CudaRuntime.
    return category.ends_with("untime") || category.ends_with("_driver") ? Call : Ignored;
}

/// The number in `12`, `stream 12` or `12(C++)`. Other texts get one that stands for them.
std::uint64_t idIn(std::string_view text)
{
    std::uint64_t id = 0;
    const auto* const digits = std::ranges::find_if(text, isDigit);
    return std::from_chars(digits, text.end(), id).ec == std::errc() ? id : std::hash<std::string_view>()(text);
}

/// Paddle ends each name in its duration, as `matmul[0.123 ms]`.
std::string_view withoutDuration(std::string_view name)
{
    return name.ends_with(" ms]") || name.ends_with(" us]") ? name.substr(0, name.rfind('[')) : name;
}

/// Other tasks of an Ascend device wait, signal, or are parts of a collective that is listed as a whole.
bool isAscendKernel(std::string_view task, std::string_view name)
{
    // At level 0 the profiler may not know the core. The other tasks then have names like EVENT_WAIT or "Notify Wait".
    if (task == "Other" || task == "N/A" || task == "UNKNOWN") {
        return std::ranges::any_of(name, isLower) && !contains(name, " ") && !name.starts_with("Memc") && name != task;
    }
    return task.starts_with("AI") || task.starts_with("MIX_") || task.starts_with("KERNEL_") || task.starts_with("DSA");
}

/// Whether a comma and an object follow that place.
bool isBeforeEvent(JsonCursor& cursor)
{
    return cursor.take(',') && cursor.take('{') && cursor.peek() == '"';
}

class EventScanner {
public:
    explicit EventScanner(std::string_view text)
        : m_text(text)
        , m_cursor(text)
    {
    }

    ScannedEvents scan(bool isLast) &&
    {
        // Each event that is never closed costs a look at all the rest.
        constexpr int MostEndless = 8;
        int endless = 0;
        while (!m_result.endsList) {
            while (m_cursor.take(',')) {}
            m_result.length = m_cursor.place();
            if (m_cursor.isAtEnd())
                break;
            if (m_cursor.take(']')) {
                m_result.endsList = true;
            } else if (!readEvent()) {
                const bool mayGoOn = !isLast && m_text.size() - m_result.length < limit::RowBytes;
                if ((m_cursor.isAtEnd() && (mayGoOn || ++endless > MostEndless)) || !skipBrokenEvent(m_result.length))
                    break;
            }
        }
        return std::move(m_result);
    }

private:
    struct Event {
        EventRole role = EventRole::Unstated;
        char phase = 0;
        std::string_view name, pid, tid, start, duration, id, device, task;

        /// Nothing that is still to come could matter.
        bool isSettled() const
        {
            const bool isOfHost = role == EventRole::Operator || role == EventRole::Annotation;
            return role == EventRole::Ignored || (phase != 0 && phase != 'X' && phase != 's' && phase != 'f')
                   || (isOfHost && phase != 0 && !duration.empty() && !start.empty() && !name.empty() && !pid.empty()
                       && !tid.empty());
        }
    };

    bool readEvent()
    {
        Event event;
        bool mayJump = true;
        bool isWhole = true;
        const auto takeMember = [&](std::string_view key) {
            if (key == "args" && !event.isSettled() && m_cursor.take('{'))
                isWhole = m_cursor.forEachMember([&](std::string_view name) { return takeArgument(name, event); });
            else
                takeField(key, m_cursor.value(), event);
            return isWhole && (!event.isSettled() || !std::exchange(mayJump, false) || !jumpToEnd());
        };
        if (!m_cursor.take('{') || !m_cursor.forEachMember(takeMember) || !isWhole)
            return false;
        add(event);
        return true;
    }

    static void takeField(std::string_view key, std::string_view value, Event& event)
    {
        if (key == "ph")
            event.phase = value.empty() ? '?' : value.front();
        else if (key == "cat")
            event.role = roleOfCategory(value);
        else if (key == "name")
            event.name = value;
        else if (key == "pid")
            event.pid = value;
        else if (key == "tid")
            event.tid = value;
        else if (key == "ts")
            event.start = value;
        else if (key == "dur")
            event.duration = value;
        else if (key == "id")
            event.id = value;
    }

    bool takeArgument(std::string_view key, Event& event)
    {
        const std::string_view value = m_cursor.value();
        if (key == "correlation" || key == "correlation id")
            event.id = value;
        else if (key == "device")
            event.device = value;
        else if (key == "Task Type")
            event.task = value;
        return true;
    }

    /// Most of a trace is Python's frames and operators' arguments. Where the rest of an event has at most one object
    /// in it, and another event follows, its braces show its end with no look at its strings.
    bool jumpToEnd()
    {
        const std::size_t close = m_text.find('}', m_cursor.place());
        if (close == std::string_view::npos)
            return false;
        const std::string_view rest = m_text.substr(m_cursor.place(), close - m_cursor.place());
        const std::size_t open = rest.find('{');
        JsonCursor after(m_text, close + 1);
        if (open != std::string_view::npos && (rest.find('{', open + 1) != std::string_view::npos || !after.take('}')))
            return false;
        const std::size_t end = after.place();
        if (!isBeforeEvent(after))
            return false;
        m_cursor.moveTo(end);
        return true;
    }

    bool skipBrokenEvent(std::size_t start)
    {
        for (std::size_t at = m_text.find('}', start); at != std::string_view::npos; at = m_text.find('}', at + 1)) {
            if (JsonCursor after(m_text, at + 1); isBeforeEvent(after)) {
                m_cursor.moveTo(at + 1);
                ++m_result.brokenEvents;
                return true;
            }
        }
        return false;
    }

    void add(Event& event)
    {
        const bool isFlow = event.role == EventRole::AscendFlow && (event.phase == 's' || event.phase == 'f');
        if (event.role == EventRole::Ignored || (event.phase != 'X' && !isFlow))
            return;
        if (event.role == EventRole::Unstated && !takeAsAscend(event))
            return;
        const auto start = nsOfMicroseconds(event.start);
        const auto duration = isFlow ? 0 : nsOfMicroseconds(event.duration);
        const TimeSpan span{start.value_or(0), start.value_or(0) + duration.value_or(0)};
        if (!start || !duration || !span.isValid()) {
            ++m_result.brokenEvents;
            return;
        }
        ProfileEvents& events = m_result.events;
        const HostThread thread{static_cast<std::uint32_t>(idIn(event.pid)),
                                static_cast<std::uint32_t>(idIn(event.tid))};
        const std::uint64_t correlation = event.id.empty() ? NoCorrelation : idIn(event.id);
        const NameId name = events.names.idOf(withoutDuration(event.name));
        if (isFlow && event.phase == 'f') {
            m_result.flowEnds.push_back({span.start, correlation});
        } else if (isFlow || event.role == EventRole::Call) {
            events.calls.push_back({span, thread, correlation, name});
        } else if (event.role == EventRole::Operator || event.role == EventRole::Annotation) {
            events.ranges.push_back({span, thread, name, event.role == EventRole::Operator});
        } else {
            const auto device = static_cast<std::int16_t>(idIn(event.device.empty() ? event.pid : event.device));
            events.work.push_back({span, correlation, name, device,
                                   event.role == EventRole::Copy ? DeviceWork::Kind::Copy : DeviceWork::Kind::Kernel});
        }
    }

    /// Ascend gives the events of its device no category. A file is of one device, in several lanes.
    bool takeAsAscend(Event& event)
    {
        if (!isAscendKernel(event.task, event.name) && !event.name.starts_with("hcom_"))
            return false;
        m_result.isAscend = true;
        event.role = EventRole::Kernel;
        event.device = "0";
        return true;
    }

    std::string_view m_text;
    JsonCursor m_cursor;
    ScannedEvents m_result;
};

} // namespace

ScannedEvents scanEvents(std::string_view text, bool isLast)
{
    return EventScanner(text).scan(isLast);
}

std::size_t lastEventStart(std::string_view text)
{
    for (std::size_t at = text.rfind('}'); at != std::string_view::npos && at > 0; at = text.rfind('}', at - 1)) {
        if (JsonCursor after(text, at + 1); isBeforeEvent(after))
            return text.rfind('{', after.place());
    }
    return 0;
}

} // namespace lockstep
