#pragma once

#include "models/readers/records/Reading.h"

#include <deque>

namespace lockstep {

/// What follows the last record of a table or of JSON lines. It may tell of a crash, as it would in a text log.
class TrailingLines {
public:
    void add(std::string_view text, Position position);
    /// A record says that the job failed, in whatever words.
    void addFailure(std::string_view text, Position position);
    /// Another record has come.
    void clear();
    bool empty() const { return m_lines.empty(); }

    void reportTo(Reading& reading) const;

private:
    struct Line {
        std::string text;
        Position position;
        bool isFailure = false;
    };

    std::deque<Line> m_lines;
};

} // namespace lockstep
