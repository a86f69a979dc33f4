#include "models/readers/inference/FieldChoice.h"

#include "models/readers/inference/Weights.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace lockstep {
namespace {

std::string claimOf(const FieldMeaning& meaning)
{
    return meaning.role == FieldMeaning::Role::Metric ? meaning.metric
                                                      : "\n" + std::to_string(static_cast<int>(meaning.role));
}

double scoreOf(const DescribedField& field, const std::optional<CurveReading>& curve)
{
    if (curve && (field.name == curve->loss || field.name == curve->step) && !field.isOnOtherLines)
        return HUGE_VAL;
    // A time that is worked out from a total is the poorer for its rounding.
    const bool isTotal = field.is(metric::StepTimeMs) && !field.meaning.reciprocal && field.trend.accumulates();
    return field.meaning.score + (field.isOnOtherLines ? weight("field", "onOtherLines") : 0)
           + (isTotal ? weight("field", "growingTime") : 0);
}

} // namespace

const DescribedField* FieldChoice::fieldFor(std::string_view metric) const
{
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (meanings[i].metric == metric && fields[i].is(metric))
            return &fields[i];
    }
    return nullptr;
}

FieldChoice chooseFields(std::vector<DescribedField> fields, CurveChoice curve)
{
    std::map<std::string, std::size_t> winners;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const auto [winner, isFirst] = winners.try_emplace(claimOf(fields[i].meaning), i);
        if (!isFirst && scoreOf(fields[i], curve.best) > scoreOf(fields[winner->second], curve.best))
            winner->second = i;
    }

    FieldChoice choice{std::move(curve)};
    std::set<std::string> ownNames;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const DescribedField& field = fields[i];
        FieldMeaning& meaning = choice.meanings.emplace_back(field.meaning);
        const DescribedField& winner = fields[winners[claimOf(meaning)]];
        if (&winner == &field || meaning.role == FieldMeaning::Role::Ignored)
            continue;
        if (field.is(metric::Loss) && (winner.meaning.score < SureLossScore || winner.meaning.score == meaning.score))
            choice.rivalLosses.push_back(i);
        meaning = {.metric = field.name};
        for (int copy = 2; winners.contains(meaning.metric) || !ownNames.insert(meaning.metric).second; ++copy)
            meaning.metric = field.name + " (" + std::to_string(copy) + ")";
    }
    std::ranges::stable_sort(choice.rivalLosses, std::greater(),
                             [&](std::size_t i) { return fields[i].meaning.score; });
    choice.fields = std::move(fields);
    return choice;
}

} // namespace lockstep
