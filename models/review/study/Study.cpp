#include "models/review/study/Study.h"

#include "models/readers/formats/FileNames.h"
#include "models/review/study/Steps.h"

#include <QDateTime>

#include <algorithm>
#include <chrono>

namespace lockstep {
namespace study {
namespace {

template <typename Kind>
std::vector<std::size_t> entriesOf(const ReviewState& state)
{
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < state.runs.size(); ++i) {
        if (state.runs[i].read.is<Kind>())
            indices.push_back(i);
    }
    return indices;
}

/// A table or a record of other runs' results, which lies in their folder.
bool isAside(const RunFacets& run)
{
    const QString name = QString::fromStdString(run.path).section(u'/', -1).toLower();
    return !run.isNamedFile && run.entry->role != Role::Repeat && !run.run->series(metric::Loss)
           && (name.endsWith(".json") || name.endsWith(".csv"))
           && std::ranges::any_of(vocabulary().aside, [&](const auto& word) { return name.startsWith(word.c_str()); });
}

/// A monitor's readings, or a prediction that ended well with no result, in a review that doesn't ask about its speed.
bool mayAccompanyRun(const RunFacets& run, const CompareOptions& options)
{
    if (run.isNamedFile || run.entry->role == Role::Repeat || run.entry->baseline || run.run->series(metric::Loss)
        || run.run->series(options.metric))
        return false;
    return run.run->format == "nvidia-smi"
           || (sideJobOf(run.path).kind == SideJob::Prediction && run.illness == 0 && run.run->results.empty()
               && !options.rule.checks.empty() && !options.minSpeedup);
}

/// The runs without those that only lie beside the training.
Runs logsAmong(const Runs& runs, const CompareOptions& options)
{
    std::set<std::string_view> trainingFolders;
    for (const RunFacets* run : runs) {
        if (run->run->series(metric::Loss) && sideJobOf(run->path).kind != SideJob::Prediction)
            trainingFolders.insert(folderOf(run->path));
    }
    return those(runs, [&](const RunFacets& run) {
        const bool accompanies = mayAccompanyRun(run, options) && trainingFolders.contains(folderOf(run.path));
        return !isAside(run) && !accompanies;
    });
}

class StudyMaker {
public:
    explicit StudyMaker(const ReviewState& state)
        : m_state(state)
        , m_facets(facetsOf(state, entriesOf<Run>(state)))
    {
        m_study.places.resize(state.runs.size());
        for (const RunFacets& run : m_facets)
            m_runs.push_back(&run);
        if (Runs logs = logsAmong(m_runs, state.options); logs.size() > 1)
            m_runs = std::move(logs);
    }

    Study make() &&
    {
        const auto isRepeat = [](const RunFacets& run) { return run.entry->role == Role::Repeat; };
        Runs repeats = those(m_runs, isRepeat);
        if (repeats.size() == m_runs.size() && !repeats.empty())
            repeats.erase(repeats.begin());
        const RunSet apart(repeats.begin(), repeats.end());
        m_grids = gridsOf(those(m_runs, [&](const RunFacets& run) { return !apart.contains(&run); }), m_state);
        nameGrids(m_grids, m_state);
        moveToStatedPlaces(m_grids, m_state.options.metric);
        placeGrids();
        placeRepeats(repeats);
        followChosenBaselines();
        pairServing(facetsOf(m_state, entriesOf<Serving>(m_state)), m_study);
        for (const std::size_t answers : entriesOf<OutputFile>(m_state))
            m_study.places[answers].role = Role::Candidate;
        dropEmptyCases();
        giveShortNames(m_study, m_facets);
        copyFacets();
        listFacets();
        findGaps(m_state, m_runs, m_grids, m_study);
        return std::move(m_study);
    }

private:
    struct NamedSide {
        std::string name;
        SideTime time;
        bool isBaselines = false;
        std::size_t firstEntry = 0;
    };

    /// The user's choice of a side takes the place of any that names gave, but not of roles that were set by hand.
    void chooseBaselineSide(Grid& grid) const
    {
        const auto& names = grid.sideNames;
        const auto chosen =
            std::ranges::find(names, m_state.layout.baselineSide, [](const auto& each) { return each.second; });
        if (m_state.layout.baselineSide.empty() || chosen == names.end()
            || std::ranges::any_of(grid.baselines, [](auto* run) { return run->entry->role == Role::Baseline; }))
            return;
        grid.baselineSide = chosen->first;
        const Runs side = those(grid.runs(), [&](const RunFacets& run) { return grid.sideOf(run) == chosen->first; });
        grid.baselines = {side.begin(), side.end()};
    }

