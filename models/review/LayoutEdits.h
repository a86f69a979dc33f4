#pragma once

#include "models/review/ReviewState.h"

namespace lockstep {

struct Matrix;

// What the user does when the study was guessed wrongly. Each id must be one of the state's.

/// Guessed baselines stay baselines, where they would otherwise give way to the choice or to a new guess.
void setRole(ReviewState& state, const std::vector<RunId>& ids, Role role);

/// How many runs outside submissions were made a baseline or a candidate by hand. Those win over any layout.
std::size_t countHandPairs(const ReviewState& state);
void forgetHandPairs(ReviewState& state);

/// What to change in several runs at once.
struct RunChanges {
    std::optional<Role> role;
    /// With the case and the side under their statedKey. An empty value takes back what the user stated.
    std::map<std::string, std::string> settings;
};

void changeRuns(ReviewState& state, const std::vector<RunId>& ids, const RunChanges& changes);

/// Holds the runs of each group against one of them: its baseline if it has one, else its first. A run that is alone
/// in its group agrees with none, and keeps its role. `ids` are the runs that the matrix was made from; some may have
/// gone.
void makeGroupBaselines(ReviewState& state, const Matrix& matrix, const std::vector<RunId>& ids);

} // namespace lockstep
