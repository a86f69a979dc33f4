#pragma once

#include "models/analysis/Aligned.h"
#include "models/run/Run.h"

namespace lockstep {

/// What a log shows of the steps that were skipped because a scaled loss overflowed. A few are normal.
class LossScaler {
public:
    /// `metrics` are the run's own, or those of one of its attempts.
    LossScaler(const Run& run, const Metrics& metrics);

    /// Whether the log counts all these steps as skipped, and they are few.
    bool skipped(StepRange steps) const;
    /// Whether the log counts this step as not skipped.
    bool applied(Step step) const;
    /// Whether a stretch of non-finite grad norms is one of skipped steps.
    bool explains(const Series& norms, IndexRange stretch) const;
    /// How many skips such a stretch stands for: an average stays non-finite for as long as it takes in one.
    std::size_t skipsIn(const Series& norms, IndexRange stretch) const;
    struct Skips {
        double count = 0;
        StepRange steps; ///< of the first and the last record that tells of one
    };
    /// As far as the log counts them, or shows them by its grad norms.
    Skips skipsUpTo(Step last) const;
    /// How many of them came after those with which a scaler finds its scale, and what share of the steps that is.
    struct LaterSkips {
        double count = 0;
        double share = 0;
    };
    LaterSkips laterSkipsUpTo(Step last) const;
    /// Whether so many skips among so many records are still few.
    static bool areFew(std::size_t skips, std::size_t records);

    /// A scaler starts far too high, and halves its scale at each skip.
    static constexpr std::size_t MostAtStart = 32;
    static constexpr std::size_t MostLater = 8;
    static constexpr std::size_t MostAtEnd = 2;

private:
    /// The log's count of skips, or else the grad norms if a non-finite one may be a skip. Null with neither.
    const Series* showingSkips() const;
    /// The series that `norms` is the running average of, if it is one.
    const Series* averagedBy(const Series& norms) const;

    const Metrics& m_metrics;
    bool m_isTrainer = false; ///< Hugging Face's
    const Series* m_skips = nullptr;
    bool m_skipsAreOfRecord = false; ///< their name says that they are no running total
    std::optional<bool> m_isInUse; ///< empty where the log doesn't show
};

/// Whether one run keeps skipping steps, and far more of them than the other.
std::optional<Finding> frequentSkips(const Run& baseline, const Run& candidate, Step last);

bool isGradNorm(std::string_view name);

/// One of `metrics` without the non-finite grad norms of skipped steps. Any other metric stays whole.
Series withoutSkippedNorms(const Run& run, const Metrics& metrics, const std::string& name);

} // namespace lockstep
