#include "models/review/results/RunLooks.h"

#include "models/review/results/Cells.h"
#include "models/review/study/Study.h"

#include <QRegularExpression>

#include <algorithm>

namespace lockstep {

void shortenNames(Evaluation& evaluation)
{
    constexpr std::size_t LongestName = 32;
    const auto& places = evaluation.study->places;
    const auto isLong = [&](const EvaluatedRun& run) {
        return evaluation.entries[run.entry].label.empty() && run.run->name.size() > LongestName
               && places[run.entry].shortName.size() < run.run->name.size();
    };
    // A number or a dated log.txt doesn't say whose it is, and its side does.
    static const QRegularExpression bare(R"(^(?:log\.txt)?[\d_-]+$)");
    const auto isBare = [](const std::string& name) { return QString::fromStdString(name).contains(bare); };
    const auto saysLess = [&](const EvaluatedRun& run) {
        return evaluation.entries[run.entry].label.empty() && isBare(run.run->name)
               && !isBare(places[run.entry].shortName);
    };
    if (std::ranges::none_of(evaluation.runs, isLong) && std::ranges::none_of(evaluation.runs, saysLess))
        return;
    for (EvaluatedRun& run : evaluation.runs) {
        if (evaluation.entries[run.entry].label.empty())
            run.shortName = places[run.entry].shortName;
    }
}

void shareColours(Evaluation& evaluation)
{
    const Study& study = *evaluation.study;
    const auto isNumbered = [&](const EvaluatedRun* run) {
        return study.places[run->entry].facets.contains(facet::Repeat);
    };
    for (const auto& row : runsByCell(evaluation)) {
        for (const auto& [side, runs] : row) {
            if (row.size() < 2 || !areRepeats(runs, study) || !std::ranges::all_of(runs, isNumbered))
                continue;
            for (const EvaluatedRun* run : runs)
                evaluation.runs[run - evaluation.runs.data()].colourSlot = runs.front()->colourSlot;
        }
    }
}

} // namespace lockstep
