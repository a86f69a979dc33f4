#pragma once

#include "models/analysis/Comparison.h"
#include "models/analysis/speed/Pace.h"

namespace lockstep {

/// Work that a comparison can be spared. None of it changes the result.
struct Shortcuts {
    Paces& paces;
    /// What compare() gave for the same runs and repeats, and with which options. Both may be null.
    const Comparison* earlier = nullptr;
    const CompareOptions* earlierOptions = nullptr;

    /// The earlier result, if it was made with the same values of these options; else null.
    template <typename... Option>
    const Comparison* earlierWithSame(const CompareOptions& options, Option CompareOptions::*... members) const
    {
        return earlier && ((options.*members == earlierOptions->*members) && ...) ? earlier : nullptr;
    }
};

enum class Causes {
    Now,
    /// Unless `comparable` may turn on them. All else is final, and a note holds their place.
    Later,
};

Comparison judge(const Run& baseline, const Run& candidate, const CompareOptions& options,
                 const std::vector<RunPtr>& repeats, const Shortcuts& shortcuts);
Comparison compare(const Run& baseline, const Run& candidate, const CompareOptions& options,
                   const std::vector<RunPtr>& repeats, const Shortcuts& shortcuts, Causes when);

/// Whether its likely causes were left for later.
bool awaitsCauses(const Comparison& comparison);

} // namespace lockstep
