#include "app/cli/Terminal.h"

#include "app/cli/Arguments.h"
#include "app/language/LanguageScope.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <cerrno>
#include <cstdio>

namespace lockstep {
namespace {

constexpr qsizetype LineWidth = 110;

/// Chinese has no spaces, and may break between any two characters but beside punctuation.
QStringList unbreakableParts(const QString& word)
{
    const auto isIdeograph = [](QChar character) { return character.script() == QChar::Script_Han; };
    QStringList parts;
    for (qsizetype i = 0; i < word.size(); ++i) {
        if (i == 0
            || (isIdeograph(word[i]) && (isIdeograph(word[i - 1]) || QStringView(u"，。；：、").contains(word[i - 1]))))
            parts << QString();
        parts.back() += word[i];
    }
    return parts;
}

} // namespace

qsizetype displayWidth(const QString& text)
{
    qsizetype width = 0;
    for (const char32_t code : text.toUcs4()) {
        const bool wide = (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xF900 && code <= 0xFAFF)
                          || (code >= 0xFF01 && code <= 0xFF60) || code >= 0x1F300;
        width += QChar::isMark(code) ? 0 : wide ? 2 : 1;
    }
    return width;
}

void printLine(const QString& line)
{
    printData(printable(line).toStdString() + '\n');
}

void printWrapped(const QString& lead, const QString& text)
{
    QString line = lead;
    bool isFresh = true;
    // In English text, a Chinese name stays whole.
    const bool breaksInWords = currentLanguage() == Language::Chinese;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        QString gap = QStringLiteral(" ");
        for (const QString& part : breaksInWords ? unbreakableParts(word) : QStringList{word}) {
            if (!isFresh && displayWidth(line) + displayWidth(part) >= LineWidth) {
                printLine(line);
                line = QString(displayWidth(lead), u' ');
                isFresh = true;
            }
            line += isFresh ? part : gap + part;
            gap.clear();
            isFresh = false;
        }
    }
    printLine(line);
}

QString fieldLead(const QString& label)
{
    constexpr qsizetype LabelWidth = 9;
    return "  " + label + QString(std::max<qsizetype>(LabelWidth - displayWidth(label), 1), u' ');
}

void printData(std::string_view bytes)
{
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
}

void printError(const QString& text)
{
    std::fflush(stdout);
    std::fprintf(stderr, "lockstep: %s\n", printable(text).toUtf8().constData());
}

void finishOutput()
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw Refusal{Tr::tr("The output can't be written: %1.").arg(qt_error_string(errno))};
}

QString withAdvice(const Message& message)
{
    return QString(sentence(message) + u' ' + advice(message)).trimmed();
}

} // namespace lockstep
