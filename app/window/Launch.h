#pragma once

#include <QStringList>

namespace lockstep {

/// Shows the main window on the paths and returns the exit status once it closes. Needs a QApplication.
int runWindow(const QStringList& paths);

} // namespace lockstep
