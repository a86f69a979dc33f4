#pragma once

#include "models/readers/formats/text/Meanings.h"

namespace lockstep {

/// The dialect whose training lines the text has, or null. The user's own come before the built-in ones, and one
/// that gives a loss before one that doesn't.
const Dialect* detectDialect(const Survey& survey);

/// The record templates that are training records.
struct TrainingLines {
    std::vector<const KnownField*> steps; ///< by record template; null where it has none
    std::vector<bool> includes; ///< by record template
    const TemplateMeanings* main = nullptr; ///< the commonest; null if there are none
    std::size_t count = 0; ///< of lines
    bool areByDialect = false;
    std::string rivalLosses; ///< names on other lines that are as likely to be the loss
};

/// By the dialect, unless it has no loss and other lines do; else the commonest lines with a step and a loss.
TrainingLines findTrainingLines(const std::vector<TemplateMeanings>& templates, bool dialectIsForced);

} // namespace lockstep
