#pragma once

#include "app/cli/Inputs.h"
#include "models/review/Evaluation.h"

namespace lockstep {

/// Writes what --table asks for. The options are checked on construction, before any log is read. Throws Refusal.
class TableOutput {
public:
    explicit TableOutput(const Arguments& arguments);

    /// Puts the options that were given into the state, before it is evaluated.
    void applyTo(Inputs& inputs) const;
    void write(const EvaluationPtr& evaluation) const;
    /// The table of prompts.
    void writeOutputs(const Evaluation& evaluation) const;

private:
    const Arguments& m_arguments;
    SummarySettings m_settings;
};

} // namespace lockstep
