// Injects faults into simulated runs, and counts how often the diagnosis names them and how often it blames an
// honest rerun. usage: diagnosis_study [SEED [ROUNDS]]

#include "models/analysis/Comparison.h"
#include "tests/study/Faults.h"

#include <fmt/core.h>

#include <charconv>

namespace lockstep::study {
namespace {

constexpr std::array<std::size_t, 5> Lengths = {50, 200, 1000, 5000, 20000};
constexpr double OnsetTolerance = 0.05;

struct Rate {
    int hits = 0;
    int trials = 0;

    void add(bool isHit)
    {
        hits += isHit ? 1 : 0;
        ++trials;
    }
    double fraction() const { return static_cast<double>(hits) / trials; }
    std::string text() const { return trials == 0 ? "-" : fmt::format("{:.1f}% of {}", 100 * fraction(), trials); }
};

bool isDiagnosis(const Finding& finding)
{
    static const std::set<std::string_view> codes = {
        "data-order", "step-offset", "scale-factor", "first-step", "drift",    "lr-schedule", "flat",
        "spike",      "resume-jump", "beyond-noise", "periodic",   "unstable", "overflow",    "gradient-gap"};
    return codes.contains(finding.code());
}

std::vector<Finding> findingsOf(const Trial& trial, const std::vector<RunPtr>& repeats = {})
{
    return compare(trial.baseline.toRun("baseline"), trial.candidate.toRun("candidate"), {}, repeats).findings;
}

class Study {
public:
    Study(std::uint64_t seed, std::uint64_t rounds)
        : m_random(seed)
        , m_rounds(rounds)
    {
    }

    /// True when every target is met.
    bool run()
    {
        fmt::print("{:<22}{:<58}{:<16}{}\n", "Fault", "size: named", "clear: named", "and placed");
        for (const Fault& fault : faults())
            studyFault(fault);
        fmt::print("\n{:<26}diagnosed\n", "Honest rerun");
        for (const HonestRerun& rerun : honestReruns())
            studyHonest(rerun);
        fmt::print("\n{:<10}{:<20}{:<20}{}\n", "Repeats", "honest: beyond", "biased: beyond",
                   "honest steps in the band");
        for (const int repeats : {1, 3, 5})
            studyNoise(repeats);

        fmt::print("\nClear faults named:                       {} (target 95%)\n", m_named.text());
        fmt::print("Clear drifts placed within 5% of the run: {} (target 95%)\n", m_onsets.text());
        fmt::print("Clear faults with another diagnosis too:  {}\n", m_extras.text());
        fmt::print("Honest reruns diagnosed:                  {} (limit 2%)\n", m_falseAlarms.text());
        return m_named.fraction() >= 0.95 && m_onsets.fraction() >= 0.95 && m_falseAlarms.fraction() <= 0.02;
    }

private:
    /// A quiet and a loud curve of each length. Short runs are cheap and hard, so there are more of them.
    template <typename Visit>
    void forEachTrial(Visit visit)
    {
        for (const std::size_t length : Lengths) {
            for (std::uint64_t index = 0; index < m_rounds * (length > 1000 ? 2 : 6); ++index) {
                const Training training(m_random, length, index % 2 == 1);
                Trace rerun = m_random.chance(0.5) ? training.chaoticRerun(m_random) : training.noisyRerun(m_random);
                Trial trial{m_random, training, training.baseline(), std::move(rerun)};
                visit(trial);
            }
        }
    }

