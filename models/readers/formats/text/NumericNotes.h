#pragma once

#include "models/readers/formats/text/Notes.h"
#include "models/run/Run.h"

namespace lockstep {

/// What a log says in words of overflows and of NaN, and the scores in its tables.
class NumericNotes {
public:
    void add(const Note& note);
    /// The run must have its metrics.
    void finish(Run& run) const;

private:
    /// DeepSpeed's running count of skipped steps.
    struct Total {
        double steps = 0;
        double skips = 0;
        Position position;
    };

    void addScore(const Note& note);
    void addTotal(const Note& note);
    std::optional<Finding> laterSkips(const Series& loss, bool hasSteps) const;

    std::string m_task;
    std::map<std::string, double> m_scores;
    std::optional<Total> m_firstTotal; ///< of those that count any
    std::optional<Total> m_lastTotal;
    std::vector<std::uint32_t> m_noticeLines; ///< rising
    bool m_sawOverflow = false;
    std::vector<std::uint32_t> m_flaggedLines; ///< of records that say that their own step overflowed; rising
    std::optional<Note> m_firstNaN;
    std::optional<Note> m_firstOtherNaN; ///< of a gradient, or of what the log doesn't name
};

} // namespace lockstep
