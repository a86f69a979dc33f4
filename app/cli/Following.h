#pragma once

#include "app/cli/Arguments.h"
#include "models/readers/follow/Follower.h"
#include "models/review/Evaluation.h"

namespace lockstep {

/// Follows a subcommand's inputs, and tells on stderr what goes wrong in them.
class Following {
public:
    enum class End { Finished, OnlyFail, Interrupted };

    /// The inputs as they are now. It may throw Refusal, which is taken to mean that they aren't there yet.
    struct Look {
        EvaluationPtr evaluation;
        bool lacksInput = false;
    };

    /// Throws Refusal.
    explicit Following(const Arguments& arguments);

    /// As load(), from what the last poll found.
    const LoadResult& load(const std::vector<std::filesystem::path>& paths);
    /// `look` opens the inputs through load(). It is given its last evaluation, to reuse.
    End waitForEnd(const std::function<Look(const Evaluation*)>& look);

private:
    using Clock = std::filesystem::file_time_type::clock;
    struct Change {
        std::uint64_t size = 0;
        Clock::time_point modified;
        Clock::time_point seen; ///< by this machine's clock, which a file server's may be far from
    };

    bool poll();
    bool isStill(const Run& run);
    void tellOfOldLogs(const Evaluation& evaluation);

    std::string m_dialect;
    Clock::duration m_patience;
    std::map<std::vector<std::filesystem::path>, Follower> m_followers;
    std::map<std::filesystem::path, Change> m_changes;
};

} // namespace lockstep
