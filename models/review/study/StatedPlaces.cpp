#include "models/review/study/Steps.h"

#include <algorithm>

namespace lockstep::study {
namespace {

class RunMover {
public:
    explicit RunMover(std::vector<Grid>& grids)
        : m_grids(grids)
    {
        for (std::size_t grid = 0; grid < grids.size(); ++grid) {
            for (std::size_t row = 0; row < grids[grid].rows.size(); ++row) {
                m_cases[grids[grid].rows[row].title.name] = {grid, row};
                for (const RunFacets* run : grids[grid].rows[row].runs) {
                    if (!valueIn(run->entry->overrides, statedKey::Case).empty()
                        || !valueIn(run->entry->overrides, statedKey::Side).empty())
                        m_stated.emplace_back(run, Spot{grid, row});
                }
            }
            for (const auto& [run, side] : grids[grid].sides)
                m_sides.try_emplace({grid, grids[grid].sideNames.at(keyOf(side))}, side);
        }
    }

    void moveAll(const std::string& metricName)
    {
        std::set<std::size_t> changed;
        for (const auto& [run, from] : m_stated) {
            const Spot to = spotOf(*run, from);
            move(*run, from, to);
            changed.insert({from.grid, to.grid});
        }
        for (const std::size_t grid : changed)
            tidy(m_grids[grid], metricName);
        std::erase_if(m_grids, [](const Grid& grid) { return grid.rows.empty(); });
    }

private:
    struct Spot {
        std::size_t grid = 0;
        std::size_t row = 0;
    };

    Spot spotOf(const RunFacets& run, Spot from)
    {
        const std::string name = valueIn(run.entry->overrides, statedKey::Case);
        if (name.empty())
            return from;
        std::vector<Row>& rows = m_grids[from.grid].rows;
        const auto [known, isNew] = m_cases.try_emplace(name, Spot{from.grid, rows.size()});
        if (isNew)
            rows.push_back({.isNamed = true, .title = {name, {{facet::Name, name}}}});
        return known->second;
    }

    void move(const RunFacets& run, Spot from, Spot to)
    {
        Grid& source = m_grids[from.grid];
        Grid& target = m_grids[to.grid];
        std::string name = valueIn(run.entry->overrides, statedKey::Side);
        if (name.empty())
            name = source.sideNames.at(source.sideOf(run));
        std::erase(source.rows[from.row].runs, &run);
        source.sides.erase(&run);
        source.baselines.erase(&run);

        const SideParts& side = m_sides.try_emplace({to.grid, name}, SideParts{{statedKey::Side, name}}).first->second;
        Runs& row = target.rows[to.row].runs;
        row.insert(std::ranges::upper_bound(row, run.index, {}, &RunFacets::index), &run);
        target.sides[&run] = side;
        target.sideNames[keyOf(side)] = name;
        const bool joinsBaselines = !target.baselines.empty() && keyOf(side) == target.baselineSide;
        if (run.entry->role == Role::Baseline || (joinsBaselines && run.entry->role == Role::Automatic))
            target.baselines.insert(&run);
    }

    /// Drops what is left empty, and finds the baseline side again.
    static void tidy(Grid& grid, const std::string& metricName)
    {
        std::erase_if(grid.rows, [](const Row& row) { return row.runs.empty(); });
        std::set<std::string> sides;
        for (const auto& [run, side] : grid.sides)
            sides.insert(keyOf(side));
        std::erase_if(grid.sideNames, [&](const auto& each) { return !sides.contains(each.first); });
        for (auto& [side, name] : grid.sideNames)
            name = name.empty() && sides.size() > 1 ? sideName::Plain : name;
        if (!grid.baselines.empty())
            grid.baselineSide = grid.sideOf(*std::ranges::min(grid.baselines, {}, &RunFacets::index));
        else if (!grid.rows.empty())
            guessBaselineSide(grid, metricName);
    }

    std::vector<Grid>& m_grids;
    std::vector<std::pair<const RunFacets*, Spot>> m_stated;
    std::map<std::string, Spot> m_cases;
    std::map<std::pair<std::size_t, std::string>, SideParts> m_sides; ///< by grid and name
};

} // namespace

void moveToStatedPlaces(std::vector<Grid>& grids, const std::string& metricName)
{
    RunMover(grids).moveAll(metricName);
}

} // namespace lockstep::study
