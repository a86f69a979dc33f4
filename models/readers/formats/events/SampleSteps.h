#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// DeepSpeed writes its curves once in each step, but with the samples seen so far in the step's place.
class SampleSteps {
public:
    static bool countsSamples(std::string_view tag) { return tag.starts_with("Train/Samples/"); }

    /// Each new count is the next step, from 1, so the batch size may change.
    std::int64_t stepOf(std::int64_t samples);
    /// Moves the steps of a resumed run to where it was resumed, and says what the steps are.
    void describe(Run& run) const;

private:
    std::vector<std::int64_t> m_counts;
};

} // namespace lockstep
