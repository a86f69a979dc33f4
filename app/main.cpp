#include "app/cli/CommandLine.h"
#include "app/cli/Terminal.h"
#include "app/language/LanguageScope.h"
#include "app/window/Launch.h"

#include <QApplication>
#include <QThread>

namespace {

// Without one, Qt aborts with a message about plugins.
bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace

int main(int argc, char** argv)
{
    using namespace lockstep;
    // Qt takes the first thread that it meets for the main one, and a subcommand's loader would otherwise come first.
    QThread::currentThread();
    QCoreApplication::setOrganizationName("lockstep");
    QCoreApplication::setApplicationName("lockstep");
    QCoreApplication::setApplicationVersion(LOCKSTEP_VERSION);

    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    if (const auto problem = takeLanguageRequest(arguments)) {
        printError(*problem);
        return static_cast<int>(ExitStatus::Trouble);
    }
    if (isForCommandLine(arguments))
        return runCommandLine(arguments);

    if (!hasDisplay()) {
        const LanguageScope language(terminalLanguage());
        printError(QCoreApplication::translate(
            "main", "There is no display for the window. The subcommands need none: see lockstep --help."));
        return static_cast<int>(ExitStatus::Trouble);
    }
    const QApplication application(argc, argv);
    // Qt has taken its own options out.
    QStringList paths = QApplication::arguments().mid(1);
    std::ignore = takeLanguageRequest(paths);
    return runWindow(paths);
}
