#pragma once

#include "app/cli/Arguments.h"
#include "models/readers/follow/Follower.h"
#include "models/review/Evaluation.h"
#include "models/review/following/OldLogs.h"

namespace lockstep {

/// Follows a subcommand's inputs, and tells on stderr what goes wrong in them.
class Following {
public:
    enum class End { Finished, OnlyFail, Interrupted };

    /// Throws Refusal.
    explicit Following(const Arguments& arguments);

    /// As load(), from what the last poll found.
    const LoadResult& load(const std::vector<std::filesystem::path>& paths);
    /// `look` opens the inputs through load(), and is given its last evaluation to reuse. It may throw Refusal, which
    /// is taken to mean that they aren't there yet.
    End waitForEnd(const std::function<EvaluationPtr(const Evaluation*)>& look);
    /// Keeps the logs of earlier jobs from being judged. Returns whether there are any.
    bool setAsideOldLogs(ReviewState& state);

private:
    using Clock = std::filesystem::file_time_type::clock;
    struct Change {
        std::uint64_t size = 0;
        Clock::time_point modified;
        Clock::time_point seen; ///< by this machine's clock, which a file server's may be far from
    };

    bool poll();
    bool isStill(const Run& run);

    std::string m_dialect;
    Clock::duration m_patience;
    OldLogs m_oldLogs;
    std::set<std::string> m_toldOld;
    std::map<std::vector<std::filesystem::path>, Follower> m_followers;
    std::map<std::filesystem::path, Change> m_changes;
};

} // namespace lockstep
