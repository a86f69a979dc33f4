#include "models/analysis/outputs/PromptJudge.h"
#include "models/analysis/outputs/RivalFields.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace lockstep {
namespace {

using Kind = Divergence::Kind;

constexpr double Infinity = std::numeric_limits<double>::infinity();

/// The extremes, at each position, of the logprobs of responses that have the same tokens so far.
class LogprobRanges {
public:
    void add(const std::vector<double>& logprobs, std::size_t end, ResponseRef ref)
    {
        end = std::min(end, logprobs.size());
        m_ranges.resize(std::max(m_ranges.size(), end));
        for (std::size_t position = 0; position < end; ++position) {
            Range& range = m_ranges[position];
            const double value = logprobs[position];
            if (std::isnan(value)) {
                range.nan = ref;
            } else if (value == NoLogprob) {
                range.hasUnknown = true;
            } else {
                ++range.count;
                range.leastRef = value < range.least ? ref : range.leastRef;
                range.mostRef = value >= range.most ? ref : range.mostRef;
                range.least = std::min(range.least, value);
                range.most = std::max(range.most, value);
            }
        }
    }

    void widen(std::optional<LogprobSpread>& spread) const
    {
        for (std::size_t position = 0; position < m_ranges.size(); ++position) {
            const Range& range = m_ranges[position];
            const double size = range.nan ? Infinity : range.most - range.least;
            if (range.count + (range.nan ? 1 : 0) < 2 || (spread && size <= spread->delta.size))
                continue;
            spread = {{size, position}, range.leastRef, range.nan.value_or(range.mostRef)};
            if (std::pair(spread->second.set, spread->second.response)
                < std::pair(spread->first.set, spread->first.response))
                std::swap(spread->first, spread->second);
        }
    }

    /// Whether a placeholder stands against a number.
    bool hasHoles() const
    {
        return std::ranges::any_of(m_ranges, [](const Range& range) { return range.hasUnknown && range.count > 0; });
    }

private:
    struct Range {
        double least = Infinity;
        double most = -Infinity;
        ResponseRef leastRef;
        ResponseRef mostRef;
        std::optional<ResponseRef> nan;
        std::uint32_t count = 0;
        bool hasUnknown = false;
    };

    std::vector<Range> m_ranges;
};

/// Blanks, or the question over again.
bool saysNothing(std::string_view answer, std::string_view question)
{
    return answer.find_first_not_of(" \t\r\n") == std::string_view::npos || answer == question;
}

int richnessOf(const Answer& answer)
{
    return (answer.tokens.empty() ? 0 : 1) + (answer.logprobs.empty() ? 0 : 2) + (answer.top.empty() ? 0 : 4);
}

} // namespace

PromptJudge::PromptJudge(const OutputComparison& comparison)
    : m_comparison(comparison)
    , m_labels(labelFields(comparison))
{
    std::unordered_map<std::string_view, std::uint32_t> ids;
    for (const OutputSetResult& set : comparison.sets) {
        auto& textIds = m_textIds.emplace_back();
        for (const Answer& answer : set.run->outputs->answers)
            textIds.push_back(ids.try_emplace(answer.text, ids.size()).first->second);
    }
    m_variantOfText.resize(ids.size());
}

JudgedPrompt PromptJudge::judge(std::span<const ResponseRef> responses)
{
    JudgedPrompt judged;
    collectVariants(responses, judged);
    findDivergences(judged.result);
    measureLogprobs(judged);
    decide(judged);
    return judged;
}

