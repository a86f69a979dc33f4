#include "models/readers/formats/text/Meanings.h"

#include "models/readers/formats/text/Lexer.h"

#include <cmath>

namespace lockstep {
namespace {

using Role = FieldMeaning::Role;

constexpr int DialectScore = 1000;
constexpr int ProgressScore = 40;
constexpr int OddCounterScore = 15;

const FieldRule* ruleFor(const LineField& field, const Dialect* dialect, const LineRule* line)
{
    const std::string name = normalName(field.name);
    for (const FieldRules* rules : {line ? &line->fields : nullptr, dialect ? &dialect->fields : nullptr}) {
        if (rules && rules->contains(name))
            return &rules->at(name);
    }
    return nullptr;
}

FieldMeaning meaningOfBareNumber(const LineField& field, const FieldTrend& trend)
{
    // Ranks cycle from 0. A step rises, though perhaps only within an epoch.
    const bool mayBeRank = field.name == LabelField && trend.lowest == 0;
    if (trend.onlyRises() || (!mayBeRank && trend.rises > 2 * trend.falls + 1))
        return {.role = Role::Counter, .score = UnnamedCounterScore};
    return {.role = field.name == LabelField ? Role::Rank : Role::Ignored, .score = DialectScore};
}

// How a number is written can rule out what its name suggests.
FieldMeaning checkedByForm(FieldMeaning meaning, const LineField& field)
{
    const bool isMemory = meaning.metric == metric::MemoryMib;
    const bool isTime = meaning.metric == metric::StepTimeMs;
    const bool isCount =
        meaning.metric == metric::Loss && field.kind == marker::Integer && meaning.score <= VagueLossScore;
    if (isCount || ((isMemory || isTime) && field.unit == "%"))
        return {.metric = field.name};
    if (!isMemory && (field.unit == "M" || field.unit == "B"))
        meaning.factor *= field.unit == "M" ? 1e6 : 1e9;
    return meaning;
}

FieldMeaning meaningByName(const LineField& field, const FieldTrend& trend)
{
    if (field.name == BracketedField && !trend.onlyRises())
        return {.role = Role::Ignored};
    if (field.name == LabelField || field.name == FirstField || field.name == BracketedField)
        return meaningOfBareNumber(field, trend);
    const FieldMeaning meaning = field.name == ProgressField
                                     ? FieldMeaning{.role = Role::Counter, .score = ProgressScore}
                                     : meaningOf(field.name, field.unit);
    const bool countsUp =
        field.kind == marker::Integer && field.totalToken != LineField::None && trend.rises > trend.falls;
    if (meaning.role == Role::Metric && meaning.score == 0 && countsUp && !isEvaluation(field.name))
        return {.role = Role::Counter, .score = OddCounterScore};
    if (meaning.role == Role::Counter && (trend.isConstant() || !trend.isWhole))
        return {.role = Role::Ignored};
    if (meaning.role == Role::Rank && !trend.isWhole)
        return {.metric = field.name};
    return checkedByValues(field.name, checkedByForm(meaning, field), trend);
}

/// A `total` that is the sum of the losses beside it is the loss.
void markTotalLoss(std::vector<KnownField>& fields)
{
    constexpr double Rounding = 0.02;
    double sum = 0;
    int terms = 0;
    for (const KnownField& known : fields) {
        sum += known.is(metric::Loss) ? known.trend->last : 0;
        terms += known.is(metric::Loss) ? 1 : 0;
    }
    for (KnownField& known : fields) {
        if (terms > 1 && !known.rule && known.meaning.score == 0
            && metric::hasWord(known.field->name, {"total", "tot", "sum", "all"})
            && std::abs(known.trend->last - sum) < Rounding * std::abs(sum))
            known.meaning = meaningOf("total loss");
    }
}

/// In `[2/9] 1300)`, an `i/N` that stands still while the bare number rises is the epoch.
void markBareEpoch(std::vector<KnownField>& fields, const KnownField* bare)
{
    for (KnownField& known : fields) {
        if (bare && bare->meaning.role == Role::Counter && known.field->name == ProgressField && !known.rule
            && 2 * (known.trend->rises + known.trend->falls) < bare->trend->rises)
            known.meaning = {.role = Role::Epoch, .score = ProgressScore};
    }
}

/// With one record an epoch, `epoch 3 batch 20/24` has a counter that stands still, and yet tells the step.
void markStillCounter(std::vector<KnownField>& fields, const RecordTemplate& of)
{
    const auto countsEpochs = [](const KnownField& known) {
        return known.meaning.role == Role::Epoch && known.trend->isWhole && known.trend->rises > known.trend->falls;
    };
    const auto counts = [](const KnownField& known) { return known.meaning.role == Role::Counter; };
    if (of.part.line.countsEvaluation || of.part.line.isBar || std::ranges::none_of(fields, countsEpochs)
        || std::ranges::any_of(fields, counts))
        return;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        // One at the epoch's end says no more than the epoch does.
        if (fields[i].isStillCounter() && fields[i].trend->highest + 1 < of.totalTrends[i].lowest)
            fields[i].meaning = {.role = Role::Counter, .score = ProgressScore};
    }
}

} // namespace

