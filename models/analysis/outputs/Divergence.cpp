#include "models/analysis/outputs/Divergence.h"

#include "models/run/Characters.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

using Kind = Divergence::Kind;

std::optional<bool> isSameToken(const OutputToken& a, const OutputToken& b)
{
    if (a.id && b.id)
        return a.id == b.id;
    return a.text && b.text ? std::optional(a.text == b.text) : std::nullopt;
}

TokenChoice choiceAt(ResponseView side, const OutputToken* rival, std::size_t position)
{
    const auto top = side.answer().topAt(position);
    TokenChoice choice{.logprob = side.logprob(position), .topCount = top.size()};
    if (const OutputToken* own = side.token(position))
        choice.token = *own;
    if (top.size() >= 2)
        choice.topGap = static_cast<double>(top[0].logprob) - top[1].logprob;
    for (const TopToken& candidate : rival ? top : top.first(0)) {
        const auto isRival = isSameToken(side.set->vocabulary[candidate.token], *rival);
        if (isRival)
            choice.hasOtherInTop = isRival;
        if (isRival == true) {
            if (choice.logprob)
                choice.gapToOther = static_cast<double>(static_cast<float>(*choice.logprob)) - candidate.logprob;
            break;
        }
    }
    return choice;
}

bool showsFault(const TokenChoice& choice, std::span<const TopToken> top)
{
    constexpr double Limit = NearTieGap + 1e-4;
    if (choice.logprob && std::isnan(*choice.logprob))
        return true;
    if (choice.gapToOther)
        return std::abs(*choice.gapToOther) > Limit;
    // A token outside the top-k is at most as likely as the last one in it.
    return choice.hasOtherInTop == false && choice.logprob && *choice.logprob - top.back().logprob > Limit;
}

std::optional<LogprobDelta> largestDelta(ResponseView a, ResponseView b, std::size_t end)
{
    std::optional<LogprobDelta> largest;
    for (std::size_t position = 0; position < end; ++position) {
        const auto first = a.logprob(position);
        const auto second = b.logprob(position);
        if (!first || !second || (std::isnan(*first) && std::isnan(*second)))
            continue;
        const double delta = std::abs(*first - *second);
        const double size = std::isnan(delta) ? std::numeric_limits<double>::infinity() : delta;
        if (!largest || size > largest->size)
            largest = {size, position};
    }
    return largest;
}

// The length limit may fall inside a character, whose first bytes are then printed as U+FFFD.
bool isCutFrom(ResponseView shorter, ResponseView longer, std::size_t sharedBytes)
{
    std::string_view rest = std::string_view(shorter.answer().text).substr(sharedBytes);
    while (rest.starts_with("\xEF\xBF\xBD"))
        rest.remove_prefix(3);
    return shorter.response->finish == Finish::Length && rest.empty() && longer.answer().text.size() > sharedBytes;
}

} // namespace

const OutputToken* ResponseView::token(std::size_t position) const
{
    const auto& tokens = answer().tokens;
    return position < tokens.size() ? &set->vocabulary[tokens[position]] : nullptr;
}

std::optional<double> ResponseView::logprob(std::size_t position) const
{
    const auto& logprobs = answer().logprobs;
    return position < logprobs.size() && logprobs[position] != NoLogprob ? std::optional(logprobs[position])
                                                                         : std::nullopt;
}

std::optional<std::size_t> sharedTokens(ResponseView reference, ResponseView other)
{
    const auto& first = reference.answer().tokens;
    const auto& second = other.answer().tokens;
    if (first.empty() || second.empty())
        return {};
    std::size_t shared = 0;
    for (; shared < std::min(first.size(), second.size()); ++shared) {
        if (reference.set == other.set && first[shared] == second[shared])
            continue;
        const auto isSame =
            isSameToken(reference.set->vocabulary[first[shared]], other.set->vocabulary[second[shared]]);
        if (isSame != true)
            return isSame ? std::optional(shared) : std::nullopt;
    }
    return shared;
}

Divergence findDivergence(ResponseView reference, ResponseView other)
{
    const Answer& first = reference.answer();
    const Answer& second = other.answer();
    Divergence found;
    const std::size_t sameBytes = std::ranges::mismatch(first.text, second.text).in1 - first.text.begin();
    found.byte = leadingCharacters(first.text, sameBytes).size();
    found.character = found.byte - std::ranges::count_if(std::span(first.text).first(found.byte), continuesCharacter);
    if (found.byte == std::min(first.text.size(), second.text.size()))
        found.kind = Kind::Stopped;

    bool tokensPart = false;
    if (const auto shared = sharedTokens(reference, other)) {
        found.deltaBefore = largestDelta(reference, other, *shared);
        // Equal tokens with unequal texts point to the detokenizer, not to a token.
        if (*shared < std::max(first.tokens.size(), second.tokens.size())) {
            found.token = shared;
            found.reference = choiceAt(reference, other.token(*shared), *shared);
            found.other = choiceAt(other, reference.token(*shared), *shared);
            tokensPart = found.reference.token && found.other.token;
        }
    }
    if (!tokensPart && (isCutFrom(reference, other, found.byte) || isCutFrom(other, reference, found.byte))) {
        found.kind = Kind::Cut;
    } else if (tokensPart) {
        if (showsFault(found.reference, first.topAt(*found.token))
            || showsFault(found.other, second.topAt(*found.token))
            || (found.deltaBefore && found.deltaBefore->size > FaultyDelta))
            found.kind = Kind::Fault;
        else if (found.reference.gapToOther || found.other.gapToOther)
            found.kind = Kind::NearTie;
    }
    return found;
}

std::size_t sharedLogprobs(ResponseView reference, ResponseView other)
{
    const std::size_t both = std::min(reference.answer().logprobs.size(), other.answer().logprobs.size());
    const bool isSameText = reference.answer().text == other.answer().text;
    return std::min(both, sharedTokens(reference, other).value_or(isSameText ? both : 0));
}

} // namespace lockstep
