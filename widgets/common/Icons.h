#pragma once

#include "models/document/Cell.h"

#include <QIcon>

namespace lockstep {

/// In the application's theme.
QColor colourOf(Tone tone);

/// One of resources/icons. It takes its colour from the theme, and its size from the screen, each time it is drawn.
QIcon icon(const QString& name, Tone tone = Tone::Normal);
/// A tick, a cross, a warning or an i.
QIcon iconOf(Tone tone);

} // namespace lockstep
