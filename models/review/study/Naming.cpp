#include "models/review/study/Naming.h"

#include <algorithm>

namespace lockstep {

std::string partText(const Study::Part& part)
{
    using namespace setting;
    static const std::map<std::string, std::string> prefixes{{Tp, "tp"},
                                                             {Pp, "pp"},
                                                             {Cp, "cp"},
                                                             {Ep, "ep"},
                                                             {Dp, "dp"},
                                                             {Ga, "ga"},
                                                             {MicroBatch, "mbs"},
                                                             {GlobalBatch, "gbs"},
                                                             {facet::Batch, "bs"},
                                                             {SeqLen, "seq"},
                                                             {ZeroStage, "zero"},
                                                             {Layers, "layers="},
                                                             {HiddenSize, "hidden="},
                                                             {Experts, "experts="},
                                                             {Recompute, "recompute="}};
    constexpr std::size_t ShortCommit = 10;
    if (part.facet == Compiler && (part.value.empty() || part.value == "none"))
        return sideName::NoCompiler;
    if (part.value.empty())
        return {};
    if (part.facet == WorldSize)
        return part.value + (part.value == "1" ? " device" : " devices");
    if (part.facet == Commit)
        return part.value.substr(0, ShortCommit);
    return prefixes.contains(part.facet) ? prefixes.at(part.facet) + part.value : part.value;
}

std::string partsText(const std::vector<Study::Part>& parts)
{
    std::string text;
    for (const Study::Part& part : parts) {
        if (const std::string own = partText(part); !own.empty())
            text.append(text.empty() ? "" : part.facet == setting::WorldSize ? ", " : " ").append(own);
    }
    return text;
}

namespace study {
namespace {

Words shownOf(Words words, const RunFacets& run)
{
    std::erase_if(words, [&](const std::string& word) { return run.hidden.contains(word); });
    return words;
}

class SideNamer {
public:
    SideNamer(const Grid& grid, const ReviewState& state)
        : m_grid(grid)
        , m_state(state)
        , m_runs(grid.runs())
        , m_everywhere(sharedWords(m_runs))
    {
        for (const RunFacets* run : m_runs) {
            for (const auto& named : run->named)
                ++m_bearers[named];
        }
    }

    std::map<std::string, std::string> names() const
    {
        const std::vector<Runs> sides = m_grid.bySide(m_runs);
        std::map<std::string, std::string> all;
        UniqueNames unique;
        for (const Runs& side : sides) {
            const bool isAlone = sides.size() == 1 && m_grid.sides.at(side.front()).empty();
            all[m_grid.sideOf(*side.front())] = isAlone ? "" : unique.take(nameOf(side));
        }
        return all;
    }

private:
    /// How many runs of the grid bear the side's value of the facet; 0 unless the whole side does.
    std::size_t bearersOf(const Runs& side, const std::string& facet) const
    {
        const RunFacets& first = *side.front();
        const bool isConstant = std::ranges::all_of(side, [&](const RunFacets* run) {
            return run->named.contains(facet) && run->value(facet) == first.value(facet);
        });
        const auto found = m_bearers.find({facet, first.value(facet)});
        return isConstant && found != m_bearers.end() ? found->second : 0;
    }

    /// The outermost folder that holds this side and no other.
    std::string ownFolderOf(const Runs& side) const
    {
        const RunFacets& first = *side.front();
        for (const std::string& level : first.folders) {
            if (bearersOf(side, level) == side.size() && !first.hidden.contains(first.value(level)))
                return level;
        }
        return {};
    }

    std::string partsTextOf(const RunFacets& run) const
    {
        SideParts parts;
        for (Study::Part part : m_grid.sides.at(&run)) {
            if (part.facet == facet::Name) {
                Words words = run.words;
                std::erase_if(words, [&](const auto& word) {
                    return (' ' + part.value + ' ').find(' ' + word + ' ') == std::string::npos;
                });
                part.value = joined(shownOf(words, run));
            }
            if (part.facet != RoleFacet && !run.hidden.contains(part.value))
                parts.push_back(part);
        }
        return partsText(parts);
    }

    /// What the whole side bears, and not the whole grid.
    std::string descriptionOf(const Runs& side) const
    {
        using namespace setting;
        const RunFacets& first = *side.front();
        Words words = shownOf(sharedWords(side), first);
        std::erase_if(words, [&](const std::string& word) { return std::ranges::count(m_everywhere, word) > 0; });
        SideParts parts{{facet::Name, joined(words)}};
        for (const char* facet : {Framework, Device, Compiler, Dtype, WorldSize, Tp, Pp}) {
            if (const std::size_t bearers = bearersOf(side, facet); bearers > 0 && bearers < m_runs.size())
                parts.push_back({facet, first.value(facet)});
        }
        return partsText(parts);
    }

