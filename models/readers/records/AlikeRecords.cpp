#include "models/readers/records/AlikeRecords.h"

#include <algorithm>

namespace lockstep {
namespace {

/// Where kinds of record take turns, holding them back would be wasted.
constexpr std::size_t FewestAlike = 16;
/// No power of two, which would put all columns into the same places of the processor's cache.
constexpr std::size_t MostAlike = 500;

} // namespace

void AlikeRecords::add(std::span<const FieldValue> values, Position position, RunSplitter& splitter)
{
    if (!std::ranges::equal(values, m_fields, {}, &FieldValue::field, &FieldValue::field)) {
        flush(splitter);
        m_fields.assign(values.begin(), values.end());
        m_inRow = 0;
    }
    if (++m_inRow < FewestAlike)
        return splitter.add(values, position);
    if (m_positions.empty())
        m_numbers.resize(std::max(m_numbers.size(), values.size() * MostAlike));
    for (std::size_t i = 0; i < values.size(); ++i)
        m_numbers[i * MostAlike + m_positions.size()] = values[i].value;
    m_positions.push_back(position);
    if (m_positions.size() == MostAlike)
        flush(splitter);
}

void AlikeRecords::flush(RunSplitter& splitter)
{
    if (m_positions.empty())
        return;
    std::vector<std::span<const double>> columns(m_fields.size());
    for (std::size_t i = 0; i < columns.size(); ++i)
        columns[i] = std::span(m_numbers).subspan(i * MostAlike, m_positions.size());
    splitter.add(m_fields, columns, m_positions);
    m_positions.clear();
}

} // namespace lockstep
