#pragma once

#include "models/analysis/Comparison.h"

#include <cstdint>

namespace lockstep {

/// Stays with a run for as long as it is open; names and rows don't.
enum class RunId : std::uint32_t {};

enum class Role {
    Automatic, ///< baseline or candidate, as guessed from the names
    Baseline,
    Candidate,
    Repeat, ///< another run of the baseline, for the noise floor
};

/// A run as it was read, and the user's edits over it.
struct RunEntry {
    RunId id{};
    RunPtr read;
    /// Tells the same run when it is read again. Empty for a run that was joined or split off.
    std::string identity;
    int colourSlot = 0;
    bool shown = true;
    Role role = Role::Automatic;
    std::optional<RunId> baseline; ///< chosen by hand for this run
    Step shift = 0; ///< added to its steps
    std::map<std::string, std::string> overrides; ///< config that the user states

    bool operator==(const RunEntry&) const = default;
};

/// All that a review holds. Copies are cheap, so undo and workers keep whole states.
struct ReviewState {
    std::vector<RunEntry> runs;
    CompareOptions options;
    std::uint32_t lastId = 0;

    const RunEntry* find(RunId id) const;
    RunEntry* find(RunId id);

    /// A run whose name is taken gets its folder's name in front.
    RunId add(RunPtr run, Role role = Role::Automatic);
    /// As add() for each run of one load, but one that is open already is replaced in its row and keeps its edits.
    std::vector<RunId> addOrReload(const std::vector<RunPtr>& loaded, Role role = Role::Automatic);
    void remove(RunId id);
    /// Makes this run the only baseline.
    void makeBaseline(RunId id);
    /// Replaces the runs by one, in which each continues the one that starts before it, as after a restart.
    void join(const std::vector<RunId>& ids);
    /// Makes a run of its own of each attempt that a restart replaced.
    void split(RunId id);

    bool operator==(const ReviewState&) const = default;
};

} // namespace lockstep
