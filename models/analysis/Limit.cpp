#include "models/analysis/Limit.h"

namespace lockstep {

Limit::Limit(const Check& check, const Aligned& aligned, const NoiseFloor* noise)
    : m_check(check)
    , m_aligned(aligned)
    , m_noise(check.noiseFactor > 0 ? noise : nullptr)
{
}

double Limit::widened(double limit, Step step, std::size_t record) const
{
    // Where no repeat reaches, nothing is known of the noise and nothing is granted.
    if (record == m_noise->steps.size() || step < m_noise->steps.front() || !std::isfinite(m_noise->halfWidth[record]))
        return limit;
    return std::max(limit, m_check.noiseFactor * m_noise->halfWidth[record]);
}

double Limit::at(std::size_t index) const
{
    const double limit = m_check.tolerance.at(m_aligned.baseline[index]);
    const Step step = m_aligned.steps[index];
    return m_noise ? widened(limit, step, m_noise->steps.lowerBound(step)) : limit;
}

bool Limit::isBrokenAt(std::size_t index) const
{
    return breaksLimit(m_check.side, m_aligned.baseline[index], m_aligned.candidate[index], at(index));
}

void Limit::along(IndexRange part, std::span<double> limits) const
{
    std::ranges::transform(valuesIn(m_aligned.baseline, part), limits.begin(),
                           [tolerance = m_check.tolerance](double baseline) { return tolerance.at(baseline); });
    if (!m_noise)
        return;
    const auto steps = valuesIn(m_aligned.steps, part);
    std::size_t record = m_noise->steps.lowerBound(steps.front());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        while (record < m_noise->steps.size() && m_noise->steps[record] < steps[i])
            ++record;
        limits[i] = widened(limits[i], steps[i], record);
    }
}

std::vector<std::size_t> Limit::breaches() const
{
    std::vector<std::size_t> indices;
    forPoints(m_aligned, {0, m_aligned.size()}, *this,
              [&, side = m_check.side](std::size_t i, double baseline, double candidate, double limit) {
                  if (breaksLimit(side, baseline, candidate, limit))
                      indices.push_back(i);
              });
    return indices;
}

} // namespace lockstep
