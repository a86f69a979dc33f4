#pragma once

#include "models/readers/records/Reading.h"
#include "tests/support/Catch.h"

#include <sstream>

namespace lockstep::test {

/// All that a reader found, a line for each fact, with numbers to the last bit.
inline std::vector<std::string> factsOf(const Reading& reading)
{
    std::ostringstream out;
    out << std::hexfloat;
    const auto addMessage = [&](const Message& message) {
        out << message.id();
        for (const auto& [name, argument] : message.arguments())
            std::visit([&out, &key = name](const auto& value) { out << ' ' << key << '=' << value; }, argument);
        out << '\n';
    };
    const auto addMetrics = [&](const Metrics& metrics) {
        for (const auto& [name, series] : metrics) {
            out << name << " from " << series.sourceKey << '\n';
            for (std::size_t i = 0; i < series.size(); ++i) {
                out << series.steps[i] << ' ' << series.values[i] << " at " << series.positions[i].line << ' '
                    << series.positions[i].offset << '\n';
            }
        }
    };
    addMessage(reading.whyNoRuns);
    for (const Run& run : reading.runs) {
        out << "run " << run.name << ' ' << run.format << ' ' << run.config.all().size() << '\n';
        addMetrics(run.metrics);
        for (const Attempt& attempt : run.replaced) {
            out << "replaced at " << attempt.restartStep << '\n';
            addMetrics(attempt.metrics);
        }
        for (const Step step : run.resumeSteps)
            out << "resumed at " << step << '\n';
        for (const auto& [kind, mib] : run.peakMemoryMib)
            out << "peak " << mib << '\n';
        for (const Finding& finding : run.findings) {
            out << finding.step.value_or(-1) << ' ' << finding.position.value_or(Position{}).offset << ' ';
            addMessage(finding.message);
        }
    }
    std::vector<std::string> facts;
    std::istringstream lines(out.str());
    for (std::string line; std::getline(lines, line);)
        facts.push_back(line);
    return facts;
}

inline void requireSameFacts(const Reading& actual, const Reading& expected)
{
    auto got = factsOf(actual);
    auto wanted = factsOf(expected);
    got.emplace_back("the end");
    wanted.emplace_back("the end");
    const auto [gotFact, wantedFact] = std::ranges::mismatch(got, wanted);
    if (gotFact != got.end()) {
        INFO("fact " << gotFact - got.begin());
        REQUIRE(*gotFact == *wantedFact);
    }
    REQUIRE(got.size() == wanted.size());
}

} // namespace lockstep::test
