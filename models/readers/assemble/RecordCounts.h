#pragma once

#include "models/readers/assemble/Assembler.h"

#include <cmath>

namespace lockstep {

/// Numbers the training records of a log without steps, for each rank from 1.
class RecordCounts {
public:
    /// A new launch counts from 1 again, unless its epochs go on, as after a resume or settings that were printed
    /// again.
    Step next(const Record& record, bool opensLaunch)
    {
        if (opensLaunch && !isNextEpoch(record.epoch))
            *this = {};
        if (record.epoch) {
            m_firstEpoch = m_epochs++ == 0 ? *record.epoch : m_firstEpoch;
            m_lastEpoch = *record.epoch;
        }
        return ++m_ofRank[record.rank];
    }

private:
    /// Only fractional epochs are fine enough to tell.
    bool isNextEpoch(std::optional<double> epoch) const
    {
        constexpr double Rounding = 0.011;
        if (!epoch || m_lastEpoch <= m_firstEpoch || *epoch == std::trunc(*epoch))
            return false;
        const double stride = (m_lastEpoch - m_firstEpoch) / static_cast<double>(m_epochs - 1);
        return *epoch >= m_lastEpoch && *epoch <= m_lastEpoch + stride + Rounding;
    }

    std::map<int, Step> m_ofRank;
    std::size_t m_epochs = 0; ///< how many records named one
    double m_firstEpoch = 0;
    double m_lastEpoch = 0;
};

} // namespace lockstep
