#pragma once

#include "models/run/Message.h"
#include "models/run/Series.h"

#include <optional>

namespace lockstep {

enum class Severity { Info, Warning, Error };

/// What takes a reader's finding back, as more becomes known of its run.
enum class Lapses {
    Never,
    WhenRechecked, ///< it follows from the whole run, and is worked out anew
    BesideMainPart, ///< it tells how one file was read, and another has the run's curve
    BesideLoss, ///< another rank has a loss
    WhenResumed, ///< it tells of a stop, and the job went on
    WhenFinished, ///< it tells of an error, and the job came to its end
};

/// Something noticed about a run or a comparison, with the place that it points to.
struct Finding {
    Message message;
    Severity severity = Severity::Info;
    std::optional<Step> step;
    std::optional<Position> position;
    std::optional<double> value; ///< the one number that a script would want, such as a shift or a ratio
    Lapses lapses = Lapses::Never;

    std::string_view code() const { return message.code(); }
};

} // namespace lockstep
