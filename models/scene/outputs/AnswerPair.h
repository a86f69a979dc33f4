#pragma once

#include "models/analysis/outputs/OutputComparison.h"
#include "models/document/Cell.h"
#include "models/review/Evaluation.h"

#include <QStringList>

namespace lockstep {

struct AnswerChoice {
    ResponseRef response;
    QString label; ///< its set, which text it is, and how often and where that came
};

using ResponsePair = std::pair<ResponseRef, ResponseRef>;

/// The two responses that show best what is wrong with a prompt; the same one twice if it has no other.
ResponsePair tellingPair(const PromptResult& prompt);
/// One response for each different answer of each set, up to a limit, and always those of tellingPair().
std::vector<AnswerChoice> answerChoices(const OutputComparison& outputs, const PromptResult& prompt);

/// Its texts are plain, and keep their line breaks.
struct AnswerSide {
    QString label;
    QString shared; ///< with the other side; empty when the texts are equal
    QString marked; ///< the first word or character that differs
    QString rest;
    QString ending; ///< stands for `marked` where the answer ends there; it is no part of the answer
    QStringList evidence; ///< what this side knew at that token
};

/// Two responses to one prompt, ready to show side by side.
struct AnswerPair {
    std::vector<AnswerSide> sides; ///< one, for a response alone
    QString conclusion;
    Tone tone = Tone::Normal;
    EvaluationPtr logprobs; ///< see logprobEvaluation()
    std::optional<Step> divergentToken;
};

/// Texts are cut to `context` characters on either side of where they part.
AnswerPair pairAnswers(const OutputComparison& outputs, const PromptResult& prompt, ResponsePair responses,
                       qsizetype context);

/// With its text as withoutUsers() gives it, for a figure or a report.
AnswerSide anonymous(AnswerSide side);

} // namespace lockstep
