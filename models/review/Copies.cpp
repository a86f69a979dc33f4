#include "models/review/Copies.h"

#include "models/analysis/integrity/Integrity.h"
#include "models/sources/OpenSource.h"
#include "models/sources/Streams.h"

#include <QRegularExpression>

namespace lockstep {

namespace {

/// Equal for runs whose losses are, and quick to get.
using LossKey = std::tuple<std::size_t, std::uint64_t, std::uint64_t, std::uint64_t>;

std::optional<LossKey> lossKeyOf(const Run& run)
{
    const Series* loss = run.series(metric::Loss);
    if (!loss)
        return {};
    const auto bits = [&](std::size_t index) { return std::bit_cast<std::uint64_t>(loss->values[index]); };
    return LossKey{loss->size(), bits(0), bits(loss->size() / 2), bits(loss->size() - 1)};
}

bool isSameTimedText(ByteStream& first, ByteStream& second)
{
    static const QRegularExpression timing(
        R"(\[[\d:]+<[\d:]+,|runtime["']?[:=] ?\d+\.\d\d|elapsed\w*["']?: ?"\d+:\d\d)");
    std::string one(std::size_t(1) << 16, 0);
    std::string other = one;
    bool isTimed = false;
    for (;;) {
        const std::string_view text(one.data(), readFully(first, one));
        if (text != std::string_view(other.data(), readFully(second, other)))
            return false;
        if (text.empty())
            return isTimed;
        isTimed = isTimed || QString::fromLatin1(text).contains(timing);
    }
}

bool isCopy(const Run& original, const Run& run)
{
    return lossKeyOf(original) == lossKeyOf(run) && (findCopy(original, run) || isTimedCopy(original, run));
}

} // namespace

bool isTimedCopy(const Run& baseline, const Run& candidate)
{
    const auto key = lossKeyOf(baseline);
    if (!key || key != lossKeyOf(candidate) || baseline.sources.empty() || candidate.sources.empty()
        || baseline.placeInFile != candidate.placeInFile || baseline.series(metric::StepTimeMs))
        return false;
    try {
        return isSameTimedText(*openText(baseline.sources.front()), *openText(candidate.sources.front()));
    } catch (const ReadError&) {
        return false;
    }
}

std::vector<std::pair<RunId, Message>> copiesAcrossCases(const Evaluation& evaluation)
{
    std::map<LossKey, std::vector<const EvaluatedRun*>> alike;
    for (const EvaluatedRun& run : evaluation.runs) {
        if (const auto key = lossKeyOf(*run.run))
            alike[*key].push_back(&run);
    }
    std::vector<std::pair<RunId, Message>> copies;
    for (const auto& [key, runs] : alike) {
        for (const EvaluatedRun* run : runs) {
            // One case may be sent again as it was, also under two names whose baselines are one log.
            const auto isItsOriginal = [&](const EvaluatedRun* other) {
                const RunId itsCase = other->role == Role::Candidate ? *other->baseline : other->id;
                return itsCase != run->baseline && isCopy(*other->run, *run->run)
                       && !isCopy(*evaluation.find(itsCase)->run, *evaluation.find(*run->baseline)->run);
            };
            const auto original = run->role == Role::Candidate ? std::ranges::find_if(runs, isItsOriginal) : runs.end();
            if (original != runs.end())
                copies.emplace_back(run->id, Message("copied-run/other-case").with("other", (*original)->run->name));
        }
    }
    return copies;
}

} // namespace lockstep
