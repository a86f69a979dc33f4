#include "app/cli/JsonValues.h"

#include "models/analysis/outputs/OutputCause.h"

#include <algorithm>
#include <array>

namespace lockstep {
namespace {

// Each list is in the order of its enumeration.
constexpr std::array Statuses{"identical",       "single", "logprobs-differ", "tokens-differ", "incomplete",
                              "logprobs-beyond", "cut",    "diverged"};
constexpr std::array Kinds{"cut", "near-tie", "stopped", "unexplained", "fault"};

Json choiceJson(const TokenChoice& choice)
{
    Json json;
    json["token_id"] = choice.token ? orNull(choice.token->id) : Json();
    json["token_text"] = choice.token ? orNull(choice.token->text) : Json();
    json["logprob"] = numberJson(choice.logprob);
    json["top_k"] = choice.topCount;
    json["top2_gap"] = numberJson(choice.topGap);
    json["other_in_top_k"] = orNull(choice.hasOtherInTop);
    json["gap_to_other"] = numberJson(choice.gapToOther);
    return json;
}

Json divergenceJson(const Divergence* divergence)
{
    if (!divergence)
        return {};
    Json json;
    json["char"] = divergence->character;
    json["token"] = orNull(divergence->token);
    json["kind"] = nameOf(Kinds, divergence->kind);
    json["max_logprob_delta_before"] = divergence->deltaBefore ? numberJson(divergence->deltaBefore->size) : Json();
    if (divergence->token) {
        json["reference"] = choiceJson(divergence->reference);
        json["other"] = choiceJson(divergence->other);
    }
    return json;
}

Json answerJson(const OutputComparison& comparison, const AnswerVariant& variant)
{
    Json requests = Json::object();
    for (const ResponseRef ref : variant.responses)
        requests[comparison.sets[ref.set].run->name].push_back(comparison.view(ref).response->request);
    Json json;
    json["text"] = comparison.text(variant);
    json["count"] = variant.responses.size();
    json["requests"] = std::move(requests);
    json["divergence"] = divergenceJson(variant.divergence.get());
    return json;
}

Json promptJson(const OutputComparison& comparison, const PromptResult& prompt)
{
    Json json;
    json["id"] = prompt.id;
    json["prompt"] = prompt.text.empty() ? Json() : Json(prompt.text);
    json["verdict"] = verdictJson(prompt.verdict);
    json["status"] = nameOf(Statuses, prompt.status);
    json["responses"] = prompt.responses;
    json["failed"] = prompt.failed.size();
    json["distinct"] = prompt.variants.size();
    for (const PromptInSet& inSet : prompt.perSet) {
        json["distinct_per_set"][comparison.sets[inSet.set].run->name] = inSet.distinct;
        json["responses_per_set"][comparison.sets[inSet.set].run->name] = inSet.responses;
    }
    json["exact_match_rate"] = numberJson(prompt.matchRate);
    json["first_divergence"] = divergenceJson(prompt.firstDivergence());
    json["max_logprob_delta"] = prompt.spread ? numberJson(prompt.spread->delta.size) : Json();
    json["max_logprob_delta_token"] = prompt.spread ? Json(prompt.spread->delta.token) : Json();
    Json answers = arrayOf(prompt.variants, std::bind_front(answerJson, std::cref(comparison)));
    Json failures = arrayOf(prompt.failed, [&](ResponseRef ref) -> Json {
        const ResponseView view = comparison.view(ref);
        return {{"set", comparison.sets[ref.set].run->name},
                {"request", view.response->request},
                {"line", view.response->position.line},
                {"error", view.answer().text}};
    });
    // An ordered object copies its members whenever it grows, so the large ones go in last.
    json["failures"] = json["answers"] = nullptr;
    json["failures"] = std::move(failures);
    json["answers"] = std::move(answers);
    return json;
}

void addTotals(const OutputTotals& totals, Json& json)
{
    json["responses"] = totals.responses;
    json["failed"] = totals.failed;
    json["prompt_count"] = totals.prompts;
    json["repeated_prompts"] = totals.repeatedPrompts;
    json["differing_prompts"] = totals.differingPrompts;
    json["distinct"] = totals.distinct;
    json["exact_match_rate"] = numberJson(totals.matchRate);
    json["max_logprob_delta"] = numberJson(totals.maxLogprobDelta);
}

} // namespace

Json outputSetJson(const OutputFile& set)
{
    const OutputSet& outputs = *set.outputs;
    const auto failed = std::ranges::count_if(outputs.responses, &OutputResponse::failed);
    Json json = itemJson(set);
    json["responses"] = std::ssize(outputs.responses) - failed;
    json["failed"] = failed;
    json["unreadable"] = outputs.unreadable;
    json["index_gaps"] = outputs.hasIndexGaps;
    json["findings"] = findingsJson(set.findings, set);
    addConfig(set.config, json);
    return json;
}

Json outputsJson(const OutputComparison& comparison, Json json)
{
    json["cause"] = causeJson(causeOf(comparison), {});
    json["abs"] = numberJson(comparison.options.logprobTolerance);
    json["pair_by_position"] = comparison.options.pairByPosition;
    addTotals(comparison.totals, json);
    json["findings"] = findingsJson(comparison.totals.findings, {});
    json["sets"] = Json::array();
    for (const OutputSetResult& set : comparison.sets) {
        Json& row = json["sets"].emplace_back(outputSetJson(*set.run));
        row["verdict"] = verdictJson(set.totals.verdict);
        addTotals(set.totals, row);
        const Json reasons = findingsJson(set.totals.findings, *set.run);
        row["findings"].insert(row["findings"].begin(), reasons.begin(), reasons.end());
    }
    json["partings"]["unit"] = comparison.divergences.inTokens ? "token" : "char";
    json["partings"]["bin_width"] = comparison.divergences.binWidth;
    json["partings"]["counts"] = comparison.divergences.counts;
    json["skipped"] = Json::array();
    json["prompts"] = arrayOf(comparison.prompts, std::bind_front(promptJson, std::cref(comparison)));
    return json;
}

} // namespace lockstep
