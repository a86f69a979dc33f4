#pragma once

#include "models/analysis/outputs/OutputComparison.h"

namespace lockstep {

/// The responses, of all sets, that answer one prompt.
struct PromptGroup {
    std::string id;
    std::string_view text; ///< lies in a set
    std::vector<ResponseRef> responses; ///< by set, then in the order of the requests
};

/// Joins on the prompt's text where that is recorded, else on its id. In the order in which they are first met.
std::vector<PromptGroup> groupByPrompt(const OutputComparison& comparison);

} // namespace lockstep
