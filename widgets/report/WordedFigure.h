#pragma once

#include "models/review/FigureWords.h"
#include "widgets/report/Figure.h"

#include <QStringList>

namespace lockstep {

/// The kinds of figure that have a performance chart, in the order of SpeedChart.
QStringList speedFigureKinds();

/// Makes the same figure under the reviewer's title, with their caption at its foot. A title in the options comes
/// first.
FigureMaker withWords(FigureMaker maker, FigureWords words);

} // namespace lockstep