    void studyFault(const Fault& fault)
    {
        std::string bySize;
        Rate clear;
        Rate placed;
        for (const double size : fault.sizes) {
            Rate named;
            forEachTrial([&](Trial& trial) {
                fault.inject(trial, size);
                const std::vector<Finding> findings = findingsOf(trial);
                const auto found = std::ranges::find_if(findings, [&](const Finding& finding) {
                    return finding.message.id().starts_with(fault.expected)
                           && (!trial.value || std::abs(finding.value.value_or(0) / *trial.value - 1) < 0.03);
                });
                const bool isNamed = found != findings.end();
                named.add(isNamed);
                if (!trial.isClear)
                    return;
                clear.add(isNamed);
                m_named.add(isNamed);
                m_extras.add(std::ranges::count_if(findings, isDiagnosis) > (isNamed ? 1 : 0));
                if (!isNamed || !trial.step)
                    return;
                const bool isPlaced = std::abs(*found->step - *trial.step)
                                      <= OnsetTolerance * static_cast<double>(trial.training.steps());
                placed.add(isPlaced);
                if (found->code() == "drift")
                    m_onsets.add(isPlaced);
            });
            bySize += fmt::format("{:<14}", fmt::format("{}: {:.0f}%", size, 100 * named.fraction()));
        }
        fmt::print("{:<22}{:<58}{:<16}{}\n", fault.name, bySize, clear.text(), placed.text());
    }

    void studyHonest(const HonestRerun& rerun)
    {
        Rate alarms;
        for (int pass = 0; pass < 2; ++pass) {
            forEachTrial([&](Trial& trial) {
                rerun.make(trial);
                const bool isDiagnosed = std::ranges::any_of(findingsOf(trial), isDiagnosis);
                alarms.add(isDiagnosed);
                m_falseAlarms.add(isDiagnosed);
            });
        }
        fmt::print("{:<26}{}\n", rerun.name, alarms.text());
    }

    /// The baseline, its repeats and the candidate are alike, until the candidate gets a bias of four times their
    /// wander.
    void studyNoise(int repeatCount)
    {
        Rate honest;
        Rate biased;
        double inside = 0;
        forEachTrial([&](Trial& trial) {
            const double wander = m_random.logUniform(0.0003, 0.003);
            const double growthSteps = m_random.logUniform(5, static_cast<double>(trial.training.steps()) / 3);
            const auto rerun = [&] { return trial.training.chaoticRerun(m_random, wander, growthSteps); };
            const auto isBeyond = [](const Finding& finding) { return finding.code() == "beyond-noise"; };
            trial.baseline = rerun();
            trial.candidate = rerun();
            std::vector<RunPtr> repeats(static_cast<std::size_t>(repeatCount));
            std::ranges::generate(repeats, [&] { return std::make_shared<Run>(rerun().toRun("repeat")); });

            const Comparison result =
                compare(trial.baseline.toRun("baseline"), trial.candidate.toRun("candidate"), {}, repeats);
            honest.add(std::ranges::any_of(result.findings, isBeyond));
            m_falseAlarms.add(std::ranges::any_of(result.findings, isDiagnosis));
            Rate steps;
            for (std::size_t index = 0; index < result.aligned.size(); ++index)
                steps.add(std::abs(result.aligned.delta(index)) <= result.noise->halfWidth[index] * (1 + 1e-6));
            inside += steps.fraction();

            for (auto index = static_cast<std::size_t>(growthSteps); index < trial.training.steps(); ++index)
                trial.candidate.loss[index] *= 1 + 4 * wander;
            biased.add(std::ranges::any_of(findingsOf(trial, repeats), isBeyond));
        });
        fmt::print("{:<10}{:<20}{:<20}{:.2f}%\n", repeatCount, honest.text(), biased.text(),
                   100 * inside / honest.trials);
    }

    Random m_random;
    std::uint64_t m_rounds;
    Rate m_named;
    Rate m_onsets;
    Rate m_extras;
    Rate m_falseAlarms;
};

bool parsePositive(std::string_view text, std::uint64_t& number)
{
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && number > 0;
}

} // namespace
} // namespace lockstep::study

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): an exception should fail the study
{
    using namespace lockstep::study;
    std::uint64_t seed = 1;
    std::uint64_t rounds = 1;
    if (argc > 3 || (argc > 1 && !parsePositive(argv[1], seed)) || (argc > 2 && !parsePositive(argv[2], rounds))) {
        fmt::print(stderr, "usage: diagnosis_study [SEED [ROUNDS]]\n");
        return 2;
    }
    return Study(seed, rounds).run() ? 0 : 1;
}
