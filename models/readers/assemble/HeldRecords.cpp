#include "models/readers/assemble/HeldRecords.h"

#include <utility>

namespace lockstep {

void HeldRecords::add(const Record& record, std::size_t launch)
{
    constexpr std::size_t BlockRecords = 4096;
    if (m_open.entries.size() == BlockRecords)
        m_full.push_back(std::make_shared<const Block>(std::exchange(m_open, {})));
    m_open.values.insert(m_open.values.end(), record.values.begin(), record.values.end());
    m_open.entries.push_back(
        {record, static_cast<std::uint32_t>(record.values.size()), static_cast<std::uint32_t>(launch)});
    m_open.entries.back().record.values = {};
}

void HeldRecords::forEach(const std::function<void(const Record&, std::size_t)>& visit) const
{
    const auto visitAll = [&](const Block& block) {
        std::span<const MetricValue> values = block.values;
        for (const Entry& entry : block.entries) {
            Record record = entry.record;
            record.values = values.first(entry.valueCount);
            values = values.subspan(entry.valueCount);
            visit(record, entry.launch);
        }
    };
    for (const auto& block : m_full)
        visitAll(*block);
    visitAll(m_open);
}

HeldRecords HeldRecords::ofLaunch(std::size_t launch) const
{
    HeldRecords kept;
    forEach([&](const Record& record, std::size_t own) {
        if (own == launch)
            kept.add(record, own);
    });
    return kept;
}

} // namespace lockstep
