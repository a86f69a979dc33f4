#pragma once

#include "models/readers/formats/profiles/ProfileEvents.h"

#include <span>

namespace lockstep {

/// A set of times, as spans that are in order and don't overlap.
class TimeSpans {
public:
    /// The union of spans in any order.
    static TimeSpans unionOf(std::vector<TimeSpan> spans);

    /// The span must not start before the one that was added last.
    void add(TimeSpan span);
    TimeSpans without(const TimeSpans& other) const;
    double length() const;
    double lengthWithin(TimeSpan window) const;
    std::span<const TimeSpan> spans() const { return m_spans; }

private:
    std::vector<TimeSpan> m_spans;
};

} // namespace lockstep
