#pragma once

#include <QStringList>

namespace lockstep {

enum class ExitStatus { Done = 0, Failed = 1, Trouble = 2, Inconclusive = 3 };

/// Whether the arguments start with a subcommand or an option, and so are not paths for the window.
bool isForCommandLine(const QStringList& arguments);
int runCommandLine(const QStringList& arguments);

} // namespace lockstep
