#pragma once

#include <map>
#include <optional>
#include <utility>

namespace lockstep {

/// How far a log whose records have no step has come, by the progress bar that is drawn among them.
class BarProgress {
public:
    void meetRecord()
    {
        if (m_records++ == 0)
            m_bars.clear();
    }
    void meetBar(double count, double total)
    {
        constexpr std::size_t MostBars = 64;
        if (!(total > 0) || (m_bars.size() == MostBars && !m_bars.contains(total)))
            return;
        Bar& bar = m_bars[total];
        bar.startsAgain |= count < bar.count;
        bar.records += bar.lastRecord != m_records ? 1 : 0;
        bar.lastRecord = m_records;
        bar.count = count;
        ++bar.drawings;
    }

    /// Of the bar that accompanies most records and never starts again, as an epoch's or an evaluation's does.
    std::optional<double> shareDone() const
    {
        for (const auto& [total, bar] : m_bars) {
            if (!bar.startsAgain && bar.records > 1 && bar.records * 2 > m_records && bar.lastRecord + 1 >= m_records)
                return bar.count + 1 < total ? bar.count / total : 1; // A record may come before its count is drawn.
        }
        return std::nullopt;
    }

    /// In a stream without records: the count and total of the bar that is drawn most and never starts again.
    std::optional<std::pair<double, double>> loneBar() const
    {
        std::optional<std::pair<double, double>> found;
        std::size_t most = 2;
        for (const auto& [total, bar] : m_bars) {
            if (m_records == 0 && !bar.startsAgain && bar.drawings > most) {
                most = bar.drawings;
                found = {bar.count, total};
            }
        }
        return found;
    }

private:
    struct Bar {
        double count = 0;
        std::size_t records = 0; ///< that it was drawn after
        std::size_t drawings = 0;
        std::size_t lastRecord = 0;
        bool startsAgain = false;
    };

    std::map<double, Bar> m_bars; ///< by total
    std::size_t m_records = 0;
};

} // namespace lockstep
