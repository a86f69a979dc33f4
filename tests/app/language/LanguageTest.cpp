#include "app/language/LanguageScope.h"
#include "app/window/LanguageMenu.h"
#include "models/text/MessageText.h"
#include "models/text/Phrases.h"
#include "tests/app/window/Driver.h"
#include "tests/support/Catch.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QRegularExpression>

using namespace lockstep;

namespace {
bool hasChinese(const QString& text)
{
    return text.contains(QRegularExpression("\\p{Han}"));
}
} // namespace

TEST_CASE("A language is known by its usual tags")
{
    for (const char* tag : {"zh", "zh_CN", "zh-cn", "zh_CN.UTF-8", "zh-Hans-CN"})
        CHECK(languageNamed(tag) == Language::Chinese);
    for (const char* tag : {"en", "en_GB.UTF-8"})
        CHECK(languageNamed(tag) == Language::English);
    for (const char* tag : {"", "C", "zh_TW", "zh-Hant", "enx"})
        CHECK_FALSE(languageNamed(tag));
}

TEST_CASE("Chinese lasts as long as its scope, and covers messages, shipped data and Qt's own words")
{
    const auto missing = Message("source-missing").with("file", "a.log");
    {
        const LanguageScope chinese(Language::Chinese);
        CHECK(sentence(missing) == "在 a.log 找不到其日志。");
        CHECK(listed({"a", "b"}) == "a、b");
        CHECK(resourceText("Deterministic") == "确定性计算");
        CHECK(resourceText("my own rule") == "my own rule");
        CHECK(hasChinese(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text()));
        {
            const LanguageScope english(Language::English);
            CHECK(listed({"a", "b"}) == "a, b");
        }
        CHECK(listed({"a", "b"}) == "a、b");
    }
    CHECK(sentence(missing) == "Its log can't be found at a.log.");
}

TEST_CASE("The window in Chinese fits a small screen, and its buttons show no mnemonics")
{
    const LanguageScope chinese(Language::Chinese);
    test::Driver driver;
    driver.writeThreeRuns();
    driver.openFolder();
    CHECK(driver.window->minimumSizeHint().width() <= 960);
    CHECK(driver.window->minimumSizeHint().height() <= 520);
    CHECK(driver.window->findChildren<QTabBar*>().size() >= 2);
    for (const QTabBar* tabs : driver.window->findChildren<QTabBar*>()) {
        INFO(tabs->tabText(0).toStdString());
        CHECK((tabs->count() == 0 || hasChinese(tabs->tabText(0))));
    }
    for (const QAbstractButton* button : driver.window->findChildren<QAbstractButton*>()) {
        INFO(button->text().toStdString());
        CHECK_FALSE((button->text() + button->toolTip()).contains(QRegularExpression(R"(\p{Han}\([A-Z]\))")));
    }
}

TEST_CASE("The Language menu remembers its choice, and leaves open runs alone")
{
    test::Driver driver;
    driver.writeThreeRuns();
    driver.openFolder();
    const QList<QAction*> choices = driver.window->findChild<LanguageMenu*>()->actions();
    CHECK(choices.front()->isChecked());
    choices.back()->trigger();
    CHECK(storedLanguage() == Language::Chinese);
    CHECK(preferredLanguage() == Language::Chinese);
    CHECK(driver.window->isVisible());
    CHECK(hasChinese(driver.banner().text()));
    choices.at(1)->trigger();
    CHECK(preferredLanguage() == Language::English);
    QSettings().clear();
}
