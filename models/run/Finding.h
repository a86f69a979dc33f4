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

/// What a reader's finding says of its run, for the code that puts files and runs together.
enum class Topic {
    Other,
    Crash,
    OutOfMemory,
    Unfinished,
    PlannedExit,
    NoSteps,
    NoLoss,
    Restart, ///< that replaced an attempt
    HiddenNan, ///< that the loss curve doesn't show
    BadRecord,
    AssumedSteps,
    AssumedEpochs,
};

/// Something noticed about a run or a comparison, with the place that it points to.
struct Finding {
    Message message;
    Severity severity = Severity::Info;
    std::optional<Step> step;
    std::optional<Position> position;
    std::optional<double> value; ///< the one number that a script would want, such as a shift or a ratio
    Lapses lapses = Lapses::Never;
    Topic topic = Topic::Other;

    std::string_view code() const { return message.code(); }

    Finding on(Topic its) &&
    {
        topic = its;
        return std::move(*this);
    }

    template <typename... Topics>
    bool isOn(Topics... topics) const
    {
        return ((topic == topics) || ...);
    }
};

inline Finding badRecord(Message message, std::optional<Position> position = {})
{
    return Finding{std::move(message), Severity::Warning, {}, position}.on(Topic::BadRecord);
}

} // namespace lockstep
