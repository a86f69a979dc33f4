#include "models/readers/records/BadRecords.h"

#include "models/run/Characters.h"
#include "models/sources/Secrets.h"

namespace lockstep {

void BadRecords::note(Message message, Position position)
{
    constexpr std::size_t MostTold = 5;
    if (m_findings.size() == MostTold)
        ++m_untold;
    else
        m_findings.push_back(badRecord(std::move(message).with("line", position.line), position));
}

std::vector<Finding> BadRecords::findings() const
{
    std::vector<Finding> all = m_findings;
    if (m_untold > 0)
        all.push_back(badRecord(Message("bad-record/more").with("count", m_untold)));
    return all;
}

void BadRecords::reportTo(Reading& reading) const
{
    if (reading.runs.empty() && !m_findings.empty() && !reading.whyNoRuns.is(Skip::UnknownFields))
        reading.whyNoRuns = {Skip::Unreadable, m_findings.front().message};
    for (Run& run : reading.runs)
        std::ranges::move(findings(), std::back_inserter(run.findings));
}

std::string excerpt(std::string_view whole)
{
    constexpr std::size_t LongestSecret = 4096;
    std::string text = withoutSecrets(whole.substr(0, LongestSecret));
    constexpr std::size_t Longest = 40;
    return text.size() <= Longest ? text : std::string(leadingCharacters(text, Longest)) + "…";
}

} // namespace lockstep
