#pragma once

#include "models/readers/formats/text/Notes.h"
#include "models/run/Run.h"

namespace lockstep {

/// What a log says in words of overflows and of a loss that is NaN.
class NumericNotes {
public:
    void add(const Note& note);
    /// The run must have its metrics.
    void finish(Run& run) const;

private:
    bool m_sawOverflow = false;
    std::vector<std::uint32_t> m_flaggedLines; ///< of records that say that their own step overflowed; rising
    std::optional<Note> m_firstNaN;
};

} // namespace lockstep
