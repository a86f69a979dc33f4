#pragma once

#include "models/review/Evaluation.h"

#include <QSet>
#include <QString>

namespace lockstep {

/// One baseline with its candidates, and the file for their figure.
struct PairFigure {
    QString path;
    EvaluationPtr evaluation; ///< with all other runs hidden
};

/// One for each baseline that has a shown candidate. `{}` in the pattern's file name stands for the pair's name,
/// made safe; no two get the same path.
std::vector<PairFigure> pairFigures(const Evaluation& evaluation, const QString& pattern);

/// A run's name as part of a file name that is safe on every system and not yet in `taken`, to which it is added.
QString freeName(const std::string& runName, QSet<QString>& taken);

} // namespace lockstep
