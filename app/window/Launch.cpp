#include "app/window/Launch.h"

#include "app/window/MainWindow.h"
#include "widgets/style/Theme.h"

#include <QApplication>

namespace lockstep {

int runWindow(const QStringList& paths)
{
    applyTheme();
    QApplication::setWindowIcon(QIcon(":/icons/lockstep.svg"));
    MainWindow window;
    window.open(paths);
    window.show();
    return QApplication::exec();
}

} // namespace lockstep
