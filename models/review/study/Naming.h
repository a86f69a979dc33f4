#pragma once

#include "models/review/study/Grid.h"

namespace lockstep::study {

/// Names the cases and the sides. No two cases have one name, nor two sides of a grid. The only side of a grid has
/// none.
void nameGrids(std::vector<Grid>& grids, const ReviewState& state);

/// Gives the study's sides and places their short names.
void giveShortNames(Study& study, const std::vector<RunFacets>& runs);

/// Hands out each name once, numbering the later ones.
class UniqueNames {
public:
    std::string take(const std::string& wanted);

private:
    std::map<std::string, int> m_uses;
};

} // namespace lockstep::study
