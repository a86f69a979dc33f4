#pragma once

#include "models/analysis/tensors/EntryPairing.h"

#include <vector>

namespace lockstep {

/// What the name of a module's class or of an API says about its numbers.
class Operation {
public:
    explicit Operation(const EntryPair& entry);

    /// The tensors that hold values. A fresh buffer holds whatever was in its memory, and so does one that a
    /// collective has yet to fill.
    std::vector<TensorPair> inputs() const;
    std::vector<TensorPair> outputs() const;
    bool leavesUninitialised() const;

    bool drawsRandomNumbers() const;
    /// It copies rows of a table, so with the same table only other indices give another output.
    bool looksUp() const;
    bool isLoss() const;
    /// By how much it can magnify a relative error.
    double amplification() const;
    /// The norm of the terms that were added up to make this output, which may be far above its own.
    double normOfTerms(const TensorStats& output) const;

private:
    bool isOneOf(std::initializer_list<std::string_view> names) const;
    /// A module's input is dumped after the call, so one that works in place shows its output there.
    bool worksInPlace() const;
    bool isCollective() const { return m_name.path == "Distributed"; }

    const EntryPair& m_entry;
    EntryName m_name;
};

} // namespace lockstep