    void placeGrids()
    {
        std::vector<NamedSide> sides;
        std::set<std::string> known;

        for (Grid& grid : m_grids) {
            const auto& names = grid.sideNames;
            chooseBaselineSide(grid);
            for (const Runs& runs : grid.bySide(grid.runs())) {
                const std::string key = grid.sideOf(*runs.front());
                if (known.insert(names.at(key)).second)
                    sides.push_back({names.at(key), timeOf(runs, grid), key == grid.baselineSide && names.size() > 1,
                                     runs.front()->index});
            }
            for (const Row& row : grid.rows)
                pairRow(row, grid, m_state.options.metric, m_study);
        }
        const std::map<std::string, std::size_t> sideIndices = addSides(std::move(sides));
        for (const Grid& grid : m_grids) {
            for (const Row& row : grid.rows) {
                for (const RunFacets* run : row.runs) {
                    m_study.places[run->index].caseIndex = m_study.cases.size();
                    m_study.places[run->index].sideIndex = sideIndices.at(grid.sideNames.at(grid.sideOf(*run)));
                }
                m_study.cases.push_back(row.title);
            }
        }
    }

    /// Returns their indices by name.
    std::map<std::string, std::size_t> addSides(std::vector<NamedSide> sides)
    {
        const auto hasTime = [](const NamedSide& side) { return !side.time.time.empty(); };
        const bool isOrdered =
            std::ranges::count_if(sides, hasTime) > 1
            && std::ranges::all_of(sides, [&](const auto& side) { return side.isBaselines || hasTime(side); });
        std::ranges::sort(sides, {}, [&](const NamedSide& side) {
            return std::tuple(!side.isBaselines, isOrdered ? side.time.time : "", side.firstEntry);
        });
        std::map<std::string, std::size_t> indices;
        for (const NamedSide& side : sides) {
            indices[side.name] = m_study.sides.size();
            m_study.sides.push_back({side.name, side.time.time});
            m_study.usesFileTimes = m_study.usesFileTimes || (isOrdered && side.time.isOfFile);
        }
        m_study.order = isOrdered ? sides.back().time.order : Study::Order::None;
        return indices;
    }

    void hold(std::size_t entry, std::size_t baseline, Role role)
    {
        Study::Place& place = m_study.places[entry];
        Study::Place& other = m_study.places[baseline];
        if (other.role == Role::Uncompared)
            other.role = Role::Baseline;
        place = {role, baseline, other.caseIndex, role == Role::Repeat ? other.sideIndex : place.sideIndex};
    }

    /// A repeat lies in the cell of the baseline whose case it is. The user says that it is some baseline's.
    void placeRepeats(const Runs& repeats)
    {
        if (repeats.empty())
            return;
        Runs runs =
            those(m_runs, [&](const RunFacets& run) { return m_study.places[run.index].role == Role::Baseline; });
        if (runs.empty())
            runs = {m_grids.front().rows.front().runs.front()};
        const RunSet baselines(runs.begin(), runs.end());
        runs.insert(runs.end(), repeats.begin(), repeats.end());
        for (const Row& row : gridAround(baselines, runs, {}).rows) {
            const RunFacets* baseline = baselines.contains(row.runs.front()) ? row.runs.front() : nullptr;
            if (!baseline && baselines.size() == 1)
                baseline = runs.front();
            for (const RunFacets* run : row.runs) {
                if (baseline && !baselines.contains(run))
                    hold(run->index, baseline->index, Role::Repeat);
            }
        }
    }

    void followChosenBaselines()
    {
        std::map<RunId, std::size_t> entries;
        for (const RunFacets& run : m_facets)
            entries[run.entry->id] = run.index;
        for (const RunFacets* run : m_runs) {
            const auto chosen = run->entry->baseline ? entries.find(*run->entry->baseline) : entries.end();
            if (chosen != entries.end() && chosen->second != run->index)
                hold(run->index, chosen->second, run->entry->role == Role::Repeat ? Role::Repeat : Role::Candidate);
        }
    }

    /// A run that was held against another case's baseline by hand may have left its own empty.
    void dropEmptyCases()
    {
        std::map<std::size_t, std::size_t> indices;
        for (const Study::Place& place : m_study.places) {
            if (place.caseIndex)
                indices[*place.caseIndex];
        }
        std::vector<Study::Case> kept;
        kept.reserve(indices.size());
        for (auto& [before, now] : indices) {
            now = kept.size();
            kept.push_back(m_study.cases[before]);
        }
        m_study.cases = std::move(kept);
        for (Study::Place& place : m_study.places) {
            if (place.caseIndex)
                place.caseIndex = indices[*place.caseIndex];
        }
    }

