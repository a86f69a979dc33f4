#pragma once

#include "models/readers/assemble/Assembler.h"

namespace lockstep {

/// A progress bar may draw each new count with the old loss first, and the new loss only after that.
class BarWatch {
public:
    void see(const Record& record, Step step, std::optional<double> loss)
    {
        m_lags = m_lags || (m_isStale && step == m_step && loss != m_loss);
        m_isStale = record.redraws && loss && loss == m_loss && step > m_step && record.step != record.stepsPerEpoch;
        m_step = step;
        m_loss = loss;
    }

    /// Whether the log ends between the two drawings, so that its last step has only the loss of the one before.
    bool endsOnOldLoss() const { return m_lags && m_isStale; }

private:
    Step m_step = 0;
    std::optional<double> m_loss;
    bool m_isStale = false;
    bool m_lags = false;
};

} // namespace lockstep
