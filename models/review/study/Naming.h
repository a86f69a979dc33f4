#pragma once

#include "models/review/study/Grid.h"

namespace lockstep::study {

/// Of each of the grid's sides, by Grid::sideOf(). No two are the same. The only side of a grid has none.
std::map<std::string, std::string> sideNamesOf(const Grid& grid, const ReviewState& state);

/// Gives each row its value of every facet that parts any of them, so that all are named alike.
void completeParts(std::vector<Row>& rows);

/// Its name may still be another case's.
Study::Case caseOf(const Row& row, const Grid& grid, bool isOnlyGrid);

/// Hands out each name once, numbering the later ones.
class UniqueNames {
public:
    std::string take(const std::string& wanted);

private:
    std::map<std::string, int> m_uses;
};

} // namespace lockstep::study
