#include "app/window/LanguageMenu.h"

#include "app/language/LanguageScope.h"
#include "models/review/Review.h"
#include "widgets/loading/Banner.h"

#include <QActionGroup>

namespace lockstep {

LanguageMenu::LanguageMenu(const Review& review, Banner& banner, QWidget* window)
    : QMenu(tr("&Language"), window)
    , m_review(review)
    , m_banner(banner)
{
    // Each language has its own name, so that it can be found from the other.
    using Choice = std::pair<std::optional<Language>, QString>;
    auto* group = new QActionGroup(this);
    for (const auto& [language, name] :
         {Choice(std::nullopt, tr("As the &System")), Choice(Language::English, QStringLiteral("&English")),
          Choice(Language::Chinese, QStringLiteral("简体中文(&C)"))}) {
        QAction* action = addAction(name, this, [this, chosen = language] { choose(chosen); });
        group->addAction(checkable(action, language == storedLanguage()));
    }
}

void LanguageMenu::choose(std::optional<Language> language)
{
    storeLanguage(language);
    if (preferredLanguage() == currentLanguage())
        return;
    const bool isEmpty = m_review.state().runs.empty() && m_review.undoLabel().isEmpty() && !m_review.isLoading();
    if (isEmpty && parentWidget()->close()) {
        QCoreApplication::exit(RemakeWindow);
        return;
    }
    // Not through tr(): it is said in the language that was just chosen, while other threads word things in the old.
    m_banner.showNews(preferredLanguage() == Language::Chinese
                          ? QStringLiteral("下次启动 Lockstep 时将使用简体中文。")
                          : QStringLiteral("Lockstep will be in English when it is next started."));
}

} // namespace lockstep
