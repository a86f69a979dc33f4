#pragma once

#include "models/readers/records/Reading.h"

#include <array>
#include <charconv>

namespace lockstep::test {

/// All that a reader found, a line for each fact, with numbers to the last bit.
class Facts {
public:
    explicit Facts(const Reading& reading)
    {
        add(reading.whyNoRuns.message);
        for (const Run& run : reading.runs) {
            line("run", run.name, run.format, run.config.all().size());
            add(run.metrics);
            for (const Attempt& attempt : run.replaced) {
                line("replaced at", attempt.restartStep);
                add(attempt.metrics);
            }
            for (const Step step : run.resumeSteps)
                line("resumed at", step);
            for (const auto& [kind, mib] : run.peakMemoryMib)
                line("peak", mib);
            for (const Finding& finding : run.findings) {
                line("finding at", finding.step.value_or(-1), finding.position.value_or(Position{}).line);
                add(finding.message);
            }
        }
    }

    const std::string& text() const { return m_text; }

private:
    void add(const Message& message)
    {
        line(message.id());
        for (const auto& argument : message.arguments())
            std::visit([&](const auto& value) { line(argument.first, value); }, argument.second);
    }

    // In a format without lines, a position leads nowhere.
    void add(const Metrics& metrics)
    {
        for (const auto& [name, series] : metrics) {
            line(name, "from", series.sourceKey);
            for (std::size_t i = 0; i < series.size(); ++i) {
                const Position& position = series.positions[i];
                line(series.steps[i], series.values[i], position.line, position.line > 0 ? position.offset : 0);
            }
        }
    }

    template <typename... Words>
    void line(const Words&... words)
    {
        (word(words), ...);
        m_text += '\n';
    }

    template <typename T>
    void word(const T& value)
    {
        if constexpr (std::array<char, 32> digits{}; std::is_arithmetic_v<T>)
            m_text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
        else
            m_text += value;
        m_text += ' ';
    }

    std::string m_text;
};

} // namespace lockstep::test