void PromptJudge::collectVariants(std::span<const ResponseRef> responses, JudgedPrompt& judged)
{
    PromptResult& prompt = judged.result;
    const auto slotOf = [&](ResponseRef ref) -> std::uint32_t& {
        return m_variantOfText[m_textIds[ref.set][m_comparison.view(ref).response->answer]];
    };
    for (const ResponseRef ref : responses) {
        const ResponseView view = m_comparison.view(ref);
        if (prompt.perSet.empty() || prompt.perSet.back().set != ref.set)
            prompt.perSet.push_back({ref.set});
        PromptInSet& inSet = prompt.perSet.back();
        judged.hasIndexGaps = judged.hasIndexGaps || view.set->hasIndexGaps;
        if (view.response->failed()) {
            prompt.failed.push_back(ref);
            ++inSet.failed;
            continue;
        }
        std::uint32_t& slot = slotOf(ref);
        if (slot == 0) {
            prompt.variants.push_back({.sample = ref});
            slot = prompt.variants.size();
        }
        AnswerVariant& variant = prompt.variants[slot - 1];
        inSet.distinct += variant.responses.empty() || variant.responses.back().set != ref.set ? 1 : 0;
        ++inSet.responses;
        ++prompt.responses;
        variant.responses.push_back(ref);
        if (richnessOf(view.answer()) > richnessOf(m_comparison.view(variant.sample).answer()))
            variant.sample = ref;
    }
    for (const AnswerVariant& variant : prompt.variants) {
        slotOf(variant.sample) = 0;
        judged.mostFrequent = std::max(judged.mostFrequent, variant.responses.size());
    }
}

void PromptJudge::findDivergences(PromptResult& prompt) const
{
    std::vector<AnswerVariant>& variants = prompt.variants;
    if (variants.size() < 2)
        return;
    const std::uint32_t firstSet = variants.front().responses.front().set;
    auto reference = std::ranges::max_element(variants, {}, [&](const AnswerVariant& variant) {
        return std::ranges::count(variant.responses, firstSet, &ResponseRef::set);
    });
    // Against a cut answer, all that go on would seem to agree with each other.
    for (auto other = variants.begin(); other != variants.end(); ++other) {
        const ResponseView sample = m_comparison.view(reference->sample);
        if (sample.response->finish == Finish::Length && m_comparison.text(*other).size() > sample.answer().text.size()
            && findDivergence(sample, m_comparison.view(other->sample)).kind == Kind::Cut)
            reference = other;
    }
    std::rotate(variants.begin(), reference, reference + 1);
    std::stable_sort(variants.begin() + 1, variants.end(),
                     [](const auto& a, const auto& b) { return a.responses.size() > b.responses.size(); });

    const auto metLimit = [&](ResponseRef ref) { return m_comparison.view(ref).response->finish == Finish::Length; };
    for (std::size_t index = 1; index < variants.size(); ++index) {
        AnswerVariant& variant = variants[index];
        Divergence found = findDivergence(m_comparison.view(variants[0].sample), m_comparison.view(variant.sample));
        if (found.kind == Kind::Cut && metLimit(variant.sample) && !std::ranges::all_of(variant.responses, metLimit))
            found.kind = Kind::Stopped;
        // A real divergence tells more than a cut, even one that comes before it.
        const auto rank = [](const Divergence& d) { return std::tuple(d.kind == Kind::Cut, d.character, d.token); };
        if (!prompt.earliestVariant || rank(found) < rank(*prompt.firstDivergence()))
            prompt.earliestVariant = index;
        variant.divergence = std::make_shared<const Divergence>(std::move(found));
    }
}

