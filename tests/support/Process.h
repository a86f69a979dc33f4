#pragma once

#include <QProcess>

namespace lockstep::test {

/// One that the thread sanitizer can follow: given something to do in the child, Qt forks and doesn't share its memory.
struct Process : QProcess {
    Process()
    {
#ifndef _WIN32
        setChildProcessModifier([] {});
#endif
    }
};

} // namespace lockstep::test
