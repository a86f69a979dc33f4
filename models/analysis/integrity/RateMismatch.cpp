#include "models/analysis/Aligned.h"
#include "models/analysis/Quantile.h"
#include "models/analysis/diagnosis/Rounding.h"
#include "models/analysis/integrity/Probes.h"

namespace lockstep::integrity {
namespace {

constexpr double LeastGap = 0.1;

/// The samples, the tokens, or the tokens per device, of one step.
std::optional<double> workPerStep(const Config& config, std::string_view rateName)
{
    // A value from a file's name or a folder's script may belong to another run.
    const auto stated = [&config](const char* key) -> std::optional<double> {
        const Setting* value = config.find(key);
        const bool isSure = value && value->origin >= Origin::SiblingFile && value->number > 0;
        return isSure ? value->number : std::nullopt;
    };
    const auto batch = stated(setting::GlobalBatch);
    if (rateName == metric::SamplesPerS)
        return batch;
    const auto sequence = stated(setting::SeqLen);
    const auto devices = rateName == metric::TokensPerS ? std::optional(1.0) : stated(setting::WorldSize);
    return batch && sequence && devices ? std::optional(*batch * *sequence / *devices) : std::nullopt;
}

struct RateClaim {
    double logged = 0;
    double ratio = 0; ///< of the logged rate to the one that follows from the batch and the step time
};

/// At the usual record after warm-up.
std::optional<RateClaim> rateClaimOf(const Run& run, std::string_view rateName, int warmupSteps)
{
    const Series* rates = run.series(rateName);
    const Series* times = run.series(metric::StepTimeMs);
    const auto work = workPerStep(run.config, rateName);
    if (!rates || !times || !work)
        return {};
    const Aligned records = align(*times, *rates);
    if (records.matching != Matching::Direct)
        return {};
    const Step firstWarm = times->steps.front() + warmupOf(*times, warmupSteps);
    std::vector<double> logged;
    std::vector<double> ratios;
    for (std::size_t i = records.steps.lowerBound(firstWarm); i < records.size(); ++i) {
        if (records.isFinite(i) && records.baseline[i] > 0 && records.candidate[i] > 0) {
            logged.push_back(records.candidate[i]);
            ratios.push_back(records.candidate[i] * records.baseline[i] / (1000 * *work));
        }
    }
    if (ratios.size() < FewestRecords)
        return {};
    const RateClaim claim{quantileOf(logged, 0.5), quantileOf(ratios, 0.5)};
    const double time = 1000 * *work * claim.ratio / claim.logged;
    const double rounding = diagnosis::Rounding(times->values).unitAt(time) / time
                            + diagnosis::Rounding(rates->values).unitAt(claim.logged) / claim.logged;
    return rounding < LeastGap ? std::optional(claim) : std::nullopt;
}

bool isApart(double ratio)
{
    return std::max(ratio, 1 / ratio) > 1 + LeastGap;
}

} // namespace

MaybeFinding findRateMismatch(const Run& baseline, const Run& candidate, int warmupSteps)
{
    for (const std::string_view name : {metric::SamplesPerS, metric::TokensPerSPerDevice, metric::TokensPerS}) {
        const auto claim = rateClaimOf(candidate, name, warmupSteps);
        if (!claim || !isApart(claim->ratio))
            continue;
        // A framework may count otherwise, and then the baseline does too. A low rate may just leave out padding,
        // so it is remarked only where the same framework's rate adds up in the baseline.
        const auto usual =
            baseline.format == candidate.format ? rateClaimOf(baseline, name, warmupSteps) : std::nullopt;
        const bool isAsInBaseline = usual && !isApart(claim->ratio / usual->ratio);
        const bool mayBePadding = claim->ratio < 1 && (!usual || isApart(usual->ratio));
        if (isAsInBaseline || mayBePadding)
            continue;
        return warning(Message("timing-mismatch/rate")
                           .with("metric", name)
                           .with("logged", claim->logged)
                           .with("derived", claim->logged / claim->ratio)
                           .with("ratio", claim->ratio),
                       {}, claim->ratio);
    }
    return {};
}

} // namespace lockstep::integrity
