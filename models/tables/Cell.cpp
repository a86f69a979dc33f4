#include "models/tables/Cell.h"

#include "models/text/NumberText.h"

namespace lockstep {

Tone toneOf(Verdict verdict)
{
    if (verdict == Verdict::Pass)
        return Tone::Good;
    return verdict == Verdict::Fail ? Tone::Bad : Tone::Caution;
}

QVariant Cell::data(int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case Qt::AccessibleTextRole:
        return note.isEmpty() ? text : text + ' ' + note;
    case Qt::ToolTipRole:
        return plainToolTip(toolTip);
    case NoteRole:
        return note;
    case ToneRole:
        return static_cast<int>(tone);
    case NumberRole:
        return number ? QVariant(*number) : QVariant();
    case CopyRole:
        if (!copyText.isEmpty())
            return copyText;
        return number ? exactText(*number) : text;
    default:
        return {};
    }
}

QString plainToolTip(const QString& text)
{
    constexpr int LongestUnwrapped = 70;
    if (text.isEmpty())
        return {};
    const QString wrapping = text.size() > LongestUnwrapped ? "pre-wrap" : "pre";
    return "<p style='white-space:" + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace lockstep
