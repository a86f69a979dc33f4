#pragma once

#include "models/run/Run.h"

#include <span>

namespace lockstep {

/// One of the launches that a run is joined from.
struct JoinedPart {
    const Run* run = nullptr;
    std::uint32_t sourceOffset = 0; ///< of its sources among the whole run's
};

/// Whether two doubts ask the same about the same fields. Their numbers may differ.
bool isSameQuestion(const Doubt& one, const Doubt& other);

/// Makes the doubt's other reading that of each part, up to where the next begins. A part that doesn't have the doubt
/// gives its own values.
void joinOtherReading(Doubt& doubt, std::span<const JoinedPart> parts);

} // namespace lockstep
