#include "models/analysis/diagnosis/Detectors.h"

#include <array>

namespace lockstep::diagnosis {
namespace {

constexpr std::size_t LeastFrozenPoints = 8;
constexpr std::size_t LeastPlateauPoints = 16;

/// The means of eight equal parts.
std::array<double, 8> outlineOf(Values values)
{
    std::array<double, 8> outline{};
    for (std::size_t part = 0; part < outline.size(); ++part)
        outline[part] = mean(equalPart(values, part, outline.size()));
    return outline;
}

} // namespace

std::optional<Finding> findFrozen(const Evidence& evidence)
{
    for (const auto& [run, otherRun, own, other, sign] : evidence.sides()) {
        std::size_t begin = own.size();
        while (begin > 0 && own[begin - 1] == own.back())
            --begin;
        if (own.size() - begin < LeastFrozenPoints)
            continue;
        // A converged loss may stand still within its rounding, and then the other is hardly moving either.
        const auto [low, high] = std::ranges::minmax(other.subspan(begin));
        const bool otherMoves =
            high - low > std::max(4 * evidence.unitAt(own.back()), evidence.limits.back())
            && medianMagnitude(Values(evidence.curves.delta).subspan(begin)) > evidence.unitAt(own.back());
        const Step step = evidence.curves.steps[begin];
        if (otherMoves)
            return evidence.causeAt(Message("flat/frozen").with("run", run.name).with("level", own.back()), step);
    }
    return {};
}

std::optional<Finding> findPlateau(const Evidence& evidence, std::size_t begin)
{
    if (begin + LeastPlateauPoints > evidence.curves.size())
        return {};
    for (const auto& [run, otherRun, own, other, sign] : evidence.sides()) {
        const Values rest = own.subspan(begin);
        const auto ours = outlineOf(rest);
        const auto theirs = outlineOf(other.subspan(begin));
        const double level = mean(rest);
        const double fall = std::min(level, other[begin] + 3 * noiseLevel(rest)) - theirs.back();
        const double error =
            noiseLevel(rest) / std::sqrt(static_cast<double>(rest.size()) / static_cast<double>(ours.size()));
        const auto [low, high] = std::ranges::minmax(ours);
        const bool otherFalls = fall > std::max({2 * evidence.limits.back(), 0.05 * std::abs(level), 6 * error})
                                && theirs.front() - theirs.back() > fall / 5;
        if (!otherFalls || high - low > 0.1 * fall + 4.5 * error
            || std::abs(ours.front() - ours.back()) > 0.1 * fall + 3.5 * error)
            continue;
        const Step step = evidence.curves.steps[begin];
        return evidence.causeAt(Message("flat").with("run", run.name).with("level", level).with("other", theirs.back()),
                                step);
    }
    return {};
}

} // namespace lockstep::diagnosis
