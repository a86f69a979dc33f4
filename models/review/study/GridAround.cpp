#include "models/review/study/Steps.h"

#include <algorithm>

namespace lockstep::study {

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
        const bool areBothNamed = baselines.size() == 1 && first.isNamedFile && run->isNamedFile;
        if (!run->entry->submission && (areBothNamed || (isOneChosen && (isMeant || isOnlyOther))))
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

} // namespace lockstep::study
