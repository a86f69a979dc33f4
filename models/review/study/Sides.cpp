#include "models/review/study/Sides.h"

#include <algorithm>

namespace lockstep::study {
namespace {

using namespace setting;

const Words VariantFacets{Framework,   Device,       Compiler,   Dtype,        WorldSize, Tp,
                          Pp,          Cp,           Ep,         ZeroStage,    Recompute, SeqLen,
                          GlobalBatch, facet::Batch, MicroBatch, Ga,           Dp,        LoggedDeviceFacet,
                          Layers,      HiddenSize,   Experts,    facet::Length};

class CandidateSplitter {
public:
    CandidateSplitter(Grid& grid, const StudyLayout& layout)
        : m_grid(grid)
    {
        std::size_t depth = 0;
        for (std::size_t row = 0; row < grid.rows.size(); ++row) {
            for (const RunFacets* run : grid.rows[row].runs) {
                m_rows[run] = row;
                depth = std::max(depth, run->folders.size());
            }
        }
        for (std::size_t level = 1; level <= depth; ++level)
            m_facets.push_back(facet::FolderPrefix + std::to_string(level));
        m_facets.insert(m_facets.end(), {Framework, Device, Compiler, Commit, facet::Date});
        std::erase_if(m_facets, [&](const std::string& facet) { return layout.facets.contains(facet); });
    }

    void split(const Runs& side, std::size_t first = 0)
    {
        for (std::size_t i = first; i < m_facets.size(); ++i) {
            const std::string& facet = m_facets[i];
            if (!tellsApart(side, facet))
                continue;
            for (const RunFacets* run : side)
                m_grid.sides[run].push_back({facet, run->value(facet)});
            for (const Runs& part : m_grid.bySide(side))
                split(part, i + 1);
            return;
        }
    }

private:
    bool tellsApart(const Runs& side, const std::string& facet) const
    {
        std::set<std::size_t> rows;
        std::set<std::string> values;
        std::set<std::pair<std::size_t, std::string>> cells;
        for (const RunFacets* run : side) {
            // A log that states nothing is no other side than one that does.
            if (run->value(facet).empty() && !isFolderFacet(facet))
                continue;
            rows.insert(m_rows.at(run));
            values.insert(run->value(facet));
            cells.emplace(m_rows.at(run), run->value(facet));
        }
        // Where each case ran on days of its own, a date is only when it ran.
        const bool isSparse = facet == facet::Date && 2 * cells.size() <= rows.size() * values.size();
        return cells.size() > rows.size() && !isSparse;
    }

