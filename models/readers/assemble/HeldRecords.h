#pragma once

#include "models/readers/assemble/Assembler.h"

#include <functional>

namespace lockstep {

/// Records that have to wait, with their own copies of the values. In a log without steps that is all of them, so
/// they lie in blocks that copies share.
class HeldRecords {
public:
    bool empty() const { return m_open.entries.empty(); }
    void add(const Record& record, std::size_t launch);
    void forEach(const std::function<void(const Record&, std::size_t launch)>& visit) const;
    HeldRecords ofLaunch(std::size_t launch) const;

private:
    struct Entry {
        Record record; ///< without its values
        std::uint32_t valueCount = 0;
        std::uint32_t launch = 0;
    };
    struct Block {
        std::vector<Entry> entries;
        std::vector<MetricValue> values;
    };

    std::vector<std::shared_ptr<const Block>> m_full;
    Block m_open;
};

} // namespace lockstep
