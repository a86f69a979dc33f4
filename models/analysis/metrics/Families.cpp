#include "models/analysis/metrics/Families.h"

#include "models/analysis/metrics/Globs.h"
#include "models/run/Characters.h"
#include "models/run/Ranges.h"

#include <array>
#include <charconv>
#include <ranges>
#include <set>

namespace lockstep::metrics {
namespace {

constexpr std::size_t FewestMembers = 4;

/// Where a name has its layer's number: the 7 of `layers.7.mlp`, `block7` or `net.7.weight`.
std::optional<IndexRange> layerNumberIn(std::string_view name)
{
    static constexpr auto layerWords =
        std::to_array<std::string_view>({"layer", "layers", "block", "blocks", "blk", "h", "stage", "stages"});
    for (std::size_t begin = 0; begin < name.size(); ++begin) {
        if (!isDigit(name[begin]) || begin == 0 || isDigit(name[begin - 1]))
            continue;
        const std::size_t end = std::min(name.find_first_not_of("0123456789", begin), name.size());
        const std::size_t wordEnd = isLetter(name[begin - 1]) ? begin : begin - 1;
        std::size_t wordBegin = wordEnd;
        while (wordBegin > 0 && isLetter(name[wordBegin - 1]))
            --wordBegin;
        const std::string word = lowered(std::string(name.substr(wordBegin, wordEnd - wordBegin)));
        const bool isInModulePath =
            !word.empty() && name[begin - 1] == '.' && (end == name.size() || name[end] == '.' || name[end] == '/');
        if (isInModulePath || std::ranges::count(layerWords, word) > 0)
            return IndexRange{begin, end};
    }
    return {};
}

std::string withStar(std::string name, IndexRange part)
{
    return name.replace(part.begin, part.size(), "*");
}

/// The part between slashes that holds the place.
IndexRange segmentAt(const std::string& name, std::size_t place)
{
    const std::size_t slash = place == 0 ? std::string::npos : name.rfind('/', place - 1);
    return {slash == std::string::npos ? 0 : slash + 1, std::min(name.find('/', place), name.size())};
}

struct LayerPlace {
    std::string family;
    unsigned layer = 0;
};

std::optional<LayerPlace> placeOf(const std::string& name)
{
    const auto number = layerNumberIn(name);
    if (!number)
        return {};
    // The module's path is one part of the name, and the quantity the rest. With no slash, only the number is sure.
    const IndexRange segment = segmentAt(name, number->begin);
    LayerPlace place{withStar(name, segment.size() == name.size() ? *number : segment)};
    std::from_chars(name.data() + number->begin, name.data() + number->end, place.layer);
    return place;
}

/// A metric of a layer that the other run lacks, though it logs that quantity for several layers.
std::optional<Finding> layerOnlyIn(const Run& run, const Run& other)
{
    std::map<std::string, std::set<unsigned>> logged;
    for (const auto& [name, series] : other.metrics) {
        if (const auto place = placeOf(name))
            logged[place->family].insert(place->layer);
    }
    for (const auto& [name, series] : run.metrics) {
        const auto place = placeOf(name);
        // Which experts a rank holds depends on the layout.
        if (place && logged[place->family].size() > 1 && !logged[place->family].contains(place->layer)
            && !isBookkeeping(run, name) && !metric::mentions(name, "expert"))
            return Finding{Message("no-metric/layer").with("name", run.name).with("metric", name), Severity::Warning};
    }
    return {};
}

struct LayerMetric {
    double layer = 0;
    std::size_t index = 0;

    auto operator<=>(const LayerMetric&) const = default;
};

} // namespace

std::vector<MetricFamily> familiesOf(const std::vector<std::string>& names)
{
    std::map<std::string, std::vector<LayerMetric>> groups;
    std::vector<std::size_t> unnumbered;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (const auto place = placeOf(names[index]))
            groups[place->family].push_back({1.0 * place->layer, index});
        else
            unnumbered.push_back(index);
    }
    std::erase_if(groups, [](const auto& group) {
        const auto [first, last] = std::ranges::minmax(group.second);
        return group.second.size() < FewestMembers || first.layer == last.layer;
    });

    // The embedding comes before the numbered layers, and the head after them.
    for (const std::size_t index : unnumbered) {
        const std::string& name = names[index];
        const bool isInput =
            metric::mentions(name, "emb") || metric::hasWord(name, {"wte", "wpe", "tok", "pos", "stem"});
        for (std::size_t place = 0; place < name.size(); place = segmentAt(name, place).end + 1) {
            if (auto* group = lookUp(groups, withStar(name, segmentAt(name, place)))) {
                group->push_back({isInput ? -1 : HUGE_VAL, index});
                break;
            }
        }
    }

    std::vector<MetricFamily> families;
    for (auto& [pattern, members] : groups) {
        std::ranges::sort(members);
        families.push_back({pattern, mapped(members, &LayerMetric::index)});
    }
    return families;
}

std::optional<Finding> unmatchedLayer(const Run& baseline, const Run& candidate)
{
    if (std::ranges::equal(std::views::keys(baseline.metrics), std::views::keys(candidate.metrics)))
        return {};
    const auto lacked = layerOnlyIn(baseline, candidate);
    return lacked ? lacked : layerOnlyIn(candidate, baseline);
}

} // namespace lockstep::metrics
