#include "models/readers/records/RunSplitter.h"

#include "models/readers/records/Combine.h"
#include "models/run/Ranges.h"
#include "models/sources/Limits.h"
#include "models/sources/ReadBudget.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

using Role = FieldMeaning::Role;

const FieldValue* find(std::span<const FieldValue> values, std::optional<FieldId> field)
{
    return findIn(values, field, &FieldValue::field);
}

} // namespace

RunSplitter::RunSplitter(const FieldPlan& plan, std::vector<FieldId> runFields)
    : m_plan(plan)
    , m_runFields(std::move(runFields))
    , m_step(plan.fieldOf(Role::Counter))
    , m_loss(plan.fieldOf(metric::Loss))
    , m_evalLoss(plan.fieldOf(metric::EvalLoss))
    , m_stepTime(plan.fieldOf(metric::StepTimeMs))
    , m_key(m_runFields.size(), -1)
{
}

void RunSplitter::add(std::span<const FieldValue> values, Position position)
{
    Track& track = trackOf(values);
    Record record{.position = position};
    if (const FieldValue* step = find(values, m_step); step && std::isfinite(step->value))
        record.step = step->value;
    m_values.clear();
    for (const FieldValue& value : values) {
        const FieldMeaning& meaning = m_plan.meaning(value.field);
        if (value.field == m_stepTime && timesOtherPhase(track, values, record.step))
            continue;
        if (meaning.role == Role::Metric) {
            if (!(std::isnan(value.value) && record.step == track.lastStep && isPlaceholder(value, values)))
                m_values.push_back({metricOf(track, value.field), meaning.convert(value.value)});
        } else if (meaning.role == Role::Epoch && std::isfinite(value.value)) {
            record.epoch = value.value;
        } else if (meaning.role == Role::Rank && value.value >= 0 && value.value < 1e6) {
            record.rank = static_cast<int>(value.value);
        }
    }
    if (m_values.empty())
        return;
    if (m_step && !record.step) {
        // Such as a closing average, which is no point of the curve.
        if (find(values, m_loss)) {
            track.stepless.add(position);
            return;
        }
        if (!track.lastStep || !find(values, m_evalLoss))
            return;
        record.continues = true;
    }
    // The assembler counts only training records.
    if (!m_step && !record.epoch && !m_loss && m_evalLoss)
        record.step = track.lastStep.value_or(0) + 1;
    track.lastStep = record.step ? record.step : track.lastStep;
    record.values = m_values;
    track.assembler.add(record);
}

void RunSplitter::add(std::span<FieldValue> values, std::span<const std::span<const double>> columns,
                      std::span<const Position> positions)
{
    const bool isRegular = hasRegularFields(values, columns);
    RecordColumns records{.positions = positions};
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (values[index].field == m_step)
            records.steps = columns[index];
        else if (m_plan.meaning(values[index].field).role == Role::Epoch)
            records.epochs = columns[index];
    }
    // Trying costs a look at all the rest, so the pause doubles while it fails.
    std::size_t pause = 1;
    for (std::size_t row = 0; row < positions.size();) {
        for (const std::size_t end = std::min(row + pause, positions.size()); row < end; ++row) {
            for (std::size_t index = 0; index < values.size(); ++index)
                values[index].value = columns[index].empty() ? values[index].value : columns[index][row];
            add(values, positions[row]);
        }
        pause *= 2;
        Track& track = trackOf(values);
        if (!isRegular || row == positions.size() || !track.lastStep || !(records.steps[row] > *track.lastStep))
            continue;
        if (records.metrics.empty())
            gatherMetrics(track, values, columns);
        records.metrics = m_columns;
        if (const std::size_t taken = track.assembler.addRegular(records, row)) {
            row += taken;
            pause = 2;
        }
    }
}

// One step, at most one epoch, some metrics, and nothing else that tells the records apart.
bool RunSplitter::hasRegularFields(std::span<const FieldValue> values,
                                   std::span<const std::span<const double>> columns) const
{
    std::map<Role, std::size_t> counts;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Role role = m_plan.meaning(values[index].field).role;
        if (columns[index].empty() ? role != Role::Ignored : std::ranges::count(m_runFields, values[index].field) > 0)
            return false;
        ++counts[role];
    }
    return find(values, m_step) && counts[Role::Counter] == 1 && counts[Role::Epoch] <= 1 && counts[Role::Rank] == 0
           && counts[Role::Metric] > 0;
}

