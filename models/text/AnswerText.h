#pragma once

#include "models/analysis/outputs/OutputComparison.h"

#include <QString>

// The words that the Outputs tab, its figure and the report share.
namespace lockstep {

/// "3 of 200 prompts got more than one text"
QString outputsTitle(const OutputComparison& outputs);
/// "Rule: one text for each prompt"
QString outputsRule(const OutputOptions& options);
/// Its id and its text, in at most about `mostCharacters`.
QString promptTitle(const PromptResult& prompt, qsizetype mostCharacters);
/// Its status, or for answers that diverge the gravest kind: "near tie"
QString promptResultText(const PromptResult& prompt);
/// Where two texts part, and what the evidence says of it.
QString divergenceSentence(const Divergence& divergence);
/// In quotes, with line breaks and tabs spelt out; its id where it has no text.
QString shownToken(const OutputToken& token);

} // namespace lockstep
