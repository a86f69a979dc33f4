#pragma once

#include "models/document/Document.h"
#include "models/review/Evaluation.h"

namespace lockstep {

/// What a report was made from and with.
struct Provenance {
    std::vector<InputFile> files;
    QString command; ///< empty when none reproduces the review
    QString version;
    QString time;
};

/// For pages: the summary, all runs, a section for each candidate, then the inputs and the method, without the parts
/// that the reviewer has left out.
Document reportOf(const Evaluation& evaluation, const Provenance& provenance);
/// Those that it has a place for. They refer to its evaluation.
std::vector<FigurePlace> figuresIn(const Document& document);
/// What a candidate's figure shows: that run, its baseline and the baseline's repeats, without the words that the
/// report gives in full elsewhere.
EvaluationPtr figureSubject(const Evaluation& evaluation, const EvaluatedRun& candidate);

/// The two figures that are no candidate's: the first page's curves, and a benchmark's throughput.
inline constexpr FigurePlace OverviewPlot{.kind = FigurePlace::Kind::AllMetrics};
inline constexpr FigurePlace ThroughputPlot{.kind = FigurePlace::Kind::Time};
/// What the first shows: the run that the headline is about, with its baseline and that one's other candidates if few.
EvaluationPtr overviewSubject(const Evaluation& evaluation);
/// What the second shows: every run, hidden or not.
EvaluationPtr speedSubject(const Evaluation& evaluation);

/// For a terminal: the same tables and findings without figures or method, and the overall verdict last.
Document overviewOf(const Evaluation& evaluation);
/// For a pull request's comment: the answer, the candidates, and why they don't pass.
Document briefOf(const Evaluation& evaluation);
/// What is judged, and how.
QString ruleSentence(const CompareOptions& options);

} // namespace lockstep
