#include "models/review/study/Inference.h"

#include "models/analysis/SameWork.h"
#include "models/review/study/CaseSplitting.h"
#include "models/review/study/Kinship.h"
#include "models/review/study/PathPattern.h"
#include "models/review/study/Sides.h"

#include <algorithm>
#include <functional>

namespace lockstep::study {
namespace {

using namespace setting;
using RunSet = std::set<const RunFacets*>;

Words facetsWithRole(const StudyLayout& layout, FacetRole role)
{
    Words facets;
    for (const auto& [key, itsRole] : layout.facets) {
        if (itsRole == role)
            facets.push_back(key);
    }
    return facets;
}

std::vector<Study::Part> valuesOf(const RunFacets& run, const Words& facets)
{
    std::vector<Study::Part> parts;
    parts.reserve(facets.size());
    for (const std::string& facet : facets)
        parts.push_back({facet, run.value(facet)});
    return parts;
}

std::size_t knownValueCount(const Runs& runs, const std::string& facet)
{
    std::set<std::string> values;
    for (const RunFacets* run : runs)
        values.insert(run->value(facet));
    return values.size() - values.count("");
}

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

/// The words of a run's name that none of its folders has.
SideParts ownNameOf(const RunFacets& run)
{
    Words words = run.words;
    for (const auto& [level, ofFolder] : run.folderWords) {
        for (const std::string& word : ofFolder)
            std::erase(words, word);
    }
    return {{facet::Name, joined(words)}};
}

/// One way to tell the sides, and how much it is to be preferred.
struct Division {
    std::function<SideParts(const RunFacets&)> sideOf;
    double weight = 1;
    bool areSides = false; ///< as in Prior
    std::size_t leastRows = 1;
    double leastFill = 0.25;
    bool mayBeLopsided = true; ///< of two sides, one may have run only a few of the cases
};

/// From 0 to about 1: the share of runs that have a counterpart, less a little for empty cells and unlike starts.
double scoreOf(const Grid& grid, const Division& division)
{
    std::map<std::string, std::pair<double, double>> sides; // matched runs, and all
    double cells = 0;
    double rows = 0;
    double likeness = 0;
    double farRows = 0;
    for (const Row& row : grid.rows) {
        const std::vector<Runs> filled = grid.bySide(row.runs);
        for (const Runs& cell : filled) {
            auto& [matched, all] = sides[grid.sideOf(*cell.front())];
            all += static_cast<double>(cell.size());
            matched += filled.size() > 1 ? static_cast<double>(cell.size()) : 0;
        }
        if (filled.size() > 1) {
            cells += static_cast<double>(filled.size());
            ++rows;
            const auto gap = gapAtStart(*filled[0].front()->run, *filled[1].front()->run);
            likeness += gap ? SameStart / (SameStart + *gap) : 0.5;
            farRows += gap > NearStart ? 1 : 0;
        }
    }
    const double fill = rows > 0 ? cells / rows / static_cast<double>(sides.size()) : 0;
    if (rows < static_cast<double>(division.leastRows) || fill < division.leastFill)
        return 0;
    // Folders whose runs nearly all start apart hold other tasks, such as two data sets.
    if (!division.areSides && rows > 2 && farRows > 0.75 * rows)
        return 0;
    double matched = 0;
    double all = 0;
    double meanShare = 0;
    for (const auto& [side, counts] : sides) {
        matched += counts.first;
        all += counts.second;
        meanShare += counts.first / counts.second / 2;
    }
    const double share =
        std::max(matched / all, sides.size() == 2 && division.mayBeLopsided && matched > 0.3 * all ? meanShare : 0);
    return share < 0.5 ? 0 : share * (0.75 + 0.25 * fill) * (0.9 + 0.1 * likeness / rows);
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
        if (cases[fitting.front()].empty()) {
            grid.rows = splitIntoCases(fitting, grid, m_caseFacets);
        } else {
            for (const Runs& row : groupedBy(fitting, [&](const RunFacets& run) { return keyOf(cases[&run]); }))
                grid.rows.push_back({row, cases[row.front()]});
        }
        if (grid.sides[fitting.front()].empty())
            splitVariants(grid);
        if (!grid.baselines.empty())
            grid.baselineSide = grid.sideOf(**grid.baselines.begin());
        add(std::move(grid));
    }

