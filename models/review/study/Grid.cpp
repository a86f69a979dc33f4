#include "models/review/study/Grid.h"

#include <algorithm>

namespace lockstep::study {

std::string keyOf(const std::vector<Study::Part>& parts)
{
    std::string key;
    for (const Study::Part& part : parts)
        key.append(part.facet).append("=").append(part.value).append("\n");
    return key;
}

std::vector<Runs> groupedByValues(const Runs& runs, const Words& facets)
{
    return groupedBy(runs, [&](const RunFacets& run) { return keyOf(valuesOf(run, facets)); });
}

std::string Grid::sideOf(const RunFacets& run) const
{
    return keyOf(sides.at(&run));
}

std::vector<Runs> Grid::bySide(const Runs& some) const
{
    return groupedBy(some, [this](const RunFacets& run) { return sideOf(run); });
}

Runs Grid::runs() const
{
    Runs all;
    for (const Row& row : rows)
        all.insert(all.end(), row.runs.begin(), row.runs.end());
    std::ranges::sort(all, {}, &RunFacets::index);
    return all;
}

} // namespace lockstep::study
