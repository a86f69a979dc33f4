#pragma once

#include "models/readers/records/Reading.h"

namespace lockstep {

/// The places in a file that couldn't be read. The first few are told one by one, the rest by their number.
class BadRecords {
public:
    /// Adds the position's line to the message.
    void note(Message message, Position position);
    std::vector<Finding> findings() const;
    /// Gives the findings to each run; with no runs, the first is the reason.
    void reportTo(Reading& reading) const;

private:
    std::vector<Finding> m_findings;
    std::size_t m_untold = 0;
};

/// The start of a user's text, short enough to quote in a message.
std::string excerpt(std::string_view whole);

} // namespace lockstep
