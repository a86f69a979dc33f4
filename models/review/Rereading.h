#pragma once

#include "models/review/following/Growth.h"

#include <stop_token>

namespace lockstep {

/// All that is open, as it is read now that the user has saved a dialect.
struct Rereading {
    std::string dialect;
    /// By what was opened before. Under null are the files that gave nothing and belong to no run's opening.
    std::map<std::shared_ptr<const Opened>, Growth> growths;
    /// The file that the dialect was made for, read with it by force, if detection doesn't choose it there.
    std::optional<Growth> forced;
};

/// It reads files, so keep it off the GUI thread.
Rereading rereadWith(const ReviewState& state, const std::string& dialect, const Source& madeFor,
                     const std::stop_token& stop = {});

/// Puts each run that the dialect fits in its row, and adds those of files that were skipped. Roles, pairs, edits and
/// decisions stay.
void applyRereading(ReviewState& state, const Rereading& rereading);

} // namespace lockstep
