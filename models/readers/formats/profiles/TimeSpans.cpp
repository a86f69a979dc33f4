#include "models/readers/formats/profiles/TimeSpans.h"

#include <algorithm>

namespace lockstep {

TimeSpans TimeSpans::unionOf(std::vector<TimeSpan> spans)
{
    std::ranges::sort(spans, {}, &TimeSpan::start);
    TimeSpans all;
    for (const TimeSpan& span : spans)
        all.add(span);
    return all;
}

void TimeSpans::add(TimeSpan span)
{
    if (!m_spans.empty() && span.start <= m_spans.back().end)
        m_spans.back().end = std::max(m_spans.back().end, span.end);
    else if (span.start < span.end)
        m_spans.push_back(span);
}

TimeSpans TimeSpans::without(const TimeSpans& other) const
{
    TimeSpans rest;
    auto next = other.m_spans.begin();
    for (TimeSpan span : m_spans) {
        while (next != other.m_spans.end() && next->end <= span.start)
            ++next;
        for (auto cut = next; cut != other.m_spans.end() && cut->start < span.end; ++cut) {
            if (span.start < cut->start)
                rest.m_spans.push_back({span.start, cut->start});
            span.start = cut->end;
        }
        if (span.start < span.end)
            rest.m_spans.push_back(span);
    }
    return rest;
}

double TimeSpans::length() const
{
    return lengthWithin({-TimeSpan::Latest, TimeSpan::Latest});
}

double TimeSpans::lengthWithin(TimeSpan window) const
{
    double sum = 0;
    for (auto span = std::ranges::upper_bound(m_spans, window.start, {}, &TimeSpan::end);
         span != m_spans.end() && span->start < window.end; ++span)
        sum += TimeSpan{std::max(span->start, window.start), std::min(span->end, window.end)}.length();
    return sum;
}

} // namespace lockstep
