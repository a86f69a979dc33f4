#include "models/readers/records/FieldPlan.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

using Role = FieldMeaning::Role;

// A column called "time" is often the time since the start, which never falls and grows many times over.
bool isClock(std::span<const HeldRecord> sample, FieldId field)
{
    std::vector<double> values;
    for (const HeldRecord& record : sample) {
        if (const auto value = record.valueOf(field))
            values.push_back(*value);
    }
    constexpr double SecondsSince1970 = 1e9;
    if (!values.empty() && values.front() > SecondsSince1970)
        return true;
    if (values.size() < 4)
        return false;
    std::size_t rises = 0;
    for (std::size_t index = 1; index < values.size(); ++index)
        rises += values[index] > values[index - 1] ? 1 : 0;
    return values.size() < 10 ? rises == values.size() - 1 && values.back() > 2 * values.front()
                              : rises >= (values.size() - 1) * 9 / 10;
}

bool mostlyAccompanies(std::span<const HeldRecord> sample, FieldId field, FieldId other)
{
    std::size_t with = 0;
    std::size_t without = 0;
    for (const HeldRecord& record : sample) {
        if (record.valueOf(other))
            ++(record.valueOf(field) ? with : without);
    }
    return with >= without;
}

// Where nothing is called a loss, columns called "train" and "val" are the two losses.
bool takePhasesAsLosses(std::span<const std::string> names, std::span<FieldMeaning> meanings)
{
    const auto named = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::find_first_of(names, words, {}, normalName) - names.begin();
    };
    const auto training = named({"train", "training"});
    const auto evaluation = named({"val", "valid", "validation", "eval", "dev", "test"});
    const auto isCalledLoss = [](const std::string& name) { return metric::isLoss(normalName(name)); };
    if (training == std::ssize(names) || std::ranges::any_of(names, isCalledLoss))
        return false;
    meanings[training] = {.metric = metric::Loss, .score = meanings[training].score};
    if (evaluation < std::ssize(names))
        meanings[evaluation] = {.metric = metric::EvalLoss};
    return true;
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
    std::vector<bool> hasValue(size());
    for (const HeldRecord& record : sample) {
        for (const FieldValue& value : record.values)
            hasValue[value.field] = true;
    }
    m_isStepGiven = hasValue[GivenStep];
    if (!m_layout)
        m_layout = layoutWith(m_container, m_names);

    std::vector<FieldMeaning> suggested{{.role = m_isStepGiven ? Role::Counter : Role::Ignored}};
    for (FieldId field = 1; field < size(); ++field) {
        FieldMeaning& meaning = suggested.emplace_back(suggestedMeaning(field));
        // An empty column may fill later, but must not take the place of one that has values now.
        if (!hasValue[field] && meaning.role != Role::Metric)
            meaning.role = Role::Ignored;
        else if (!hasValue[field])
            meaning.score = std::min(meaning.score, 1);
        if (m_layout && normalName(m_names[field]) == m_layout->plannedStepsField) {
            for (const HeldRecord& record : sample)
                m_plannedLastStep = record.valueOf(field) ? record.valueOf(field) : m_plannedLastStep;
        }
    }
    const bool lossIsAssumed = takePhasesAsLosses(m_names, suggested);
    for (std::size_t attempt = 0; attempt < size(); ++attempt) {
        FieldChoice choice = chooseFields(m_names, suggested);
        m_meanings = std::move(choice.fields);
        m_findings = std::move(choice.findings);
        const auto refuted = refutedField(sample);
        if (!refuted)
            break;
        suggested[*refuted] = {.metric = m_names[*refuted]};
    }
    if (lossIsAssumed)
        m_findings.push_back({Message("assumed-loss/unnamed")});
    noteAssumedUnits(hasValue);
    assumeStep(sample);
}

// Tokens or episodes in the first column place a value better than its row's number does.
void FieldPlan::assumeStep(std::span<const HeldRecord> sample)
{
    constexpr FieldId First = GivenStep + 1;
    if (fieldOf(Role::Counter) || fieldOf(Role::Epoch) || !fieldOf(metric::Loss) || sample.size() < 3
        || meaningOf(m_names[First]).score > 0 || m_meanings[First].role != Role::Metric
        || normalName(m_names[First]).find("time") != std::string::npos)
        return;
    double previous = -1;
    for (const HeldRecord& record : sample) {
        const auto value = record.valueOf(First);
        if (!value || *value <= previous || *value != std::trunc(*value))
            return;
        previous = *value;
    }
    m_meanings[First] = {.role = Role::Counter};
    m_findings.push_back({Message("assumed-step/first-column").with("name", m_names[First])});
}

void FieldPlan::noteAssumedUnits(const std::vector<bool>& hasValue)
{
    for (FieldId field = 1; field < size(); ++field) {
        const FieldMeaning& meaning = m_meanings[field];
        if (!meaning.unitIsAssumed || !hasValue[field])
            continue;
        m_findings.push_back({meaning.metric == metric::StepTimeMs
                                  ? Message("guess/time").with("name", m_names[field]).with("unit", "s")
                                  : Message("guess/memory").with("name", m_names[field]).with("unit", "MiB")});
    }
}

std::optional<FieldId> FieldPlan::refutedField(std::span<const HeldRecord> sample) const
{
    const auto step = fieldOf(Role::Counter);
    const auto loss = fieldOf(metric::Loss);
    if (step && loss && !m_isStepGiven && !mostlyAccompanies(sample, *step, *loss))
        return step;
    const auto time = fieldOf(metric::StepTimeMs);
    if (!time || layoutField(*time) || m_names[*time] == metric::StepTimeMs)
        return std::nullopt;
    // A row for each epoch has the epoch's time.
    const bool isOfEpoch = !step && fieldOf(Role::Epoch) && m_meanings[*time].unitIsAssumed;
    if (isOfEpoch || isClock(sample, *time))
        return time;
    return std::nullopt;
}

const KnownLayout::Field* FieldPlan::layoutField(FieldId field) const
{
    if (!m_layout)
        return nullptr;
    const auto found = m_layout->fields.find(normalName(m_names[field]));
    return found == m_layout->fields.end() ? nullptr : &found->second;
}

FieldMeaning FieldPlan::suggestedMeaning(FieldId field) const
{
    if (m_isLabel[field])
        return {.role = Role::Ignored};
    if (const KnownLayout::Field* known = layoutField(field); known && known->meaning)
        return *known->meaning;
    FieldMeaning meaning = meaningOf(m_names[field], m_units[field]);
    if (m_isStepGiven && meaning.role != Role::Metric)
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
}

} // namespace lockstep
