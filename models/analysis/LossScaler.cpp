#include "models/analysis/LossScaler.h"

#include "models/analysis/Blocks.h"

namespace lockstep {

LossScaler::LossScaler(const Run& run, const Metrics& metrics)
    : m_metrics(metrics)
    , m_isTrainer(run.format == "huggingface" || run.format.starts_with("hf-"))
{
    using metric::mentions;
    if (const Setting* dtype = run.config.find(setting::Dtype))
        m_isInUse = dtype->text == "fp16";
    else if (const auto norms = metrics.find(metric::GradNorm); m_isTrainer && norms != metrics.end()
                                                                && !norms->second.empty()
                                                                && !std::isfinite(norms->second.values.front()))
        m_isInUse = true; // Trainer shows its scaler only by the first steps that it skips.
    for (const auto& [name, series] : metrics) {
        if (series.empty())
            continue;
        const bool isScale =
            mentions(name, "scale")
            && (mentions(name, "loss") || mentions(name, "grad") || mentions(name, "amp") || name.starts_with("scale"));
        if (mentions(name, "skip") || mentions(name, "overflow") || mentions(name, "found_inf"))
            m_skips = &series;
        else if (isScale)
            m_isInUse = series.values.front() != 1 || series.values.back() != 1;
    }
    if (run.tellsOfOverflows)
        m_isInUse = true;
}

bool LossScaler::skipped(StepRange steps) const
{
    if (!m_skips)
        return false;
    const IndexRange records = indicesIn(m_skips->steps, steps);
    const Step covered = static_cast<Step>(records.size() + 1) * loggingInterval(m_skips->steps);
    return !records.empty() && records.size() <= (records.begin == 0 ? MostAtStart : MostLater)
           && covered > steps.last - steps.first + 1
           && !firstWhere(m_skips->values, records, [](double count) { return !(count > 0); });
}

bool LossScaler::applied(Step step) const
{
    const auto index = m_skips ? m_skips->indexOf(step) : std::nullopt;
    return index && m_skips->values[*index] == 0;
}

const Series* LossScaler::averagedBy(const Series& norms) const
{
    for (const auto& [name, series] : m_metrics) {
        if (const auto average = m_metrics.find(name + " (avg)");
            average != m_metrics.end() && &average->second == &norms)
            return &series;
    }
    return nullptr;
}

std::size_t LossScaler::skipsIn(const Series& norms, IndexRange stretch) const
{
    if (stretch.empty())
        return 0;
    // The plain norm is judged by itself, and shows whether the run has recovered.
    if (const Series* plain = averagedBy(norms)) {
        const auto last = plain->indexOf(norms.steps[stretch.end - 1]);
        if (last && std::isfinite(plain->values[*last]))
            return 1;
    }
    if (norms.averaging.kind != Averaging::Kind::WindowMean || norms.averaging.window < 2)
        return stretch.size();
    const Step first = norms.steps[stretch.begin];
    const std::size_t echoes = indicesIn(norms.steps, {first, first + norms.averaging.window - 1}).size() - 1;
    return stretch.size() - std::min(echoes, stretch.size() - 1);
}

bool LossScaler::explains(const Series& norms, IndexRange stretch) const
{
    const bool isAtStart = stretch.begin == 0;
    const bool recovers = stretch.end < norms.size();
    const std::size_t skips = skipsIn(norms, stretch);
    if (skips > (!recovers   ? MostAtEnd
                 : isAtStart ? MostAtStart
                             : MostLater)
        || (isAtStart && !recovers && !averagedBy(norms)))
        return false;
    if (m_skips && m_skips->indexOf(norms.steps[stretch.begin]))
        return !firstWhere(norms.steps, {stretch.begin, stretch.begin + skips},
                           [this](Step step) { return applied(step); });
    // Where nothing is said, only what is typical of a scaler counts: the first steps, or a norm that overflowed.
    const bool hasNaN = firstWhere(norms.values, stretch, [](double value) { return std::isnan(value); }).has_value();
    // Trainer logs a skipped step's norm as NaN, and an update with such a gradient would have left no finite one.
    return m_isInUse.value_or(isAtStart || (recovers && (!hasNaN || m_isTrainer)));
}

LossScaler::Skips LossScaler::skipsUpTo(Step last) const
{
    const auto norms = m_metrics.find(metric::GradNorm);
    const Series* series = m_skips || m_isInUse != true || norms == m_metrics.end() ? m_skips : &norms->second;
    if (!series)
        return {};
    // Some count since their last record, and others since the start.
    const bool isTotal =
        m_skips && std::ranges::is_sorted(series->values) && series->values.back() > series->values[0] + 1;
    Skips skips;
    for (std::size_t i = 0; i < series->size() && series->steps[i] <= last; ++i) {
        const double value = series->values[i];
        const double count = !m_skips ? (std::isfinite(value) ? 0 : 1) : value - (isTotal ? skips.count : 0);
        if (count > 0 && std::isfinite(count))
            skips = {skips.count + count, {skips.count > 0 ? skips.steps.first : series->steps[i], series->steps[i]}};
    }
    return skips;
}

bool LossScaler::areFew(std::size_t skips, std::size_t records)
{
    constexpr std::size_t RecordsPerSkip = 20;
    return skips <= MostAtStart + records / RecordsPerSkip;
}

bool isGradNorm(std::string_view name)
{
    return metric::mentions(name, "grad") && metric::mentions(name, "norm");
}

Series withoutSkippedNorms(const Run& run, const Metrics& metrics, const std::string& name)
{
    const Series& norms = metrics.at(name);
    if (!isGradNorm(name) || !firstWhere(norms.values, {0, norms.size()}, [](double v) { return !std::isfinite(v); }))
        return norms;
    const LossScaler scaler(run, metrics);
    Series kept{norms.sourceKey, norms.averaging};
    std::size_t skips = 0;
    for (std::size_t i = 0; i < norms.size();) {
        IndexRange stretch{i, i};
        while (stretch.end < norms.size() && !std::isfinite(norms.values[stretch.end]))
            ++stretch.end;
        skips += scaler.skipsIn(norms, stretch);
        if (!stretch.empty() && LossScaler::areFew(skips, norms.size()) && scaler.explains(norms, stretch))
            i = stretch.end;
        for (; i <= stretch.end && i < norms.size(); ++i)
            kept.append(norms.steps[i], norms.values[i], norms.positions[i]);
    }
    return kept;
}

} // namespace lockstep
