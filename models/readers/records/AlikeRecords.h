#pragma once

#include "models/readers/records/RunSplitter.h"

namespace lockstep {

/// Holds back records that follow each other with the same fields, since they are assembled much sooner as columns.
class AlikeRecords {
public:
    void add(std::span<const FieldValue> values, Position position, RunSplitter& splitter);
    /// Passes on those that are held.
    void flush(RunSplitter& splitter);

private:
    std::vector<FieldValue> m_fields; ///< of each held record; their values mean nothing
    std::vector<double> m_numbers; ///< a column of fixed length for each field
    std::vector<Position> m_positions;
    std::size_t m_inRow = 0;
};

} // namespace lockstep
