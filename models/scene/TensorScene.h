#pragma once

#include "models/analysis/tensors/TensorComparison.h"
#include "models/scene/Axes.h"
#include "models/scene/FigureText.h"

#include <QList>
#include <memory>
#include <optional>

namespace lockstep {

/// One step of one rank of two dumps, ready to draw. Entries are numbered from 1, in the order in which they ran.
struct TensorScene {
    struct Points {
        QList<double> entries;
        QList<double> values;
    };

    std::shared_ptr<const TensorComparison> tensors;
    const PartComparison* part = nullptr;
    TensorMeasure measure = ByNorm;

    Points baselineNorms;
    Points candidateNorms;
    Points errors; ///< those of 0 lie on the floor of `errorRange`
    Points limits;
    Points beyond; ///< the errors that are above their limit
    ValueRange normRange;
    ValueRange errorRange;
    std::optional<std::size_t> firstBackward;

    std::vector<LegendEntry> legend; ///< the baseline and the candidate come first
    FigureHeading heading;
};

using TensorScenePtr = std::shared_ptr<const TensorScene>;

/// The candidate's comparison must have that part. Without a part, it is the one in which the dumps first disagree;
/// without a measure, the one that shows it.
TensorScenePtr tensorSceneOf(const Evaluation& evaluation, const EvaluatedRun& candidate,
                             std::optional<std::size_t> part = {}, std::optional<TensorMeasure> measure = {});

/// The name, error and limit of an entry.
QString readoutAt(const TensorScene& scene, std::size_t entry);

} // namespace lockstep
