#pragma once

#include "models/scene/Scene.h"

#include <QStringList>

namespace lockstep {

/// Each case's speedup over the nights or the commits.
struct HistoryScene {
    struct Course {
        LegendEntry entry;
        QList<double> sides; ///< as indices into HistoryScene::sides
        QList<double> speedups;
        std::optional<qsizetype> slowerFrom; ///< the index of the point at which a slowdown began
    };

    QStringList sides;
    QString description; ///< for screen readers
    std::vector<Course> courses; ///< those that lost most come first
};

/// It has no courses unless a case ran on four sides or more, which are dates or commits.
HistoryScene buildHistoryScene(const Evaluation& evaluation);

} // namespace lockstep
