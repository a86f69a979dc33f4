#include "models/sources/WholeFile.h"
#include "tests/support/Catch.h"
#include "tests/support/Scratch.h"

#include <QFile>

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>

using namespace lockstep;

TEST_CASE("A few bytes that find no room leave the old file as it was")
{
    const test::Scratch folder;
    const QString path = QString::fromStdString(folder.write("table.csv", "old").string());

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{4, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const auto cause = writeWholeFile(path, "small enough to sit in a buffer");
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    CHECK(cause == qt_error_string(EFBIG));
    QFile file(path);
    REQUIRE(file.open(QIODevice::ReadOnly));
    CHECK(file.readAll() == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}
#endif
