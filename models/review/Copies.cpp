#include "models/review/Copies.h"

#include "models/analysis/integrity/Integrity.h"
#include "models/run/Ranges.h"
#include "models/sources/LineReader.h"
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

/// A log's first timestamps and progress bars' times, and its closing runtime, one after another. Empty if too few to
/// tell two runs apart.
QString timesIn(const Source& log)
{
    constexpr qsizetype FewestCoarse = 5;
    constexpr std::uint32_t FirstLines = 5000;
    static const QRegularExpression time(
        R"(\d\d:\d\d:\d\d(?:[.,]\d+)?|(?<![\d.])1\d{9}(?:\d{3}|\.\d+)?(?!\d)|)"
        R"(\[[\d:]+<[\d:]+, *[\d.]+|elapsed\w*["']?: ?"[\d:]+|(runtime["']?[:=] ?\d+\.\d\d+))");
    const auto text = openText(log);
    LineReader lines(*text);
    QStringList times;
    bool hasFine = false;
    while (const auto line = lines.next()) {
        if (line->position.line > FirstLines && !contains(line->text, "runtime"))
            continue;
        for (const QRegularExpressionMatch& match : time.globalMatch(QString::fromLatin1(line->text))) {
            times << match.captured();
            hasFine = hasFine || match.hasCaptured(1);
        }
    }
    times.removeDuplicates();
    return hasFine || times.size() >= FewestCoarse ? times.join(u'\n') : QString();
}

/// Every event has its wall time.
bool areSameEvents(const Source& first, const Source& second)
{
    constexpr std::size_t HeadBytes = 1 << 18;
    return readUpTo(*openBytes(first), HeadBytes) == readUpTo(*openBytes(second), HeadBytes);
}

/// That spares reading the logs again.
bool differInStepTimes(const Run& first, const Run& second)
{
    const Series* one = first.series(metric::StepTimeMs);
    const Series* other = second.series(metric::StepTimeMs);
    return one && other && one->values.back() != other->values.back();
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
        || baseline.placeInFile != candidate.placeInFile || differInStepTimes(baseline, candidate))
        return false;
    try {
        if (baseline.format.ends_with("tensorboard") && contains(baseline.sources.front().fileName(), "tfevents"))
            return areSameEvents(baseline.sources.front(), candidate.sources.front());
        const QString times = timesIn(baseline.sources.front());
        return !times.isEmpty() && times == timesIn(candidate.sources.front());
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
                       && !isCopy(*evaluation.find(itsCase)->run, *evaluation.baselineOf(*run).run);
            };
            const auto original = run->role == Role::Candidate ? std::ranges::find_if(runs, isItsOriginal) : runs.end();
            if (original != runs.end())
                copies.emplace_back(run->id, Message("copied-run/other-case").with("other", (*original)->run->name));
        }
    }
    return copies;
}

} // namespace lockstep
