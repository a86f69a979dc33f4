#pragma once

#include <QStringList>

#include <optional>

// Which language the user wants. LanguageScope puts it to work.
namespace lockstep {

enum class Language { English, Chinese };

/// From a tag such as en, zh, zh-Hans or zh_CN.UTF-8.
std::optional<Language> languageNamed(const QString& tag);

/// Takes --language out of the arguments, or else reads LOCKSTEP_LANGUAGE. Returns what is wrong with it, if anything.
[[nodiscard]] std::optional<QString> takeLanguageRequest(QStringList& arguments);

/// The window's setting. None stands for the system's language.
std::optional<Language> storedLanguage();
/// The newer choice also overrules a request.
void storeLanguage(std::optional<Language> language);

/// For the window, figures and reports: the request, or else the setting, or else the locale.
Language preferredLanguage();
/// For what a subcommand prints. Scripts read a pipe or a file, so there only a request changes it from English.
Language terminalLanguage();

} // namespace lockstep
