#include "app/language/LanguageScope.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <array>
#include <clocale>
#include <memory>

namespace lockstep {
namespace {

class ChineseTranslators {
public:
    ChineseTranslators()
    {
        if (!QCoreApplication::instance())
            makeApplication();
        const QString builtIn = QStringLiteral(":/translations");
        if (m_qt.load("qtbase_zh_CN", builtIn)
            || m_qt.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(&m_qt);
        if (m_own.load("lockstep_zh_CN", builtIn))
            QCoreApplication::installTranslator(&m_own);
    }

private:
    /// The application sets the C library's locale, and warns if that isn't UTF-8. Neither may come with a language.
    void makeApplication()
    {
        // NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs
        const std::string locale = std::setlocale(LC_ALL, nullptr);
        const QtMessageHandler usual = qInstallMessageHandler([](QtMsgType, const auto&, const auto&) {});
        m_application = std::make_unique<QCoreApplication>(m_argumentCount, m_arguments.data());
        qInstallMessageHandler(usual);
        std::setlocale(LC_ALL, locale.c_str());
        // NOLINTEND(concurrency-mt-unsafe)
    }

    std::string m_name = "lockstep";
    int m_argumentCount = 1;
    std::array<char*, 2> m_arguments{m_name.data(), nullptr};
    std::unique_ptr<QCoreApplication> m_application;
    QTranslator m_qt;
    QTranslator m_own;
};

std::unique_ptr<ChineseTranslators>& translators()
{
    static std::unique_ptr<ChineseTranslators> installed;
    return installed;
}

void switchTo(Language language)
{
    if (language != currentLanguage())
        translators() = language == Language::Chinese ? std::make_unique<ChineseTranslators>() : nullptr;
}

} // namespace

LanguageScope::LanguageScope(Language language)
    : m_outer(currentLanguage())
{
    switchTo(language);
}

LanguageScope::~LanguageScope()
{
    switchTo(m_outer);
}

Language currentLanguage()
{
    return translators() ? Language::Chinese : Language::English;
}

} // namespace lockstep
