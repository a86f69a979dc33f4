#pragma once

#include "models/analysis/Comparison.h"
#include "tests/support/Loading.h"

#include <cmath>
#include <functional>
#include <iomanip>
#include <sstream>

// Pairs of logs, from their bytes to their verdict.
namespace lockstep::test {

inline double lossAt(int step)
{
    return 2 + 50.0 / (step + 10);
}

inline std::string fixed(double value, int decimals = 5)
{
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

/// One line for each step, without its line break.
inline std::string linesOf(int first, int last, const std::function<std::string(int)>& lineAt)
{
    std::string text;
    for (int step = first; step <= last; ++step)
        text += lineAt(step) + '\n';
    return text;
}

inline std::string stepLine(int step, double loss)
{
    return "step " + std::to_string(step) + " loss " + fixed(loss);
}

inline std::string plainLog(int first = 1, int last = 40, double factor = 1)
{
    return linesOf(first, last, [=](int step) { return stepLine(step, factor * lossAt(step)); });
}

inline std::string plannedLog(int first, int last, int planned)
{
    return linesOf(first, last, [=](int step) {
        return "step " + std::to_string(step) + '/' + std::to_string(planned) + " loss " + fixed(lossAt(step));
    });
}

/// "pass", or the id of the gravest reason after "fail: " or "doubt: ".
inline std::string outcomeOf(const Run& baseline, const Run& candidate, const CompareOptions& options = {})
{
    const Comparison result = compare(baseline, candidate, options);
    CHECK(judge(baseline, candidate, options).verdict == result.verdict);
    if (result.verdict == Verdict::Pass)
        return "pass";
    return (result.verdict == Verdict::Fail ? "fail: " : "doubt: ") + result.reasons.at(0).message.id();
}

inline Run runInFolder(const Members& files)
{
    return onlyRun(loadFiles(files));
}

inline std::string outcomeOf(const std::string& baseline, const std::string& candidate,
                             const CompareOptions& options = {}, const std::string& extension = ".log")
{
    return outcomeOf(runFrom("a" + extension, baseline), runFrom("b" + extension, candidate), options);
}

} // namespace lockstep::test
