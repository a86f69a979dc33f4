#include "models/readers/formats/text/StepContext.h"

#include "models/run/Ranges.h"

#include <cmath>
#include <set>
#include <utility>

namespace lockstep {
namespace {

constexpr std::size_t MostCandidates = 64;
constexpr std::size_t MostKindsOfPass = 3;

struct Candidate {
    bool isBar = false;
    double latest = 0;
    std::optional<double> taken;
    double gap = 0;
    std::size_t numbered = 0;
    std::size_t rises = 0;
    std::size_t unevenGaps = 0;

    void meetRecord()
    {
        if (latest == taken)
            return;
        ++numbered;
        if (taken && latest > *taken) {
            unevenGaps += rises++ > 0 && latest - *taken != gap ? 1 : 0;
            gap = latest - *taken;
        }
        taken = latest;
    }

    // The first and the last record may fall outside the interval.
    bool numbersAll(std::size_t records) const
    {
        return numbered == records && rises * 2 + 1 >= records && (!isBar || unevenGaps <= 2);
    }
};

} // namespace

std::optional<StepContext> findStepContext(const Scan& scan, const TemplateStats& stats,
                                           const std::vector<TemplateMeanings>& templates,
                                           const TrainingLines& training)
{
    std::map<StepContext, Candidate> candidates;
    std::size_t records = 0;
    std::optional<double> lastLoss;
    bool counterWasSeen = false;
    for (const ScannedChunk& chunk : scan.chunks) {
        stats.forEachIn(chunk, [&](const Occurrence& occurrence) {
            const TemplateMeanings& meanings = templates[occurrence.recordTemplate];
            const LinePart& line = meanings.recordTemplate->part.line;
            if (training.includes[occurrence.recordTemplate]) {
                const auto loss =
                    meanings.loss ? std::optional(occurrence.numbers[meanings.loss->field->token]) : std::nullopt;
                if (loss == lastLoss && !counterWasSeen)
                    return; // printed twice
                lastLoss = loss;
                counterWasSeen = false;
                ++records;
                for (auto& [context, candidate] : candidates)
                    candidate.meetRecord();
            } else if (meanings.step && !line.countsEvaluation) {
                const LineField& field = *meanings.step->field;
                const StepContext context{field.name, field.totalToken == LineField::None
                                                          ? std::nullopt
                                                          : std::optional(occurrence.numbers[field.totalToken])};
                if (records == 0 && candidates.size() >= MostCandidates && !candidates.contains(context))
                    candidates.erase(candidates.begin());
                if (records == 0 || candidates.contains(context)) {
                    candidates[context].latest = occurrence.numbers[field.token];
                    candidates[context].isBar = line.isBar;
                    counterWasSeen = true;
                }
            }
        });
    }
    std::erase_if(candidates, [&](const auto& entry) { return records < 2 || !entry.second.numbersAll(records); });
    const auto best = std::ranges::min_element(candidates, {}, [](const auto& entry) { return entry.second.isBar; });
    return best == candidates.end() ? std::nullopt : std::optional(best->first);
}

std::optional<double> findTrainingTotal(const Scan& scan, const TemplateStats& stats,
                                        const std::vector<TemplateMeanings>& templates, const TrainingLines& training)
{
    std::map<double, std::size_t> turns; // by total
    std::set<double> headed; // totals that come straight after a line such as "Epoch 2/9"
    std::map<double, double> lastEpochs; // by total, of the lines that name theirs
    std::optional<double> first;
    std::optional<double> current;
    bool followsHeading = false;
    for (const ScannedChunk& chunk : scan.chunks) {
        stats.forEachIn(chunk, [&](const Occurrence& occurrence) {
            const KnownField* step = training.steps[occurrence.recordTemplate];
            followsHeading |=
                !training.includes[occurrence.recordTemplate] && templates[occurrence.recordTemplate].epoch;
            if (!step || step->field->totalToken == LineField::None || turns.size() > MostKindsOfPass)
                return;
            const double total = occurrence.numbers[step->field->totalToken];
            if (!std::isfinite(total))
                return;
            first = first.value_or(total);
            if (const KnownField* epoch = templates[occurrence.recordTemplate].epoch)
                lastEpochs[total] = std::fmax(lastEpochs[total], occurrence.numbers[epoch->field->token]);
            if (std::exchange(followsHeading, false))
                headed.insert(total);
            if (std::exchange(current, total) != total)
                ++turns[total];
        });
    }
    if (turns.size() < 2 || turns.size() > MostKindsOfPass)
        return std::nullopt;
    const auto [longest, longestTurns] = *turns.rbegin();
    // An evaluation doesn't go on for epochs after training has ended, but another launch does.
    const auto outlastsIt = [own = lookUp(lastEpochs, longest)](const auto& other) {
        return own && other.second > *own + 1;
    };
    if (std::ranges::any_of(lastEpochs, outlastsIt))
        return std::nullopt;
    // Epochs of slightly different lengths, and launches with other limits, don't take turns like that.
    const bool alternates = longestTurns >= 2 && turns.begin()->second + 1 >= longestTurns;
    const bool aloneHasEpochs = first == longest && headed == std::set{longest};
    const bool othersAreShorter = std::next(turns.rbegin())->first < 0.9 * longest;
    return (alternates || aloneHasEpochs) && othersAreShorter ? std::optional(longest) : std::nullopt;
}

} // namespace lockstep