    /// The likeliest first.
    std::vector<Division> divisionsOf(const Runs& runs) const
    {
        std::vector<Division> divisions;
        const auto addFacet = [&](const std::string& facet, double weight, bool areSides, double leastFill = 0.25) {
            const std::size_t known = knownValueCount(runs, facet);
            const bool isNamed = std::ranges::any_of(runs, [&](auto* run) { return run->named.contains(facet); });
            if (m_layout.facets.contains(facet) || known == 0 || (known == 1 && !isNamed))
                return;
            const auto sideOf = [facet](const RunFacets& run) {
                return SideParts{{facet, run.value(facet) == "none" ? "" : run.value(facet)}};
            };
            // Where only some runs name it, a folder may be the better name for the same sides.
            const bool isPartial = known == 1 && facet != Compiler;
            divisions.push_back({sideOf, isPartial ? std::min(weight, 0.95) : weight, areSides, 1, leastFill});
        };
        addFacet(Compiler, 1.5, true);
        addFacet(Framework, 1.4, true);
        // Where framework and device both vary, the device belongs to the case.
        const bool hasFrameworks =
            std::ranges::any_of(runs, [&](auto* run) { return run->named.contains(Framework); })
            && groupedBy(runs, [](const RunFacets& run) { return run.value(Framework); }).size() > 1;
        if (!m_layout.facets.contains(Device)) {
            addFacet(Device, hasFrameworks ? 0.9 : 1.2, true);
            addFacet(facet::DeviceKind, hasFrameworks ? 0.89 : 1.19, true);
        }
        const std::size_t depth =
            std::ranges::max(runs, {}, [](auto* run) { return run->folders.size(); })->folders.size();
        Words levels;
        for (std::size_t level = 1; level <= depth; ++level) {
            const std::string facet = facet::FolderPrefix + std::to_string(level);
            const double weight = 1 - 0.01 * static_cast<double>(level);
            addFacet(facet, weight, false);
            if (!m_layout.facets.contains(facet))
                levels.push_back(facet);
            if (levels.size() > 1)
                divisions.push_back({[levels](const RunFacets& run) { return valuesOf(run, levels); }, weight - 0.005});
        }
        addFacet(Commit, 0.93, false, 0.51);
        addFacet(facet::Date, 0.92, false, 0.51);
        if (!m_layout.facets.contains(facet::Name)) {
            const auto wordAt = [](bool isLast) {
                return [isLast](const RunFacets& run) {
                    return SideParts{{facet::Name, run.words.size() < 2 ? ""
                                                   : isLast             ? run.words.back()
                                                                        : run.words.front()}};
                };
            };
            // What was trained for several lengths is compared at each of them.
            if (knownValueCount(runs, facet::Length) > 1)
                divisions.push_back({ownNameOf, 0.86, false, 2, 0.6});
            divisions.push_back({wordAt(true), 0.85, false, 2, 0.6});
            divisions.push_back({wordAt(false), 0.84, false, 2, 0.6});
        }
        std::ranges::stable_sort(divisions, std::greater(), &Division::weight);
        return divisions;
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
        for (const Division& division : divisionsOf(runs)) {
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
            if ((sweepsDevices || sweepsBatches) && varies(facet) && !m_layout.facets.contains(facet)
                && groupedBy(runs, [&](const RunFacets& run) { return keyOf(valuesOf(run, facets)); }).size()
                       < groupedBy(runs, [&](const RunFacets& run) {
                             return keyOf(valuesOf(run, facets)) + run.value(facet);
                         }).size())
                facets.emplace_back(facet);
        }
        for (const Runs& row : groupedBy(runs, [&](const RunFacets& run) { return keyOf(valuesOf(run, facets)); }))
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

Grid gridAround(const RunSet& baselines, const Runs& runs, const StudyLayout& layout)
{
    Grid grid{.baselines = baselines};
    for (const RunFacets* run : runs)
        grid.sides[run] = {{RoleFacet, baselines.contains(run) ? sideName::Baseline : sideName::Candidate}};
    const RunFacets& first = **baselines.begin();
    grid.baselineSide = grid.sideOf(first);
    grid.rows = splitIntoCases(runs, grid, facetsWithRole(layout, FacetRole::Case));

    // What the user holds against one baseline is compared with it. Only two whole folders are matched up.
    const bool isOneChosen = grid.rows.size() == 1 && first.entry->role == Role::Baseline;
    for (const RunFacets* run : runs) {
        const bool isMeant = first.isNamedFile || run->isNamedFile || run->entry->role == Role::Automatic;
        const bool isOnlyOther = runs.size() == baselines.size() + 1;
        if (!run->entry->submission && isOneChosen && (isMeant || isOnlyOther))
            grid.bound.insert(run);
        if (!run->entry->submission && baselines.size() == 1 && first.isNamedFile && run->isNamedFile)
            grid.bound.insert(run);
    }
    partStrangers(grid, true);

    const Words sideFacets = facetsWithRole(layout, FacetRole::Side);
    for (const RunFacets* run : runs) {
        if (baselines.contains(run))
            continue;
        if (const auto submission = run->entry->submission)
            grid.sides[run].push_back({SubmissionFacet, std::to_string(*submission)});
        std::ranges::move(valuesOf(*run, sideFacets), std::back_inserter(grid.sides[run]));
    }
    splitCandidateSides(grid, layout);
    splitVariants(grid);
    return grid;
}

std::vector<Grid> gridsOf(const Runs& runs, const ReviewState& state)
{
    return runs.empty() ? std::vector<Grid>() : Inference(state).of(runs);
}

} // namespace lockstep::study
