#pragma once

#include "models/document/tables/RunColumns.h"
#include "models/scene/Scene.h"

// The words of a figure, which has to stand alone in someone else's report.
namespace lockstep {

struct FigureHeading {
    QString title;
    std::optional<Verdict> verdict; ///< the overall one; with candidates hidden, the worst of those shown
    QString terms; ///< window, rule, and whether the runs are comparable
    QString outcome; ///< how many points are outside, or how many runs pass
    QString decision; ///< the reviewer's, which stands beside the verdict
};

struct FigureNote {
    QString subject; ///< the runs that it is about; empty when there is no doubt
    QString text;
    Tone tone = Tone::Normal;
};

FigureHeading headingOf(const Scene& scene, const QString& ownTitle = {});
/// The reasons and waivers that a figure of that part of the review would not show by itself.
std::vector<FigureNote> overallNotes(Reason::Scope scope, const Evaluation& evaluation);
/// Why a verdict is inconclusive, and the top findings.
std::vector<FigureNote> notesOf(const Scene& scene);
/// The reviewer's comments on the shown runs.
std::vector<FigureNote> commentsOf(const Scene& scene);

/// Speed and memory of the shown runs; with several candidates, each one's verdict too.
Table runTableOf(const Scene& scene);
/// What the table's figures and marks mean.
QStringList footnotesOf(const Scene& scene);

/// "Rule: every step within ±0.01", with the rule's name if it has one.
QString ruleLine(const CompareOptions& options);
/// Joins the parts of a line that aren't empty.
QString dotted(QStringList parts);

} // namespace lockstep
