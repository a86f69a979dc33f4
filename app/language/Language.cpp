#include "app/language/Language.h"

#include "models/text/MessageText.h"

#include <QLocale>
#include <QSettings>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lockstep {
namespace {

constexpr auto LanguageKey = "language";
constexpr auto LanguageVariable = "LOCKSTEP_LANGUAGE";

std::optional<Language>& request()
{
    static std::optional<Language> language;
    return language;
}

Language systemLanguage()
{
    // LC_ALL=C asks for English, whatever LANGUAGE lists.
    if (QLocale::system().language() == QLocale::C)
        return Language::English;
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (const auto language = languageNamed(tag))
            return *language;
        // Qt follows a tag with its shorter forms, and zh-TW would end as zh.
        if (tag.startsWith(u"zh"))
            break;
    }
    return Language::English;
}

/// Lockstep prints UTF-8, which a terminal that is set to GBK can't show.
bool isLegacyTerminal()
{
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (!qEnvironmentVariableIsEmpty(name))
            return qEnvironmentVariable(name).contains(u".GB", Qt::CaseInsensitive);
    }
    return false;
}

} // namespace

std::optional<Language> languageNamed(const QString& tag)
{
    const QString name = tag.section(u'.', 0, 0).toLower().replace(u'-', u'_');
    if (name == u"en" || name.startsWith(u"en_"))
        return Language::English;
    if (name == u"zh" || name == u"zh_cn" || name == u"zh_sg" || name.startsWith(u"zh_hans"))
        return Language::Chinese;
    return {};
}

std::optional<QString> takeLanguageRequest(QStringList& arguments)
{
    QString origin = LanguageVariable;
    std::optional<QString> tag;
    if (!qEnvironmentVariableIsEmpty(LanguageVariable))
        tag = qEnvironmentVariable(LanguageVariable);
    for (qsizetype i = 0; i < arguments.size() && arguments[i] != u"--";) {
        if (arguments[i].section(u'=', 0, 0) != u"--language") {
            ++i;
            continue;
        }
        const QString word = arguments.takeAt(i);
        origin = word.section(u'=', 0, 0);
        tag = word == origin && i < arguments.size() ? arguments.takeAt(i) : word.section(u'=', 1);
    }
    request() = tag ? languageNamed(*tag) : std::nullopt;
    // Not translated, since the language is what is unknown.
    if (tag && !request())
        return QStringLiteral("%1 takes en or zh_CN, not \"%2\".").arg(origin, printable(*tag));
    return {};
}

std::optional<Language> storedLanguage()
{
    return languageNamed(QSettings().value(LanguageKey).toString());
}

void storeLanguage(std::optional<Language> language)
{
    request().reset();
    if (language)
        QSettings().setValue(LanguageKey, language == Language::Chinese ? "zh_CN" : "en");
    else
        QSettings().remove(LanguageKey);
}

Language preferredLanguage()
{
    const std::optional<Language> chosen = request() ? request() : storedLanguage();
    return chosen ? *chosen : systemLanguage();
}

Language terminalLanguage()
{
    const bool isForPerson = isatty(fileno(stdout)) != 0 && !isLegacyTerminal();
    return request() || isForPerson ? preferredLanguage() : Language::English;
}

} // namespace lockstep
