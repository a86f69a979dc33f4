#include "models/text/MessageText.h"

#include "models/text/ComparisonText.h"
#include "models/text/NumberText.h"
#include "models/text/Wording.h"

#include <QCoreApplication>

#include <cmath>
#include <ranges>
#include <unordered_map>

namespace lockstep {
namespace {

const Wording* findWording(std::string_view id)
{
    static const auto wordings = [] {
        std::unordered_map<std::string_view, const Wording*> byId;
        for (const auto* table : AllWordings) {
            for (const Wording& wording : *table)
                byId[wording.id] = &wording;
        }
        return byId;
    }();
    const auto found = wordings.find(id);
    return found == wordings.end() ? nullptr : found->second;
}

std::vector<std::string> linesIn(const std::string& text)
{
    std::vector<std::string> lines;
    for (const auto line : std::views::split(text, '\n'))
        lines.emplace_back(line.begin(), line.end());
    return lines;
}

QString formatted(const Message::Argument& argument, const QString& format)
{
    if (const auto* text = std::get_if<std::string>(&argument))
        return format == u"settings" ? settingLabels(linesIn(*text)) : printable(*text);
    const double number = std::get<double>(argument);
    if (format.contains(u'|'))
        return format.section(u'|', number == 1 ? 0 : 1, number == 1 ? 0 : 1);
    if (format == u"step")
        return stepText(number);
    if (format == u"count")
        return countText(number);
    if (format == u"ms")
        return number < 100 ? numberText(number, 2) : countText(number);
    if (format == u"signed")
        return signedText(number);
    if (format == u"percent")
        return percentText(number);
    if (format == u"signed-percent")
        return signedPercentText(number);
    if (format == u"ratio")
        return ratioText(number);
    return numberText(number);
}

// One pass, so that braces inside an argument stay text.
QString fill(const char* source, const Message& message)
{
    const QString pattern = QCoreApplication::translate("Message", source);
    QString result;
    qsizetype done = 0;
    for (qsizetype open = pattern.indexOf(u'{'); open >= 0; open = pattern.indexOf(u'{', open + 1)) {
        const qsizetype close = pattern.indexOf(u'}', open);
        const QString field = pattern.mid(open + 1, close - open - 1);
        const auto argument = message.arguments().find(field.section(u':', 0, 0).toStdString());
        if (close < 0 || argument == message.arguments().end())
            continue;
        // A share of nothing is left out, with its brackets.
        const auto* number = std::get_if<double>(&argument->second);
        if (number && std::isinf(*number) && field.endsWith(u"percent") && open > done
            && QStringView(u"(（").contains(pattern[open - 1]) && close + 1 < pattern.size()
            && QStringView(u")）").contains(pattern[close + 1])) {
            result += pattern.mid(done, open - 1 - done);
            result.chop(result.endsWith(u' ') ? 1 : 0);
            done = close + 2;
            continue;
        }
        result += pattern.mid(done, open - done) + formatted(argument->second, field.section(u':', 1));
        done = close + 1;
    }
    return result + pattern.mid(done);
}

/// The words of a message that names a `frame` are the {where} of that sentence.
QString framed(const Wording& wording, const Message& message)
{
    const QString words = fill(wording.sentence, message);
    const Wording* frame = findWording(message.text("frame"));
    return frame ? fill(frame->sentence, Message(message).with("where", words.toStdString())) : words;
}

/// The id of the clause that names a cause's suspects, which is empty if it names none. Null for any other message.
const std::string* clauseOf(const Message& message)
{
    const auto found = message.arguments().find("suspects");
    return found == message.arguments().end() ? nullptr : std::get_if<std::string>(&found->second);
}

QString causeSentence(const Wording& wording, const Message& message)
{
    const auto* brief = std::ranges::find(BriefWordings, message.id(), &Wording::id);
    QString shape = framed(brief != BriefWordings.end() ? *brief : wording, message);
    const Wording* clause = findWording(*clauseOf(message));
    if (!clause)
        return shape;
    if (shape.endsWith(u'.') || shape.endsWith(u'。'))
        shape.chop(1);
    return fill(clause->sentence, Message(message).with("shape", shape.toStdString()));
}

} // namespace

QString sentence(const Message& message)
{
    const Wording* wording = findWording(message.id());
    if (!wording)
        return printable(message.id());
    return clauseOf(message) ? causeSentence(*wording, message) : framed(*wording, message);
}

QString advice(const Message& message)
{
    QStringList parts;
    for (const Wording* wording :
         {clauseOf(message) ? findWording(*clauseOf(message)) : nullptr, findWording(message.id())}) {
        if (wording && wording->advice)
            parts << fill(wording->advice, message);
    }
    return parts.join(u' ');
}

QString printable(std::string_view utf8)
{
    return printable(QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size())));
}

QString printable(QString text)
{
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (code == u'\t' || code == u'\n' || code == u'\r' || code == 0x2028 || code == 0x2029)
            character = u' ';
        else if (reorders || character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace lockstep
