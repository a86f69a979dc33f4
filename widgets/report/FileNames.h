#pragma once

#include <QSet>
#include <QString>

namespace lockstep {

/// A run's name as part of a file name that is safe on every system and not yet in `taken`, to which it is added.
QString freeName(const std::string& runName, QSet<QString>& taken);

} // namespace lockstep
