#pragma once

#include "models/run/Run.h"

#include <mutex>

namespace lockstep {

/// The runs of a folder mostly log the same steps, learning rates and batch sizes. Keeping those once halves their
/// memory. Several threads may use it.
class SharedColumns {
public:
    /// An equal run, which shares what it can with the one that came before.
    RunPtr compacted(const Run& run);

private:
    std::mutex m_mutex;
    RunPtr m_last;
};

} // namespace lockstep
