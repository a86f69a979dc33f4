#include "app/window/Launch.h"

#include "app/language/LanguageScope.h"
#include "app/window/LanguageMenu.h"
#include "app/window/MainWindow.h"
#include "widgets/plot/TextStyle.h"
#include "widgets/style/Theme.h"

#include <QApplication>

namespace lockstep {
namespace {

/// Outside a Chinese locale, the system may fall back on a font with the Japanese forms of the characters.
void preferChineseForms()
{
    QFont font = QApplication::font();
    if (currentLanguage() != Language::Chinese || font.families().contains(TextStyle::ChineseFamily))
        return;
    font.setFamilies({QFontInfo(font).family(), TextStyle::ChineseFamily});
    QApplication::setFont(font);
}

int showWindow(QStringList paths)
{
    const LanguageScope language(preferredLanguage());
    preferChineseForms();
    MainWindow window;
    if (paths.removeAll("--follow") > 0)
        window.startFollowing();
    window.open(paths);
    window.show();
    return QApplication::exec();
}

} // namespace

int runWindow(const QStringList& paths)
{
    applyTheme();
    QApplication::setWindowIcon(QIcon(":/icons/lockstep.svg"));
    int status = showWindow(paths);
    while (status == LanguageMenu::RemakeWindow)
        status = showWindow({});
    return status;
}

} // namespace lockstep