void PromptJudge::measureLogprobs(JudgedPrompt& judged) const
{
    PromptResult& prompt = judged.result;
    LogprobRanges alongReference;
    bool isPartial = false;
    for (const AnswerVariant& variant : prompt.variants) {
        const bool isReference = &variant == prompt.variants.data();
        const ResponseView sample = m_comparison.view(variant.sample);
        LogprobRanges own;
        for (const ResponseRef ref : variant.responses) {
            const ResponseView view = m_comparison.view(ref);
            const Answer& answer = view.answer();
            judged.hasNan =
                judged.hasNan || std::ranges::any_of(answer.logprobs, [](double v) { return std::isnan(v); });
            if (prompt.responses < 2)
                break;
            const auto shared = sharedTokens(sample, view);
            const bool parts = shared && *shared < std::max(answer.tokens.size(), sample.answer().tokens.size());
            judged.tokensDiffer = judged.tokensDiffer || parts;
            isPartial = isPartial || parts || answer.logprobs.size() != sample.answer().logprobs.size();
            if (isReference || variant.responses.size() > 1)
                (isReference ? alongReference : own).add(answer.logprobs, shared.value_or(answer.logprobs.size()), ref);
            if (!isReference) {
                const auto withReference = sharedTokens(m_comparison.view(prompt.variants[0].sample), view);
                alongReference.add(answer.logprobs, withReference.value_or(0), ref);
            }
        }
        own.widen(prompt.spread);
    }
    alongReference.widen(prompt.spread);
    if (const auto tolerance = m_comparison.options.logprobTolerance) {
        // The slack is for decimals, such as -0.11 against -0.10, whose difference a double overstates.
        judged.isBeyondTolerance = prompt.spread && prompt.spread->delta.size > *tolerance * (1 + 1e-9);
        judged.lacksLogprobs = prompt.responses >= 2 && prompt.variants.size() == 1
                               && (isPartial || !prompt.spread || alongReference.hasHoles());
    } else if (prompt.spread && prompt.variants.size() == 1 && !judged.hasNan) {
        // A harness logs the sum over a whole continuation, whose rounding grows with it.
        const LogprobDelta& delta = prompt.spread->delta;
        const double size = std::abs(m_comparison.view(prompt.spread->first).logprob(delta.token).value_or(0));
        judged.hasFarLogprobs = delta.size > std::max(FaultyDelta, size / 4);
    }
}

void PromptJudge::decide(JudgedPrompt& judged) const
{
    PromptResult& prompt = judged.result;
    if (prompt.variants.size() == 1) {
        const ResponseView sample = m_comparison.view(prompt.variants[0].sample);
        judged.isEmpty = saysNothing(sample.answer().text, sample.set->prompts[sample.response->prompt].text);
        judged.differingField = differingRival(m_comparison, prompt.variants[0].responses, m_labels);
        const auto anyEnds = [&](Finish finish) {
            return std::ranges::any_of(prompt.variants[0].responses, [&](ResponseRef ref) {
                return m_comparison.view(ref).response->finish == finish;
            });
        };
        judged.endsOtherwise = anyEnds(Finish::Length) && anyEnds(Finish::Stop);
    }
    if (prompt.responses >= 2 && !judged.hasIndexGaps)
        prompt.matchRate = static_cast<double>(judged.mostFrequent) / static_cast<double>(prompt.responses);

    if (const Divergence* first = prompt.firstDivergence())
        prompt.status = first->kind == Kind::Cut ? PromptStatus::Cut : PromptStatus::Diverged;
    else if (judged.isBeyondTolerance)
        prompt.status = PromptStatus::LogprobsBeyond;
    else if (!prompt.failed.empty() || judged.hasNan || judged.lacksLogprobs || judged.hasFarLogprobs
             || judged.endsOtherwise || !judged.differingField.empty())
        prompt.status = PromptStatus::Incomplete;
    else if (prompt.responses < 2)
        prompt.status = PromptStatus::Single;
    else if (judged.tokensDiffer)
        prompt.status = PromptStatus::TokensDiffer;
    else
        prompt.status =
            prompt.spread && prompt.spread->delta.size > 0 ? PromptStatus::LogprobsDiffer : PromptStatus::Identical;

    const bool isOpen = prompt.status == PromptStatus::Incomplete || prompt.status == PromptStatus::Single;
    prompt.verdict = prompt.status > PromptStatus::Incomplete ? Verdict::Fail
                     : isOpen                                 ? Verdict::Inconclusive
                                                              : Verdict::Pass;
}

} // namespace lockstep
