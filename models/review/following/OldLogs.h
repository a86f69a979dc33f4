#pragma once

#include "models/review/ReviewState.h"

#include <chrono>

namespace lockstep {

/// Tells the logs that an earlier job left at a followed path from those of the job that is being waited for.
class OldLogs {
public:
    using Clock = std::filesystem::file_time_type::clock;

    /// How long the ranks of a new job get to replace all their old logs.
    static constexpr std::chrono::seconds RanksApart{10};

    OldLogs(Clock::time_point start, Clock::duration patience);

    /// Moves the candidates that have had no new step since the start from the state's runs to its unread files.
    void setAside(ReviewState& state, Clock::time_point now);
    /// Whether one that was set aside has been waited for long enough.
    bool isDue(Clock::time_point now) const { return m_due && now >= *m_due; }

private:
    struct FirstSeen {
        std::vector<Source> sources;
        std::string fingerprint;
        std::optional<Clock::time_point> firstNewStep;
        bool isCurrent = false;
    };

    bool isOld(const Item& item, Clock::time_point now);

    Clock::time_point m_start;
    Clock::duration m_grace;
    std::map<std::pair<std::string, std::size_t>, FirstSeen> m_seen; ///< by file, and place in the file
    std::optional<Clock::time_point> m_due;
};

} // namespace lockstep