void RunSplitter::gatherMetrics(Track& track, std::span<const FieldValue> values,
                                std::span<const std::span<const double>> columns)
{
    m_columns.clear();
    m_converted.resize(values.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        const FieldMeaning& meaning = m_plan.meaning(values[index].field);
        if (meaning.role != Role::Metric)
            continue;
        std::span<const double> column = columns[index];
        if (meaning.reciprocal || meaning.factor != 1) {
            m_converted[index].resize(column.size());
            std::ranges::transform(column, m_converted[index].begin(),
                                   [&meaning](double logged) { return meaning.convert(logged); });
            column = m_converted[index];
        }
        m_columns.push_back({metricOf(track, values[index].field), column});
    }
}

// mmengine gives a validation's time the name of training's, and the epoch or the last step as its step.
bool RunSplitter::timesOtherPhase(Track& track, std::span<const FieldValue> values, std::optional<Step> step) const
{
    if (!find(values, m_loss))
        return step && step <= track.lastTimedLoss;
    track.lastTimedLoss = step;
    return false;
}

// Some writers fill the training cells of an evaluation's row with NaN.
bool RunSplitter::isPlaceholder(const FieldValue& value, std::span<const FieldValue> values) const
{
    const FieldValue* evaluation = find(values, m_evalLoss);
    return m_step && value.field != m_evalLoss && evaluation && std::isfinite(evaluation->value);
}

RunSplitter::Track& RunSplitter::trackOf(std::span<const FieldValue> values)
{
    // A record that doesn't say which run it belongs to continues the one before.
    for (std::size_t index = 0; index < m_runFields.size(); ++index) {
        if (const FieldValue* label = find(values, m_runFields[index]))
            m_key[index] = label->value;
    }
    const auto found = std::ranges::find(m_tracks.rbegin(), m_tracks.rend(), m_key, &Track::key);
    if (found != m_tracks.rend())
        return *found;
    if (m_tracks.size() == limit::RunsInFile)
        throw ReadRefused(Message("limit/runs").with("most", limit::RunsInFile));
    return m_tracks.emplace_back(Track{.key = m_key});
}

MetricId RunSplitter::metricOf(Track& track, FieldId field) const
{
    if (field >= track.metrics.size())
        track.metrics.resize(m_plan.size());
    if (!track.metrics[field]) {
        const FieldMeaning& meaning = m_plan.meaning(field);
        track.metrics[field] = track.assembler.metric(meaning.metric, m_plan.name(field), m_plan.averaging(field));
        if (meaning.metric == metric::MemoryMib)
            track.assembler.setMemoryKind(meaning.memoryKind);
    }
    return *track.metrics[field];
}

std::vector<std::pair<std::vector<double>, Run>> RunSplitter::finish() const
{
    std::vector<std::pair<std::vector<double>, Run>> runs;
    for (const Track& track : m_tracks) {
        Run run = track.assembler.snapshot();
        if (std::ranges::all_of(run.metrics, [](const auto& entry) { return entry.second.empty(); }))
            continue;
        m_plan.describe(run);
        track.stepless.reportTo(run);
        runs.emplace_back(track.key, std::move(run));
    }
    // A label that changes while the steps go on marks a stage of one run, such as another optimizer.
    const auto overlap = [](const auto& earlier, const auto& later) {
        const Series* before = earlier.second.series(metric::Loss);
        const Series* after = later.second.series(metric::Loss);
        return !before || !after || after->steps.front() <= before->steps.back();
    };
    if (runs.size() < 2 || std::ranges::adjacent_find(runs, overlap) != runs.end())
        return runs;
    Run whole = combineLaunches(mapped(runs, [](auto& stage) { return std::move(stage.second); }));
    whole.resumeSteps.clear();
    runs.clear();
    runs.emplace_back(std::vector<double>(), std::move(whole));
    return runs;
}

} // namespace lockstep
