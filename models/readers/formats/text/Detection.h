#pragma once

#include "models/readers/formats/text/Meanings.h"
#include "models/readers/inference/Curves.h"

namespace lockstep {

/// The dialect whose training lines the text has, or null. The user's own come before the built-in ones, and one
/// that gives a loss before one that doesn't.
const Dialect* detectDialect(const TemplateStats& stats);

/// The record templates that are training records.
struct TrainingLines {
    std::vector<const KnownField*> steps; ///< by record template; null where it has none
    std::vector<bool> includes; ///< by record template
    const TemplateMeanings* main = nullptr; ///< the commonest; null if there are none
    std::size_t count = 0; ///< of lines
    bool areByDialect = false;
    CurveChoice curve; ///< empty where the dialect decides

    void include(const std::vector<TemplateMeanings>& templates, std::size_t index, const KnownField* step);
};

/// By the dialect, unless it has no loss and other lines do; else by inference.
TrainingLines findTrainingLines(const std::vector<TemplateMeanings>& templates, bool dialectIsForced,
                                bool takesRunnerUp);

/// Whether lines that aren't training records have their loss and most of their other fields.
bool resemblesTraining(const TemplateMeanings& meanings, const TrainingLines& training);

/// A bare `i/N` on the line that follows each bar counts epochs.
void markEpochSummaries(std::vector<TemplateMeanings>& templates);

} // namespace lockstep
