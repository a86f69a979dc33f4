#include "models/review/study/Kinship.h"

#include "models/analysis/SameWork.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace lockstep::study {
namespace {

/// The words that could name a case, unlike `b`, `2` or `new`. A folder that holds both runs may hold anything.
Words caseWordsOf(const RunFacets& run, const RunFacets& other, Words sideWords = {})
{
    for (const std::string& level : run.folders) {
        if (run.value(level) != other.value(level))
            break;
        std::ranges::copy(run.folderWords.at(level), std::back_inserter(sideWords));
    }
    Words words = run.words;
    std::erase_if(words, [&](const std::string& word) {
        return word.size() < 2 || std::ranges::count(sideWords, word) > 0 || vocabulary().otherSide.contains(word)
               || vocabulary().likelyBaseline.contains(word);
    });
    std::ranges::sort(words);
    return words;
}

bool holdsTheOther(const Words& a, const Words& b)
{
    return std::ranges::includes(a, b) || std::ranges::includes(b, a);
}

bool areOtherModels(const Facets& a, const Facets& b)
{
    const auto differ = [&](const char* facet) {
        const std::string first = valueIn(a, facet);
        const std::string second = valueIn(b, facet);
        // `base` may well be `110m`.
        return !first.empty() && !second.empty() && first != second && (first[0] <= '9') == (second[0] <= '9');
    };
    return differ(setting::Model) || differ(SizeFacet);
}

/// Whether their counts of tokens or samples grow at plainly other rates, as with another batch or more devices.
bool haveOtherStepSizes(const Run& a, const Run& b)
{
    const auto growthOf = [](const Series* count) {
        return count && count->size() > 1
                   ? (count->values.back() - count->values.front()) / (count->steps.back() - count->steps.front())
                   : 0;
    };
    const auto differs = [&](const char* name) {
        const auto [low, high] = std::minmax({growthOf(a.series(name)), growthOf(b.series(name))});
        return low > 0 && high > 1.5 * low;
    };
    return std::ranges::any_of(
        std::array{"consumed_samples", "consumed_tokens", "num_consumed_tokens", "num_input_tokens_seen"}, differs);
}

} // namespace

bool haveOtherShapes(const RunFacets& a, const RunFacets& b)
{
    return hasSameShape(a.run->config, b.run->config) == false;
}

bool areNamesakes(const RunFacets& a, const RunFacets& b)
{
    const Words first = caseWordsOf(a, b);
    const Words second = caseWordsOf(b, a);
    return !first.empty() && !second.empty() && holdsTheOther(first, second);
}

bool areKin(const RunFacets& a, const RunFacets& b, const Prior& prior)
{
    if (areOtherModels(a.named, b.named))
        return false;
    const Words first = caseWordsOf(a, b, prior.sideWords);
    const Words second = caseWordsOf(b, a, prior.sideWords);
    // A run that bears a case's name belongs to it even with another model's shape: that is what to catch.
    const bool isNameless = first.empty() || second.empty();
    if (isNameless ? prior.areSides : holdsTheOther(first, second))
        return true;
    if (areOtherModels(a.values, b.values))
        return false;

    const std::optional<bool> isSameShape = hasSameShape(a.run->config, b.run->config);
    const std::optional<double> gap = gapAtStart(*a.run, *b.run);
    const bool isSameModel = !a.value(setting::Model).empty() && a.value(setting::Model) == b.value(setting::Model);
    // Runs whose names differ only in settings are one sweep, in which a loss that starts apart is the fault to find.
    if ((isSameModel && prior.areSides) || (a.words == b.words && isSameShape != false))
        return true;
    if (gap > NearStart)
        return false;
    const bool startAlike = gap && *gap <= SameStart;
    // A method that is a folder of its own may change the model, but it starts from the same loss.
    if (isSameShape == false)
        return startAlike && first.empty() && second.empty() && !prior.sideWords.empty();
    const bool shareWord = std::ranges::find_first_of(first, second) != first.end();
    const bool haveNoNames = caseWordsOf(a, b).empty() && caseWordsOf(b, a).empty();
    const bool lackLoss = !a.run->series(metric::Loss) || !b.run->series(metric::Loss);
    if ((prior.areSides && (gap || lackLoss)) || isSameModel || isSameShape == true || haveNoNames)
        return true;
    // Models of any size start near ln(vocabulary), so this is too little where their steps are plainly other work.
    return (shareWord || (startAlike && a.run->format == b.run->format)) && !haveOtherStepSizes(*a.run, *b.run);
}

std::vector<Runs> familiesOf(const Runs& runs)
{
    // Kin stand near each other in a folder. Looking no further back keeps the time linear.
    constexpr std::size_t MostTried = 64;
    std::vector<Runs> families;
    for (const RunFacets* run : runs) {
        auto recent = families | std::views::reverse | std::views::take(MostTried);
        auto family = std::ranges::find_if(
            recent, [&](const Runs& each) { return areNamesakes(*each.front(), *run) && areKin(*each.front(), *run); });
        if (family == recent.end())
            family = std::ranges::find_if(recent, [&](const Runs& each) { return areKin(*each.front(), *run); });
        (family == recent.end() ? families.emplace_back() : *family).push_back(run);
    }
    // A job that has logged nothing yet, or died first, can only be meant for the one other that there is.
    const auto isBlank = [](const Runs& family) {
        return std::ranges::all_of(family, [](const RunFacets* run) { return !run->run->series(metric::Loss); });
    };
    if (families.size() == 2 && isBlank(families[0]) != isBlank(families[1])
        && !areOtherModels(families[0].front()->values, families[1].front()->values))
        return {runs};
    return families;
}

} // namespace lockstep::study