bool KnownField::isStillCounter() const
{
    return !rule && meaning.role == Role::Ignored && field->totalToken != LineField::None && trend->isConstant()
           && (field->name == ProgressField || meaningOf(field->name).role == Role::Counter);
}

DescribedField KnownField::described() const
{
    return {.name = field->name,
            .meaning = meaning,
            .trend = *trend,
            .isStated = rule != nullptr,
            .hasComma = field->kind == marker::Grouped};
}

FieldMeaning meaningByRule(const LineField& field, const FieldRule& rule)
{
    if (rule.is == "own")
        return {.metric = field.name};
    if (rule.is == "step" || rule.is == "epoch" || rule.is == "ignored")
        return {.role = rule.is == "step"    ? Role::Counter
                        : rule.is == "epoch" ? Role::Epoch
                                             : Role::Ignored,
                .score = DialectScore};

    const std::string unit = rule.unit.empty() ? field.name + ' ' + field.unit : rule.unit;
    const FieldMeaning bySpelling =
        meaningOf(rule.unit.empty() ? field.name : "speed", rule.unit.empty() ? field.unit : rule.unit);
    const double unstated = rule.is == metric::StepTimeMs ? 1000 : 1;
    FieldMeaning meaning{.metric = rule.is,
                         .factor = rule.factor.value_or(unitFactor(rule.is, unit).value_or(unstated)),
                         .reciprocal = rule.is == metric::StepTimeMs && bySpelling.reciprocal,
                         .memoryKind = rule.memory.value_or(MemoryKind::Unstated),
                         .score = DialectScore};
    meaning.score -= rule.is == metric::MemoryMib ? static_cast<int>(meaning.memoryKind) : 0;
    return meaning;
}

TemplateMeanings::TemplateMeanings(const RecordTemplate& of, const Dialect* dialect)
    : recordTemplate(&of)
    , rule(of.ruleOf(dialect))
{
    for (std::size_t i = 0; i < of.fields().size(); ++i) {
        const LineField& field = of.fields()[i];
        const FieldRule* fieldRule = ruleFor(field, dialect, rule);
        fields.push_back({&field, &of.trends[i], fieldRule,
                          fieldRule ? meaningByRule(field, *fieldRule) : meaningByName(field, of.trends[i])});
    }
    markTotalLoss(fields);
    markStillCounter(fields, of);
    markBareEpoch(fields, named(BracketedField));
    for (const KnownField& known : fields) {
        const Role role = known.meaning.role;
        const KnownField** best = role == Role::Counter    ? &step
                                  : role == Role::Epoch    ? &epoch
                                  : role == Role::Rank     ? &rank
                                  : known.is(metric::Loss) ? &loss
                                                           : nullptr;
        if (best && (!*best || known.meaning.score > (*best)->meaning.score))
            *best = &known;
    }
    if (step && step->field->name != LabelField && named(LabelField))
        rank = named(LabelField);
}

const KnownField* TemplateMeanings::named(std::string_view name) const
{
    const auto found = std::ranges::find_if(fields, [&](const KnownField& known) { return known.field->name == name; });
    return found == fields.end() ? nullptr : &*found;
}

} // namespace lockstep