    void copyFacets()
    {
        for (const RunFacets& run : m_facets) {
            auto& facets = m_study.places[run.index].facets = run.values;
            std::erase_if(facets,
                          [&](const auto& each) { return each.second.empty() || run.hidden.contains(each.second); });
        }
    }

    /// A facet's role is what the user chose, or else where it varies.
    void listFacets()
    {
        struct Spread {
            std::set<std::string> values;
            std::map<std::size_t, std::set<std::string>> byCase;
            std::map<std::size_t, std::set<std::string>> bySide;
            std::size_t runs = 0;
        };
        std::map<std::string, Spread> spreads;
        for (const auto& [key, role] : m_state.layout.facets)
            spreads[key];
        for (const Study::Place& place : m_study.places) {
            if (!place.caseIndex || !place.sideIndex)
                continue;
            for (const auto& [key, value] : place.facets) {
                Spread& spread = spreads[key];
                spread.values.insert(value);
                spread.byCase[*place.caseIndex].insert(value);
                spread.bySide[*place.sideIndex].insert(value);
                ++spread.runs;
            }
        }
        for (const char* inner : {SizeFacet, facet::Time, LoggedDeviceFacet, facet::DeviceKind, setting::Model})
            spreads.erase(inner);
        for (const auto& [key, spread] : spreads) {
            const auto chosen = m_state.layout.facets.find(key);
            const bool isChosen = chosen != m_state.layout.facets.end();
            const auto isOwn = [&name = key](const RunFacets* run) {
                return !run->value(name).empty() && !run->echoes.contains(name);
            };
            if (!isChosen
                && ((spread.values.size() < 2 && spread.runs == m_runs.size()) || std::ranges::none_of(m_runs, isOwn)))
                continue;
            const auto hasOne = [](const auto& each) { return each.second.size() == 1; };
            const bool goesWithCase = std::ranges::all_of(spread.byCase, hasOne) && spread.values.size() > 1;
            const bool goesWithSide = std::ranges::all_of(spread.bySide, hasOne) && m_study.sides.size() > 1;
            const FacetRole role = isChosen               ? chosen->second
                                   : key == facet::Repeat ? FacetRole::Repeat
                                   : goesWithCase         ? FacetRole::Case
                                   : goesWithSide         ? FacetRole::Side
                                                          : FacetRole::Ignored;
            m_study.facets.push_back({key, role, {spread.values.begin(), spread.values.end()}});
        }
    }

    const ReviewState& m_state;
    std::vector<RunFacets> m_facets;
    Runs m_runs; ///< that get a case
    std::vector<Grid> m_grids;
    Study m_study;
};

} // namespace
} // namespace study

std::vector<std::map<std::size_t, std::vector<std::size_t>>> Study::cells() const
{
    std::vector<std::map<std::size_t, std::vector<std::size_t>>> all(cases.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (places[i].caseIndex && places[i].sideIndex)
            all[*places[i].caseIndex][*places[i].sideIndex].push_back(i);
    }
    return all;
}

std::vector<std::size_t> Study::uncompared() const
{
    std::set<std::size_t> compared;
    for (const Place& place : places) {
        if (place.baseline && place.caseIndex)
            compared.insert(*place.caseIndex);
    }
    std::vector<std::size_t> entries;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (places[i].role == Role::Uncompared || (places[i].caseIndex && !compared.contains(*places[i].caseIndex)))
            entries.push_back(i);
    }
    return entries;
}

const std::string& valueIn(const Facets& facets, const std::string& facet)
{
    static const std::string unknown;
    const auto found = facets.find(facet);
    return found == facets.end() ? unknown : found->second;
}

std::string namedTimeOf(const Facets& facets)
{
    std::string time = valueIn(facets, facet::Date) + valueIn(facets, facet::Time);
    std::erase(time, '-');
    return time;
}

std::string writtenTimeOf(const Source& source)
{
    using namespace std::chrono;
    const auto written = time_point_cast<system_clock::duration>(file_clock::to_sys(source.modified));
    return QDateTime::fromSecsSinceEpoch(system_clock::to_time_t(written)).toString("yyyyMMddHHmmss").toStdString();
}

Study studyOf(const ReviewState& state)
{
    return study::StudyMaker(state).make();
}

} // namespace lockstep
