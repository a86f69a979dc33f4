#pragma once

#include "models/analysis/outputs/OutputComparison.h"

#include <QString>
#include <QStringList>

// The words for inference outputs that the window, the report and the command line share. All of it is plain text.
namespace lockstep {

/// "one text for each prompt, and logprobs within ±0.01"
QString outputRuleText(const OutputOptions& options);
/// identical, logprobs differ, cut by length, diverged, …
QString promptStatusText(PromptStatus status);
/// near tie, beyond rounding, cut by length, …
QString divergenceKindText(Divergence::Kind kind);
/// Its id or the start of its text; "(not recorded)" without either.
QString promptLabel(const PromptResult& prompt);
/// Never rounded up to 100%.
QString matchRateText(double rate);
/// NaN for an infinite one, which stands for NaN against a number.
QString logprobDeltaText(double size);
/// "character 65, token 31"
QString divergencePlaceText(const Divergence& divergence);
/// "batch: 3× (requests 0–1, 76); loop: first seen at request 0"
QString occurrenceText(const OutputComparison& comparison, std::span<const ResponseRef> responses);
/// "“好”, id 52, logprob -0.69, top-2 gap 0.0156, the other's token is in its top 5"
QString choiceText(const TokenChoice& choice);
/// A part of an answer on one line, with line ends and tabs as \n and \t: at most `before` characters up to the
/// byte, then the mark, then at most `after`.
QString answerExcerpt(std::string_view text, std::size_t byte, int before, int after, const QString& mark = {});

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