    Grid& m_grid;
    std::map<const RunFacets*, std::size_t> m_rows;
    Words m_facets;
};

/// What is usually compared against.
auto customOf(const RunFacets& run)
{
    const auto isLikely = [](const std::string& word) { return vocabulary().likelyBaseline.contains(word); };
    const auto isOther = [](const std::string& word) { return vocabulary().otherSide.contains(word); };
    return std::tuple(run.value(facet::Repeat) == "rerun", std::ranges::none_of(run.words, isLikely),
                      std::ranges::any_of(run.words, isOther), !run.value(Compiler).empty(),
                      run.value(facet::DeviceKind) == "NPU",
                      run.value(Framework) != "PyTorch" || !run.named.contains(Framework),
                      !run.named.contains(facet::DeviceKind) || run.value(facet::DeviceKind) != "GPU");
}

std::string digitsOf(std::string text)
{
    std::erase(text, '-');
    return text;
}

} // namespace

void splitCandidateSides(Grid& grid, const StudyLayout& layout)
{
    CandidateSplitter splitter(grid, layout);
    for (const Runs& side : grid.bySide(grid.runs())) {
        if (!grid.baselines.contains(side.front()) && !side.front()->entry->submission)
            splitter.split(side);
    }
}

void splitCell(const Runs& cell, Grid& grid, By by)
{
    const Words shared = sharedWords(cell);
    for (const RunFacets* run : cell) {
        Words own = run->words;
        std::erase_if(own, [&](const std::string& word) { return std::ranges::count(shared, word) > 0; });
        if (!own.empty() && by == By::WordsAndSettings)
            grid.sides[run].push_back({facet::Name, joined(own)});
    }
    const auto addFacet = [&](const Runs& runs, const std::string& facet) {
        if (groupedBy(runs, [&](const RunFacets& run) { return run.value(facet); }).size() < 2)
            return;
        for (const RunFacets* run : runs) {
            if (!run->value(facet).empty())
                grid.sides[run].push_back({facet, run->value(facet)});
        }
    };
    for (const std::string& facet : VariantFacets) {
        if (std::ranges::any_of(cell, [&](const RunFacets* run) { return run->named.contains(facet); }))
            addFacet(cell, facet);
    }
    // The config is asked only about those that the names leave alike.
    for (const std::string& facet : VariantFacets) {
        for (const Runs& alike : grid.bySide(cell))
            addFacet(those(alike, [&](const RunFacets& run) { return !run.value(facet).empty(); }), facet);
    }
}

void splitVariants(Grid& grid, By by)
{
    for (const Row& row : grid.rows) {
        for (const Runs& cell : grid.bySide(row.runs)) {
            // A submission is one side, however many runs it has of a case.
            if (cell.size() > 1 && !grid.baselines.contains(cell.front()) && !cell.front()->entry->submission)
                splitCell(cell, grid, by);
        }
    }
}

int plainnessOf(const RunFacets& run)
{
    const std::string& compiler = run.value(Compiler);
    if (compiler == "none" || compiler == "eager" || compiler == "dygraph")
        return 2;
    return run.value(Tp) == "1" && run.value(Pp) == "1" && run.named.contains(Tp) ? 1 : 0;
}

int unfitnessOf(const RunFacets& run, const std::string& metricName)
{
    const bool isFree = run.entry->role <= Role::Baseline && !run.entry->baseline;
    return (isFree ? 0 : 8) + (run.run->series(metricName) ? 0 : 4) + run.illness;
}

void guessBaselineSide(Grid& grid, const std::string& metricName)
{
    const auto unfitness = [&](const RunFacets* run) { return unfitnessOf(*run, metricName); };
    std::map<std::string, int> cases;
    std::map<std::string, int> passedOver; // in so many cases, which would then have another side's baseline
    for (const Row& row : grid.rows) {
        const int least = unfitness(std::ranges::min(row.runs, {}, unfitness));
        for (const Runs& cell : grid.bySide(row.runs)) {
            ++cases[grid.sideOf(*cell.front())];
            passedOver[grid.sideOf(*cell.front())] += unfitness(std::ranges::min(cell, {}, unfitness)) > least ? 1 : 0;
        }
    }
    const auto rank = [&](const Runs& side) {
        const RunFacets& run = *std::ranges::min(side, {}, unfitness);
        // A name says which run is meant, however it ended. A layout or a mode is only a guess.
        return std::tuple(-static_cast<int>(run.mark), unfitness(&run), -plainnessOf(run), timeOf(side, grid).time,
                          passedOver[grid.sideOf(run)], customOf(run),
                          std::ranges::count(grid.sides.at(&run), "fp32", &Study::Part::value) == 0,
                          -cases[grid.sideOf(run)]);
    };
    grid.baselineSide = grid.sideOf(*std::ranges::min(grid.bySide(grid.runs()), {}, rank).front());
}

SideTime timeOf(const Runs& side, const Grid& grid)
{
    SideTime found;
    for (const Study::Part& part : grid.sides.at(side.front())) {
        // A folder that is a side may be named after its day or its commit.
        const auto named = isFolderFacet(part.facet) ? readName(part.value).values
                                                     : std::map<std::string, std::string>{{part.facet, part.value}};
        if (named.contains(Commit))
            found.order = Study::Order::Commit;
        else if (named.contains(facet::Date) && found.order == Study::Order::None)
            found.order = Study::Order::Date;
    }
    if (found.order == Study::Order::None)
        return {};
    const auto timeOfRun = [](const RunFacets* run) {
        return digitsOf(run->value(facet::Date)) + run->value(facet::Time);
    };
    found.time = timeOfRun(std::ranges::min(side, {}, timeOfRun));
    if (const auto& sources = side.front()->run->sources; found.time.empty() && !sources.empty()) {
        found.time = writtenTimeOf(sources.front());
        found.isOfFile = true;
    }
    return found;
}

} // namespace lockstep::study
