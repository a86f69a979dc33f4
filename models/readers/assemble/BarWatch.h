#pragma once

#include "models/readers/assemble/Assembler.h"
#include "models/readers/assemble/Usual.h"

#include <bit>

namespace lockstep {

/// What a progress bar draws besides its steps. It may draw each new count with the old loss first, and the new loss
/// only after that.
class BarWatch {
public:
    void see(const Record& record, Step step, std::optional<double> loss)
    {
        m_lags = m_lags || (m_isStale && step == m_step && loss != m_loss);
        m_isStale = record.redraws && loss && loss == m_loss && step > m_step && record.step != record.stepsPerEpoch;
        m_step = step;
        m_loss = loss;
        const bool isNearEnd = record.redraws && record.stepsPerEpoch && record.step < record.stepsPerEpoch
                               && record.step >= 0.98 * *record.stepsPerEpoch - 2;
        m_endingEpoch = isNearEnd ? record.epoch : std::nullopt;
        m_counter = record.step.value_or(0);
    }

    /// Keras in TensorFlow 1.15 draws its validation on the training's own bar, just before the epoch's end. It counts
    /// from 1 again, under the heading of epoch 1. This gives the record its true epoch, and tells if it is such a one.
    bool takesAsValidation(Record& record) const
    {
        if (!m_endingEpoch || !record.stepsPerEpoch || (record.epoch != m_endingEpoch && record.epoch != 1))
            return false;
        record.epoch = m_endingEpoch;
        return record.step < m_counter;
    }

    /// Whether the log ends between the two drawings, so that its last step has only the loss of the one before.
    bool endsOnOldLoss() const { return m_lags && m_isStale; }

private:
    Step m_step = 0;
    std::optional<double> m_loss;
    std::optional<double> m_endingEpoch;
    Step m_counter = 0;
    bool m_isStale = false;
    bool m_lags = false;
};

/// A bar goes on showing an evaluation's figure until the next one. Only its first drawing is a record.
inline void dropRedrawnValues(Series& series, Step barLength)
{
    Series kept = recordsWhere(series, [&](std::size_t i) {
        return i == 0 || series.steps[i] - series.steps[i - 1] >= barLength
               || std::bit_cast<std::uint64_t>(series.values[i]) != std::bit_cast<std::uint64_t>(series.values[i - 1]);
    });
    if (2 * kept.size() <= series.size())
        series = std::move(kept);
}

} // namespace lockstep
