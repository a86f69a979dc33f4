#include "models/readers/records/FieldPlan.h"

#include "models/readers/inference/Doubts.h"
#include "models/run/Ranges.h"

#include <algorithm>

namespace lockstep {
namespace {

using Role = FieldMeaning::Role;

// Where nothing is called a loss, columns called "train" and "val" are the two losses.
bool takePhasesAsLosses(std::span<DescribedField> fields)
{
    const auto plainName = [](const DescribedField& field) { return normalName(field.name); };
    const auto named = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::find_first_of(fields, words, {}, plainName);
    };
    const auto training = named({"train", "training"});
    const auto evaluation = named({"val", "valid", "validation", "eval", "dev", "test"});
    if (training == fields.end() || std::ranges::any_of(fields, metric::isLoss, plainName))
        return false;
    training->meaning = {.metric = metric::Loss, .score = SureLossScore};
    if (evaluation != fields.end())
        evaluation->meaning = {.metric = metric::EvalLoss};
    return true;
}

/// Rows that fill the same columns are of one kind. They have one axis, so a field's values count over all of them.
std::vector<RecordKind> kindsOf(std::span<const HeldRecord> sample, std::span<const DescribedField> fields)
{
    std::vector<RecordKind> kinds;
    std::map<std::vector<FieldId>, std::size_t> places;
    std::vector<FieldId> filled;
    for (const HeldRecord& record : sample) {
        filled.clear();
        for (const auto& [field, value] : record.values) {
            if (field == FieldPlan::GivenStep + 1 || fields[field].meaning.counts() || fields[field].is(metric::Loss))
                filled.push_back(field);
        }
        std::ranges::sort(filled);
        const auto [place, isNew] = places.try_emplace(filled, kinds.size());
        if (isNew)
            kinds.emplace_back().fields = mapped(filled, [&](FieldId field) { return fields[field]; });
        ++kinds[place->second].count;
    }
    return kinds;
}

} // namespace

FieldPlan::FieldPlan(std::string container, const KnownLayout* layout)
    : m_container(std::move(container))
    , m_layout(layout)
{
}

FieldId FieldPlan::add(std::string name, std::string unit, bool isLabel)
{
    const auto field = static_cast<FieldId>(m_names.size());
    m_names.push_back(std::move(name));
    m_units.push_back(std::move(unit));
    m_isLabel.push_back(isLabel);
    if (!m_meanings.empty()) {
        FieldMeaning meaning = suggestedMeaning(field);
        if (meaning.role != Role::Ignored && (meaning.role != Role::Metric || fieldOf(meaning.metric)))
            meaning =
                fieldOf(m_names.back()) ? FieldMeaning{.role = Role::Ignored} : FieldMeaning{.metric = m_names.back()};
        m_meanings.push_back(std::move(meaning));
    }
    return field;
}

void FieldPlan::decide(std::span<const HeldRecord> sample)
{
    m_isStepGiven =
        std::ranges::any_of(sample, [](const HeldRecord& record) { return record.valueOf(GivenStep).has_value(); });
    if (!m_layout)
        m_layout = layoutWith(m_container, m_names);
    for (FieldId field = 1; m_layout && field < size(); ++field) {
        if (normalName(m_names[field]) != m_layout->plannedStepsField)
            continue;
        for (const HeldRecord& record : sample)
            m_plannedLastStep = record.valueOf(field) ? record.valueOf(field) : m_plannedLastStep;
    }

    std::vector<DescribedField> fields = describeFields(sample);
    m_lossIsAssumed = takePhasesAsLosses(fields);
    CurveChoice curve = chooseCurve(kindsOf(sample, fields), RecordForm::Rows);
    const std::string step = curve.best ? curve.best->step : "";
    const bool areEpochs = step.empty() && std::ranges::any_of(fields, [](const DescribedField& field) {
                               return field.meaning.role == Role::Epoch;
                           });
    m_findings.clear();
    for (DescribedField& field : fields) {
        // A row for each epoch has the epoch's time.
        const bool timesEpoch =
            areEpochs && field.is(metric::StepTimeMs) && !field.isStated
            && ((field.meaning.unitIsAssumed && field.meaning.score <= VagueTimeScore) || field.trend.accumulates());
        if (field.name == step && !step.empty() && field.meaning.role != Role::Counter) {
            field.meaning = {.role = Role::Counter};
            m_findings.push_back(
                Finding{Message("assumed-step/first-column").with("name", step)}.on(Topic::AssumedSteps));
        } else if (timesEpoch || (field.meaning.role == Role::Counter && field.name != step)) {
            field.meaning = {.metric = field.name};
        }
    }
    m_choice = chooseFields(std::move(fields), std::move(curve));
    m_meanings = m_choice.meanings;
}

