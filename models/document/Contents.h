#pragma once

#include "models/document/Document.h"
#include "models/review/Evaluation.h"
#include "models/review/Provenance.h"

namespace lockstep {

/// What a report was made from and with.
struct Provenance {
    std::vector<InputFile> files;
    QString command; ///< empty when none reproduces the review
    QString version;
    QString time;
};

/// For pages: the summary, a section for each candidate, then the inputs and the method.
Document reportOf(const Evaluation& evaluation, const Provenance& provenance);
/// Those that it has a place for. They refer to its evaluation.
std::vector<FigurePlace> figuresIn(const Document& document);
/// What a candidate's figure shows: that run, its baseline and the baseline's repeats, without the words that the
/// report gives in full elsewhere.
EvaluationPtr figureSubject(const Evaluation& evaluation, const EvaluatedRun& candidate);

/// For a terminal: the same tables and findings without figures or method, and the overall verdict last.
Document overviewOf(const Evaluation& evaluation);
/// For a pull request's comment: the answer, the candidates, and why they don't pass.
Document briefOf(const Evaluation& evaluation);
/// What is judged, and how.
QString ruleSentence(const CompareOptions& options);

} // namespace lockstep
