#pragma once

#include <QCoreApplication>

namespace lockstep {

/// Tr::tr() translates for code that is no QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace lockstep