std::vector<DescribedField> FieldPlan::describeFields(std::span<const HeldRecord> sample) const
{
    std::vector<DescribedField> fields(size());
    std::vector<bool> hasValue(size());
    for (const HeldRecord& record : sample) {
        for (const auto& [field, value] : record.values) {
            hasValue[field] = true;
            fields[field].trend.add(&value, 1, 1);
        }
    }
    fields[GivenStep].name = m_names[GivenStep];
    fields[GivenStep].meaning = {.role = m_isStepGiven ? Role::Counter : Role::Ignored};
    fields[GivenStep].isStated = true;
    for (FieldId id = 1; id < size(); ++id) {
        DescribedField& field = fields[id];
        field.name = m_names[id];
        field.meaning = checkedByValues(field.name, suggestedMeaning(id), field.trend);
        field.isStated = layoutField(id) || field.name == metric::StepTimeMs;
        // An empty column may fill later, but must not take the place of one that has values now.
        if (!hasValue[id] && field.meaning.role != Role::Metric)
            field.meaning.role = Role::Ignored;
        else if (!hasValue[id])
            field.meaning.score = std::min(field.meaning.score, 1);
    }
    return fields;
}

const KnownLayout::Field* FieldPlan::layoutField(FieldId field) const
{
    return m_layout ? lookUp(m_layout->fields, normalName(m_names[field])) : nullptr;
}

FieldMeaning FieldPlan::suggestedMeaning(FieldId field) const
{
    if (m_isLabel[field])
        return {.role = Role::Ignored};
    if (const KnownLayout::Field* known = layoutField(field); known && known->meaning)
        return *known->meaning;
    FieldMeaning meaning = meaningOf(m_names[field], m_units[field]);
    // An AverageMeter has a `val`, its last value, and an `avg`.
    const std::string& name = m_names[field];
    const bool isLastValue = meaning.metric == metric::EvalLoss && name.ends_with("_val")
                             && std::ranges::count(m_names, name.substr(0, name.size() - 3) + "avg") > 0;
    if (isLastValue || (m_isStepGiven && meaning.role != Role::Metric))
        return {.metric = m_names[field]};
    return meaning;
}

Averaging FieldPlan::averaging(FieldId field) const
{
    if (m_layout && m_meanings[field].metric == metric::Loss)
        return m_layout->lossAveraging;
    const KnownLayout::Field* known = layoutField(field);
    return known ? known->averaging : Averaging{};
}

std::optional<FieldId> FieldPlan::fieldOf(Role role) const
{
    const auto found = std::ranges::find(m_meanings, role, &FieldMeaning::role);
    return found == m_meanings.end() ? std::nullopt : std::optional<FieldId>(found - m_meanings.begin());
}

std::optional<FieldId> FieldPlan::fieldOf(std::string_view metricName) const
{
    const auto found = std::ranges::find_if(m_meanings, [&](const FieldMeaning& meaning) {
        return meaning.role == Role::Metric && meaning.metric == metricName;
    });
    return found == m_meanings.end() ? std::nullopt : std::optional<FieldId>(found - m_meanings.begin());
}

bool FieldPlan::describesTraining() const
{
    return m_layout || fieldOf(Role::Counter) || fieldOf(Role::Epoch) || fieldOf(metric::Loss)
           || fieldOf(metric::EvalLoss);
}

void FieldPlan::describe(Run& run) const
{
    run.format = m_layout ? m_layout->name : m_container;
    run.stepOrigin = m_layout ? m_layout->stepOrigin : std::nullopt;
    run.plannedLastStep = m_plannedLastStep;
    run.findings.insert(run.findings.end(), m_findings.begin(), m_findings.end());
    if (m_lossIsAssumed)
        addDoubt(run, {Doubt::About::Loss, Message("assumed-loss/unnamed")});
    checkReading(run, m_choice);
}

} // namespace lockstep
