#include "models/review/study/Divisions.h"
#include "models/review/study/Kinship.h"
#include "models/review/study/PathPattern.h"
#include "models/review/study/Steps.h"

#include <algorithm>

namespace lockstep::study {
namespace {

using namespace setting;

/// Those with the strongest word for a baseline, unless all have it.
RunSet markedAmong(const Runs& runs)
{
    for (const Mark mark : {Mark::Named, Mark::Base}) {
        const Runs marked = those(runs, [mark](const RunFacets& run) {
            return run.mark == mark && run.entry->role == Role::Automatic && !run.entry->baseline;
        });
        if (!marked.empty() && marked.size() < runs.size())
            return {marked.begin(), marked.end()};
    }
    return {};
}

RunSet statedBaselines(const Runs& runs)
{
    Runs stated = those(runs, [](const RunFacets& run) { return run.entry->role == Role::Baseline; });
    if (!stated.empty())
        return {stated.begin(), stated.end()};
    if (std::ranges::any_of(runs, [](const RunFacets* run) { return run->entry->submission.has_value(); })) {
        // What was open before a submission came is what it is to be held against.
        stated = those(runs,
                       [](const RunFacets& run) { return run.entry->role == Role::Automatic && !run.entry->baseline; });
        const RunSet marked = markedAmong(stated);
        return marked.empty() ? RunSet(stated.begin(), stated.end()) : marked;
    }
    const RunSet marked = markedAmong(runs);
    return std::ranges::any_of(marked, &RunFacets::isInBaselineFolder) ? marked : RunSet();
}

class Inference {
public:
    explicit Inference(const ReviewState& state)
        : m_layout(state.layout)
        , m_metric(state.options.metric)
        , m_caseFacets(facetsWithRole(state.layout, FacetRole::Case))
    {
    }

    std::vector<Grid> of(const Runs& runs) &&
    {
        const RunSet baselines = statedBaselines(runs);
        const Words sideFacets = facetsWithRole(m_layout, FacetRole::Side);
        if (!m_layout.pattern.empty()) {
            followPattern(runs, baselines);
        } else if (!sideFacets.empty()
                   && std::ranges::all_of(baselines, [](auto* run) { return run->entry->role == Role::Automatic; })) {
            add(gridBy(runs, {[&](const RunFacets& run) { return valuesOf(run, sideFacets); }, 1, true}));
        } else if (!baselines.empty()) {
            add(gridAround(baselines, runs, m_layout));
        } else if (areAllBaselines(runs)) {
            add(gridBy(runs, {[](const RunFacets&) { return SideParts(); }}));
        } else {
            infer(runs);
            const bool areApart = m_grids.size() > 1 || m_grids.front().rows.size() > 1;
            if (runs.size() == 2 && areApart && m_layout == StudyLayout()
                && std::ranges::all_of(runs, &RunFacets::isNamedFile)) {
                m_grids.clear();
                addOneCase({runs});
            }
        }
        return std::move(m_grids);
    }

private:
    /// They lie in a folder such as `baselines`, and no name says more.
    static bool areAllBaselines(const Runs& runs)
    {
        return std::ranges::all_of(runs, [](const RunFacets* run) {
            const auto& opened = run->entry->recipe.opened;
            return opened && run->mark == Mark::None && run->entry->role == Role::Automatic
                   && vocabulary().baseline.contains(toUtf8(opened->paths.front().filename()));
        });
    }

    void add(Grid grid)
    {
        if (grid.baselines.empty())
            guessBaselineSide(grid, m_metric);
        m_grids.push_back(std::move(grid));
    }

    Grid gridBy(const Runs& runs, const Division& division) const
    {
        Grid grid;
        for (const RunFacets* run : runs)
            grid.sides[run] = division.sideOf(*run);
        grid.rows = splitIntoCases(runs, grid, m_caseFacets);
        partStrangers(grid, division.areSides);
        return grid;
    }

    /// Runs that don't fit the pattern are each a case of their own.
    void followPattern(const Runs& runs, const RunSet& baselines)
    {
        const PathPattern pattern(m_layout.pattern);
        Grid grid{.baselines = baselines};
        std::map<const RunFacets*, std::vector<Study::Part>> cases;
        Runs fitting;
        for (const RunFacets* run : runs) {
            const auto fields = pattern.match(run->path.empty() ? run->run->name : run->path);
            if (!fields) {
                add({.rows = {{{run}, {}, true}}, .sides = {{run, {}}}});
                grid.baselines.erase(run);
                continue;
            }
            fitting.push_back(run);
            SideParts& side = grid.sides[run];
            for (const auto& [field, value] : *fields) {
                const bool isSubject = field == Framework || field == Device || field == Compiler || field == Commit
                                       || field == facet::Date;
                if (field == PathPattern::SideField || (isSubject && !fields->contains(PathPattern::SideField)))
                    side.push_back({field, value});
                else if (field != facet::Repeat && field != Seed)
                    cases[run].push_back({field, value});
            }
            std::ranges::stable_partition(cases[run],
                                          [](const auto& part) { return part.facet == PathPattern::CaseField; });
        }
        if (fitting.empty())
            return;
        const bool hasSides = !grid.sides[fitting.front()].empty();
        if (cases[fitting.front()].empty()) {
            grid.rows = splitIntoCases(fitting, grid, m_caseFacets);
        } else {
            for (const Runs& runsOfCase :
                 groupedBy(fitting, [&](const RunFacets& run) { return keyOf(cases[&run]); })) {
                const Row row{runsOfCase, cases[runsOfCase.front()]};
                std::ranges::move(hasSides ? splitBySettings(row, grid) : std::vector{row},
                                  std::back_inserter(grid.rows));
            }
        }
        // Stated baselines alone make the cases, so a cell of candidates may still hold unlike runs.
        if (!hasSides || !grid.baselines.empty())
            splitVariants(grid, hasSides ? By::Settings : By::WordsAndSettings);
        if (!grid.baselines.empty())
            grid.baselineSide = grid.sideOf(**grid.baselines.begin());
        add(std::move(grid));
    }

