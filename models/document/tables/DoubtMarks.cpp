#include "models/document/tables/DoubtMarks.h"

#include "models/run/Ranges.h"
#include "models/text/MessageText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <algorithm>

namespace lockstep {
namespace {

bool isRatioColumn(const QString& id)
{
    return id.endsWith(u"speedup");
}

bool bearsOnColumn(const Doubt& doubt, const QString& id)
{
    static const QStringList ofSpeed{"step-time", "median", "samples", "tokens", "all-tokens"};
    if (doubt.about == Doubt::About::Speed)
        return ofSpeed.contains(id) || isRatioColumn(id);
    if (doubt.about == Doubt::About::Memory)
        return id == u"memory";
    return id == u"final" || id == u"last" || id.startsWith(u"loss.");
}

} // namespace

void markDoubt(Cell& cell, const QString& columnId, const EvaluatedRun& run, const Evaluation& evaluation)
{
    QStringList reasons;
    const EvaluatedRun* baseline = run.baseline && isRatioColumn(columnId) ? evaluation.find(*run.baseline) : nullptr;
    for (const EvaluatedRun* each : {&run, baseline}) {
        if (!each)
            continue;
        for (const Doubt& doubt : each->run->doubts) {
            if (bearsOnColumn(doubt, columnId))
                reasons << (baseline ? labelled(printable(each->shownName()), sentence(doubt.message))
                                     : sentence(doubt.message));
        }
    }
    if (!cell.number || reasons.isEmpty())
        return;
    cell.note.prepend(cell.note.size() > 1 ? QString(DoubtMark) + u' ' : QString(DoubtMark));
    cell.tone = cell.tone == Tone::Bad ? Tone::Bad : Tone::Caution;
    for (const QString& reason : std::as_const(reasons))
        cell.toolTip = QString("%1\n%2 %3").arg(cell.toolTip, DoubtMark, reason).trimmed();
}

RunColumn withDoubtMarks(RunColumn column, const Evaluation& evaluation)
{
    column.cell = [plain = std::move(column.cell), id = column.id, &evaluation](const EvaluatedRun& run) {
        Cell cell = plain(run);
        markDoubt(cell, id, run, evaluation);
        return cell;
    };
    return column;
}

QStringList doubtFootnotes(const RunList& runs)
{
    constexpr qsizetype MostListed = 3;
    QStringList sentences;
    std::map<QString, QStringList> names;
    for (const EvaluatedRun* run : runs) {
        for (const Doubt& doubt : run->run->doubts) {
            const QString text = sentence(doubt.message);
            if (names[text].isEmpty())
                sentences << text;
            names[text] << printable(run->shownName());
        }
    }
    if (sentences.isEmpty())
        return {};
    QStringList notes{Tr::tr("%1 marks a figure whose reading is in doubt.").arg(DoubtMark)};
    for (const QString& text : sentences.mid(0, MostListed)) {
        const QStringList& its = names[text];
        notes << labelled(its.size() > MostListed ? Tr::tr("%1 runs").arg(its.size()) : listed(its), text);
    }
    if (sentences.size() > MostListed)
        notes << Tr::tr("%1 more are listed by lockstep inspect.").arg(sentences.size() - MostListed);
    return notes;
}

QStringList doubtLabels(const Run& run)
{
    const QStringList labels{Tr::tr("loss in doubt"), Tr::tr("steps in doubt"), Tr::tr("speed in doubt"),
                             Tr::tr("memory in doubt")};
    QStringList own;
    for (const Doubt& doubt : run.doubts)
        own << labels.value(static_cast<int>(doubt.about));
    own.removeDuplicates();
    return own;
}

std::vector<Finding> doubtsAndFindings(const Run& run)
{
    auto findings = mapped(run.doubts, [](const Doubt& doubt) { return Finding{doubt.message, Severity::Warning}; });
    std::ranges::copy_if(run.findings, std::back_inserter(findings), [&](const Finding& finding) {
        return std::ranges::count(run.doubts, finding.message, &Doubt::message) == 0;
    });
    return findings;
}

} // namespace lockstep
