#include "models/readers/formats/profiles/ProfileEvents.h"

#include "models/readers/numbers/Numbers.h"
#include "models/run/Characters.h"

#include <cmath>

namespace lockstep {

std::optional<std::int64_t> nsOfMicroseconds(std::string_view text)
{
    constexpr std::size_t MostDigits = 16;
    constexpr std::int64_t MostMicroseconds = TimeSpan::Latest / 1000;
    std::size_t at = 0;
    std::int64_t whole = 0;
    for (; at < text.size() && at < MostDigits && isDigit(text[at]); ++at)
        whole = whole * 10 + (text[at] - '0');
    std::int64_t fraction = 0;
    if (at > 0 && at < text.size() && text[at] == '.') {
        // In tenths of a ns, to round by.
        std::int64_t unit = 1000;
        for (++at; at < text.size() && isDigit(text[at]); ++at, unit /= 10)
            fraction += unit * (text[at] - '0');
    }
    if (at > 0 && at == text.size() && whole < MostMicroseconds)
        return whole * 1000 + (fraction + 5) / 10;
    const auto number = plainNumber(text);
    if (number && std::abs(*number) < static_cast<double>(MostMicroseconds))
        return std::llround(*number * 1000);
    return {};
}

NameId NameTable::idOf(std::string_view name)
{
    // The names of templates run to many kilobytes, and their starts tell them apart.
    constexpr std::size_t LongestName = 4000;
    name = name.substr(0, LongestName);
    if (const auto found = m_ids.find(name); found != m_ids.end())
        return found->second;
    const auto id = static_cast<NameId>(m_names.size());
    m_ids.emplace(m_names.emplace_back(name), id);
    return id;
}

void ProfileEvents::append(const ProfileEvents& other)
{
    std::vector<NameId> ids(other.names.size());
    for (NameId id = 0; id < ids.size(); ++id)
        ids[id] = names.idOf(other.names[id]);
    const auto copy = [&ids](const auto& from, auto& to) {
        for (const auto& event : from)
            to.emplace_back(event).name = ids[event.name];
    };
    copy(other.ranges, ranges);
    copy(other.calls, calls);
    copy(other.work, work);
}

} // namespace lockstep