    bool tryDivisions(const Runs& runs)
    {
        if (const RunSet marked = markedAmong(runs); !marked.empty()) {
            Grid grid = gridAround(marked, runs, m_layout);
            Grid byRole = grid;
            for (auto& [run, side] : byRole.sides)
                side.resize(1);
            if (scoreOf(byRole, {.areSides = true, .mayBeLopsided = false}) > 0) {
                add(std::move(grid));
                return true;
            }
        }
        Grid best;
        double bestScore = 0;
        for (const Division& division : divisionsOf(runs, m_layout)) {
            if (division.weight <= bestScore
                || groupedBy(runs, [&](const RunFacets& run) { return keyOf(division.sideOf(run)); }).size() < 2)
                continue;
            Grid grid = gridBy(runs, division);
            if (const double score = division.weight * scoreOf(grid, division); score > bestScore) {
                best = std::move(grid);
                bestScore = score;
            }
        }
        if (bestScore == 0)
            return false;
        add(std::move(best));
        joinVariants(m_grids.back());
        return true;
    }

    /// Beside `gpu` and `npu`, `npu_fused` is one more candidate, and no case that the baseline lacks.
    static void joinVariants(Grid& grid)
    {
        constexpr std::size_t MostTried = 16;
        std::map<std::string, std::vector<Row*>> matched;
        for (Row& row : grid.rows) {
            if (auto& alike = matched[keyOf(row.parts)]; grid.bySide(row.runs).size() > 1 && alike.size() < MostTried)
                alike.push_back(&row);
        }
        for (Row& row : grid.rows) {
            const RunFacets& run = *row.runs.front();
            if (grid.bySide(row.runs).size() > 1 || grid.sideOf(run) == grid.baselineSide)
                continue;
            const auto isPlainer = [&](const RunFacets* other) {
                return grid.sideOf(*other) == grid.sideOf(run) && !haveOtherShapes(run, *other) && areKin(run, *other)
                       && std::ranges::all_of(other->words, [&](const std::string& word) { return run.has(word); });
            };
            for (Row* home : matched[keyOf(row.parts)]) {
                if (!row.runs.empty() && std::ranges::any_of(home->runs, isPlainer)) {
                    home->runs.insert(home->runs.end(), row.runs.begin(), row.runs.end());
                    splitCell(
                        those(home->runs, [&](const RunFacets& each) { return grid.sideOf(each) == grid.sideOf(run); }),
                        grid);
                    row.runs.clear();
                }
            }
        }
        std::erase_if(grid.rows, [](const Row& row) { return row.runs.empty(); });
    }

    /// Where no division suits the whole, each folder is tried alone, and then each group of kin.
    void infer(const Runs& runs, std::size_t level = 0)
    {
        if (runs.size() > 1 && tryDivisions(runs))
            return;
        Runs loose;
        const auto folderAt = [&](const RunFacets& run) {
            return level < run.folders.size() ? run.value(run.folders[level]) : "";
        };
        std::vector<Runs> folders = groupedBy(runs, folderAt);
        while (folders.size() == 1 && !folderAt(*runs.front()).empty()) {
            ++level;
            folders = groupedBy(runs, folderAt);
        }
        for (const Runs& folder : folders) {
            if (folder.size() > 1 && !folderAt(*folder.front()).empty())
                infer(folder, level + 1);
            else
                loose.insert(loose.end(), folder.begin(), folder.end());
        }
        for (const Runs& family : familiesOf(loose)) {
            if (family.size() == runs.size() || family.size() == 1 || !tryDivisions(family))
                addFamily(family);
        }
    }

    /// Kin are sides of one case, unless they are a sweep over how much work a step is.
    void addFamily(const Runs& runs)
    {
        const auto varies = [&](const char* facet) { return knownValueCount(runs, facet) > 1; };
        const bool hasOneBatch = knownValueCount(runs, GlobalBatch) == 1;
        const bool sweepsDevices =
            varies(WorldSize) && !hasOneBatch && (varies(GlobalBatch) || !(varies(Tp) || varies(Pp)));
        const bool sweepsBatches = runs.size() > 2 && (varies(GlobalBatch) || varies(facet::Batch));
        Words facets = m_caseFacets;
        for (const char* facet : {Dtype, WorldSize, SeqLen, GlobalBatch, facet::Batch}) {
            const auto tellsApart = [&](const Runs& row) { return groupedByValues(row, {facet}).size() > 1; };
            if ((sweepsDevices || sweepsBatches) && varies(facet) && !m_layout.facets.contains(facet)
                && std::ranges::any_of(groupedByValues(runs, facets), tellsApart))
                facets.emplace_back(facet);
        }
        for (const Runs& row : groupedByValues(runs, facets))
            addOneCase({row, valuesOf(*row.front(), facets), true});
    }

    void addOneCase(const Row& row)
    {
        Grid grid{.rows = {row}};
        for (const RunFacets* run : row.runs)
            grid.sides[run] = {};
        splitVariants(grid);
        add(std::move(grid));
    }

    const StudyLayout& m_layout;
    const std::string& m_metric;
    Words m_caseFacets;
    std::vector<Grid> m_grids;
};

} // namespace

std::vector<Grid> gridsOf(const Runs& runs, const ReviewState& state)
{
    return runs.empty() ? std::vector<Grid>() : Inference(state).of(runs);
}

} // namespace lockstep::study
