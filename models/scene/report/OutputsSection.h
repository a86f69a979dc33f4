#pragma once

#include "models/review/Evaluation.h"
#include "models/scene/report/Document.h"

namespace lockstep {
struct PromptResult;
}

namespace lockstep::report {

struct OutputFigure {
    RunId place{}; ///< of its FigurePlace; no run has this id
    const PromptResult* prompt = nullptr; ///< null for the histogram of where answers part
};

/// Those that the section on outputs has room for. Like the next two, it does nothing without outputs.
std::vector<OutputFigure> outputFigures(const Evaluation& evaluation);

/// For the first page: the verdict on all sets and on each, and the findings.
void addOutputsSummary(Document& document, const Evaluation& evaluation);
/// The worst prompts, and their answers.
void addOutputsSection(Document& document, const Evaluation& evaluation);

} // namespace lockstep::report
