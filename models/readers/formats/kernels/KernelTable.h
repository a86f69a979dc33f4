#pragma once

#include "models/run/Profile.h"

#include <optional>
#include <string_view>

namespace lockstep {

struct KernelSummary {
    std::vector<Kernel> kernels;
    bool isPartial = false; ///< the report's own percentages show that rows are missing
};

/// Reads the first kernel summary of `nsys stats` out of any text, line by line: columns, table, CSV or TSV.
class KernelTable {
public:
    /// A word of the heading. Until isOpen(), lines without it may be left out.
    static constexpr std::string_view Cue = "Instances";

    void add(std::string_view line);
    bool isOpen() const { return m_layout && !m_isDone; }
    bool isDone() const { return m_isDone; }
    KernelSummary summary() const;

private:
    struct Layout {
        char separator = ' ';
        std::size_t time = 0;
        std::size_t launches = 0;
        std::size_t name = 0; ///< the last field
        double nsPerUnit = 1;
        bool startsWithShare = false;
    };

    void readHeading(std::string_view line);
    bool readRow(std::string_view line, const Layout& layout);

    std::optional<Layout> m_layout;
    std::vector<Kernel> m_kernels;
    double m_leastTotalNs = 0;
    bool m_isDone = false;
};

} // namespace lockstep
