#include "models/readers/formats/text/SectionNames.h"

#include "models/sources/Secrets.h"

#include <re2/re2.h>

#include <set>

namespace lockstep {

namespace {

/// Whether it tells when or where something ran, and not what.
bool isOccasion(const std::string& name)
{
    static const RE2 occasion(
        R"((?i)(?:^|[^a-z])(?:re(?:start|sum|tr[yi]|run|launch|queu|cover)[a-z]*|attempt|launch|epoch|)"
        R"(rank|node|worker|default|host|gpu|info|debug|warn|warning|job|try|again|done|finished)(?:$|[^a-z])|\d\d:\d\d|^[^a-z]*$)");
    return RE2::PartialMatch(name, occasion);
}

/// The last heading in the text that names something; empty if there is none.
std::string lastHeadingIn(std::string_view text)
{
    static const RE2 heading(
        R"((?m)^(?:[=#*]{3,}|-{3,}) *(?:(?i:model|benchmark|case): *)?([\w.+/ -]{1,60}?) *[=#*-]{3,}\r?$)");
    // A number on its own, as in `Run 2`, only counts launches.
    static const RE2 count(R"((?:^| )\d+$)");
    std::string last;
    re2::StringPiece rest(text.data(), text.size());
    for (std::string found; RE2::FindAndConsume(&rest, heading, &found);) {
        RE2::Replace(&found, count, "");
        RE2::GlobalReplace(&found, "/", " ");
        if (!isOccasion(found))
            last = found;
    }
    return last;
}

std::string tagOfLine(std::string_view text)
{
    static const RE2 tag(R"(^\[([A-Za-z][\w.+-]{1,30})\])");
    std::string found;
    return RE2::PartialMatch(re2::StringPiece(text.data(), text.size()), tag, &found) && !isOccasion(found) ? found
                                                                                                            : "";
}

} // namespace

ByteStream& SectionNames::watching(ByteStream& text)
{
    m_stream = &text;
    return *this;
}

std::size_t SectionNames::read(std::span<char> buffer)
{
    constexpr std::size_t MostKept = std::size_t{2} << 20;
    const std::size_t count = m_stream->read(buffer);
    m_isLong = m_isLong || m_text.size() + count > MostKept;
    if (m_isLong) {
        std::string().swap(m_text);
        return count;
    }
    // Growing by doubling would copy most of the text twice.
    if (!m_text.empty() && count > 0)
        m_text.reserve(MostKept);
    m_text.append(buffer.data(), count);
    return count;
}

void SectionNames::giveTo(Run& run) const
{
    // An attempt keeps no word of how it ended, so on its own a crashed one would look whole.
    static const RE2 trouble("Traceback|[a-z]Error|(?i:out of memory|segmentation fault|killed)");
    if (run.replaced.empty() || m_isLong || RE2::PartialMatch(m_text, trouble))
        return;
    std::vector<std::pair<const Metrics*, Config*>> parts;
    parts.reserve(run.replaced.size() + 1);
    for (Attempt& attempt : run.replaced)
        parts.emplace_back(&attempt.metrics, &attempt.config);
    parts.emplace_back(&run.metrics, &run.config);

    std::vector<std::string> names;
    std::string heading;
    std::size_t end = 0;
    const Series* last = run.series(metric::Loss);
    for (const auto& [metrics, config] : parts) {
        const auto found = metrics->find(metric::Loss);
        if (!last || found == metrics->end() || found->second.empty() || found->second.positions.empty())
            return;
        const Series& loss = found->second;
        const std::size_t start = loss.positions.front().offset;
        const bool stopsShort = &loss != last && run.plannedLastStep && loss.steps.back() < last->steps.back();
        if (start < end || start >= m_text.size() || loss.steps.front() != last->steps.front() || stopsShort)
            return;
        if (std::string own = lastHeadingIn(std::string_view(m_text).substr(end, start - end)); !own.empty())
            heading = std::move(own);
        const std::string tag = tagOfLine(std::string_view(m_text).substr(start));
        std::string& name = names.emplace_back(heading);
        name.append(name.empty() || tag.empty() ? "" : " ").append(tag);
        SecretMasker().mask(name);
        end = loss.positions.back().offset;
    }
    if (const std::set<std::string> distinct(names.begin(), names.end());
        distinct.size() < names.size() || distinct.contains(""))
        return;
    for (std::size_t i = 0; i < parts.size(); ++i)
        parts[i].second->set(SectionKey, Setting::fromText(names[i], Origin::Log));
}

} // namespace lockstep
