#pragma once

#include "models/readers/assemble/Assembler.h"
#include "models/readers/assemble/RankTracks.h"
#include "models/readers/assemble/Track.h"

#include <map>

namespace lockstep {

/// The values of a run, placed by step. Copies are cheap and independent.
class Timeline {
public:
    MetricId metric(std::string_view name, std::string_view sourceKey, Averaging averaging);
    bool isLoss(MetricId id) const { return id == m_loss; }
    bool isMemory(MetricId id) const { return id == m_memory; }
    /// Whether a value of it shows that training went on.
    bool tellsOfTraining(MetricId id) const { return id < m_metrics.size() && m_metrics[id].tellsOfTraining; }

    /// Merges the record's values in at `step`.
    void put(Step step, const Record& record);
    /// Empty if the records hold no loss.
    std::span<const double> lossIn(const RecordColumns& records) const;
    /// The loss, while a negative one could still be a placeholder; else empty.
    std::span<const double> placeholdersIn(const RecordColumns& records) const;
    /// Appends as many records as there are steps, starting at `from`. If any would have to be merged, it does nothing
    /// and returns false.
    bool append(std::span<const Step> steps, const RecordColumns& records, std::size_t from);
    /// Stands in for a loss that was left out because it was NaN.
    void putHiddenNan(Step step, const Position& position);
    /// Removes and returns everything from `step` on.
    Metrics takeFrom(Step step);

    /// Sets the run's metrics, and adds the findings about them.
    void fill(Run& run) const;

private:
    struct Metric {
        std::string name;
        std::string sourceKey;
        Averaging averaging;
        bool tellsOfTraining = false;
        bool isLoss = false; ///< of training
        bool isKeptByRank = false; ///< besides the losses, for the ranks that log one
        Track track;
        RankTracks ranks;
    };
    struct Tally {
        std::size_t count = 0;
        Step step = 0; ///< of the first
        Position position;

        void add(Step at, const Position& where);
        Finding finding(Message message, Severity severity) const;
    };
    static constexpr MetricId None = ~MetricId{0};

    bool acceptsLoss(double value, Step step, const Record& record);
    void merge(MetricId id, Step step, double value, const Record& record);
    void fillRanks(Run& run) const;
    void doubtRepeats(Run& run) const;
    static Series labelled(Series series, const Metric& metric);

    std::vector<Metric> m_metrics;
    std::map<std::string, MetricId, std::less<>> m_ids;
    MetricId m_loss = None;
    MetricId m_memory = None;
    bool m_hasLoggedLoss = false;
    bool m_lossGoesNegative = false;
    bool m_tooManyMetrics = false;
    int m_lossRank = Record::NoRank;
    Tally m_placeholders;
    Tally m_hiddenNans;
    Tally m_rankDisagreements;
    Tally m_repeats;
    std::map<Step, double> m_firstLosses; ///< of the steps that were logged again
};

} // namespace lockstep
