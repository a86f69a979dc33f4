#define CATCH_CONFIG_RUNNER
#include "tests/support/Catch.h"

#include <QApplication>
#include <QTemporaryDir>

// NOLINTNEXTLINE(bugprone-exception-escape): if Catch2 itself throws, ending the tests is right
int main(int argc, char** argv)
{
    // Tests need no display and no locale, and must neither read nor change the user's settings and dialects.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LOCKSTEP_LANGUAGE", "en");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());

    int qtArgumentCount = 1;
    const QApplication application(qtArgumentCount, argv);
    QApplication::setOrganizationName("lockstep");
    QApplication::setApplicationName("lockstep");
    return Catch::Session().run(argc, argv);
}
