#pragma once

#include "models/readers/inference/Description.h"

namespace lockstep {

/// One way to read the training curve: from all records that have these two fields. Either may be unnamed.
struct CurveReading {
    std::string step;
    std::string loss;
    std::size_t mainKind = 0; ///< the commonest of those records
    int stepScore = 0; ///< of its name
    double score = 0;
};

struct CurveChoice {
    std::optional<CurveReading> best;
    /// Only if it is close, and takes other records or another counter. Rival losses on the same records are left
    /// to chooseFields().
    std::optional<CurveReading> runnerUp;
};

enum class RecordForm {
    Lines, ///< each kind may come from another loop, with a counter of its own
    Rows, ///< all lie on one axis
};

/// Lists the possible readings and scores each as a whole. One without a loss is taken only if none has one. The
/// kinds are in the order that they first occur.
CurveChoice chooseCurve(std::span<const RecordKind> kinds, RecordForm form);

} // namespace lockstep