    std::string nameOf(const Runs& side) const
    {
        const RunFacets& first = *side.front();
        const SideParts& parts = m_grid.sides.at(&first);
        const bool isByRole = !parts.empty() && parts.front().facet == RoleFacet;
        if (isByRole && !m_state.submissions.empty()) {
            const auto submission = std::ranges::find(m_state.submissions, first.entry->submission, &Submission::id);
            if (m_grid.baselines.contains(&first))
                return sideName::Baseline;
            return submission == m_state.submissions.end() ? sideName::OtherRuns : submission->name;
        }
        const std::string folder = ownFolderOf(side);
        std::string text = partsTextOf(first);
        // Dell says more than the device that only Dell has used.
        const bool isByConfig = parts.size() == 1 && !isByRole && setting::isCommon(parts.front().facet);
        if (!folder.empty()
            && (text.empty()
                || (isByConfig && folder == first.folders.front() && !first.folderWords.at(folder).empty())))
            return first.value(folder);
        if (!text.empty())
            return text;
        if (m_grid.baselines.contains(&first) && first.mark != Mark::None)
            return sideName::Baseline;
        const std::string description = descriptionOf(side);
        return !description.empty() ? description : isByRole ? parts.front().value : sideName::Plain;
    }

    const Grid& m_grid;
    const ReviewState& m_state;
    Runs m_runs;
    Words m_everywhere;
    std::map<std::pair<std::string, std::string>, std::size_t> m_bearers;
};

} // namespace

std::map<std::string, std::string> sideNamesOf(const Grid& grid, const ReviewState& state)
{
    return SideNamer(grid, state).names();
}

void completeParts(std::vector<Row>& rows)
{
    Words facets;
    for (const Row& row : rows) {
        for (const Study::Part& part : row.parts) {
            if (std::ranges::count(facets, part.facet) == 0)
                facets.push_back(part.facet);
        }
    }
    for (Row& row : rows) {
        std::vector<Study::Part> parts;
        for (const std::string& facet : facets) {
            const std::string& value = row.runs.front()->value(facet);
            if (const auto own = std::ranges::find(row.parts, facet, &Study::Part::facet); own != row.parts.end())
                parts.push_back(*own);
            else if (!value.empty()
                     && std::ranges::all_of(row.runs, [&](auto* run) { return run->value(facet) == value; }))
                parts.push_back({facet, value});
        }
        row.parts = std::move(parts);
    }
}

Study::Case caseOf(const Row& row, const Grid& grid, bool isOnlyGrid)
{
    const auto baseline = std::ranges::find_if(row.runs, [&](auto* run) { return grid.baselines.contains(run); });
    const RunFacets& first = baseline == row.runs.end() ? *row.runs.front() : **baseline;
    Words words = sharedWords(row.runs);
    if (words.empty() && baseline != row.runs.end() && grid.rows.size() > 1)
        words = first.words;
    // A case is not named after its side's folder.
    const auto isOfSide = [&](const std::string& word) {
        return std::ranges::any_of(first.folders, [&](const std::string& level) {
            const auto isSide = [&](const Study::Part& part) {
                return part.facet == level || (part.facet == RoleFacet && level == first.folders.front());
            };
            return std::ranges::count(first.folderWords.at(level), word) > 0
                   && std::ranges::any_of(grid.sides.at(&first), isSide);
        });
    };
    if (Words own = words; (grid.bySide(row.runs).size() == 1 && std::erase_if(own, isOfSide) < words.size())
                           || (grid.rows.size() == 1 && grid.baselines.empty() && std::erase_if(own, isOfSide) > 0))
        words = own;

    Study::Case result{.parts = row.parts};
    if (row.isNamed || row.parts.empty() || !isOnlyGrid)
        result.parts.insert(result.parts.begin(), {facet::Name, joined(shownOf(words, first))});
    result.name = partsText(result.parts);
    if (result.name.empty()) {
        result.name = first.value(setting::Model);
        if (result.name.empty() && row.runs.size() == 1)
            result.name = first.run->name;
        result.parts = {{facet::Name, result.name}};
    }
    return result;
}

std::string UniqueNames::take(const std::string& wanted)
{
    const int uses = ++m_uses[wanted];
    return uses == 1 ? wanted : take(wanted + (wanted.empty() ? "(" : " (") + std::to_string(uses) + ')');
}

} // namespace study
} // namespace lockstep
