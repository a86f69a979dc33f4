#pragma once

#include "models/run/Message.h"
#include "models/run/Series.h"

#include <optional>

namespace lockstep {

enum class Severity { Info, Warning, Error };

/// Something noticed about a run or a comparison, with the place that it points to.
struct Finding {
    Message message;
    Severity severity = Severity::Info;
    std::optional<Step> step;
    std::optional<Position> position;
    std::optional<double> value; ///< the one number that a script would want, such as a shift or a ratio

    std::string_view code() const { return message.code(); }
};

} // namespace lockstep
