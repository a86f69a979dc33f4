#include "models/tables/Decisions.h"

#include "models/review/ReviewText.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

constexpr qsizetype LongestNote = 24;

Tone toneOf(Decision decision)
{
    if (decision == Decision::None)
        return Tone::Dim;
    if (decision == Decision::NeedsRerun)
        return Tone::Caution;
    return decision == Decision::Accept ? Tone::Good : Tone::Bad;
}

QString shortened(const QString& text)
{
    const QList<uint> characters = text.toUcs4();
    const std::u32string start(characters.begin(), characters.begin() + std::min(characters.size(), LongestNote));
    return characters.size() > LongestNote ? QString::fromStdU32String(start) + u'…' : text;
}

bool hasChangedSince(const EvaluatedRun& run)
{
    return std::ranges::any_of(run.run->findings, [](const Finding& finding) {
        return finding.message.id() == "source-changed/after-decision";
    });
}

} // namespace

Cell decisionCell(const EvaluatedRun& run)
{
    if (run.decision == Decision::None && run.comment.empty())
        return {};
    QStringList lines;
    for (const QString& line : QString::fromStdString(run.comment).split('\n', Qt::SkipEmptyParts))
        lines << printable(line);
    const QString comment = lines.join(' ');

    Cell cell{.text = run.decision == Decision::None ? Tr::tr("Undecided") : decisionText(run.decision),
              .note = shortened(comment),
              .toolTip = lines.join('\n'),
              .tone = toneOf(run.decision)};
    if (hasChangedSince(run)) {
        cell.text = Tr::tr("%1 before its log changed").arg(cell.text);
        cell.tone = Tone::Caution;
    }
    if (!comment.isEmpty())
        cell.copyText = Tr::tr("%1: %2").arg(cell.text, comment);
    return cell;
}

RunColumn decisionColumn()
{
    return {"decision", Tr::tr("Decision"), Tr::tr("The reviewer's. It never changes the verdict."), false,
            decisionCell};
}

} // namespace lockstep
