#pragma once

#include "models/readers/formats/text/Notes.h"
#include "models/run/Run.h"

namespace lockstep {

/// The faults that a job tells of and goes on from, such as a failed self-check or batches that it dropped.
class AdmittedFaults {
public:
    void add(const Note& note);
    /// The run must have its metrics.
    void finish(Run& run) const;

private:
    struct Told {
        Note first;
        double count = 0;
    };

    std::map<std::string, Told> m_byKind;
};

} // namespace lockstep
