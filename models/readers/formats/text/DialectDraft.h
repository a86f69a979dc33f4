#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace lockstep {

/// The names that occur together on the lines of a text, and how often.
struct FieldCensus {
    struct Field {
        std::string name;
        std::string example; ///< its first value as logged, with the unit
        std::size_t count = 0;
    };

    std::vector<Field> fields; ///< those that recur, the commonest first
    std::map<std::set<std::string>, std::size_t> lines;
};

FieldCensus takeCensus(std::string_view text);

/// A user's account of how to read a log.
struct DialectDraft {
    std::string name;
    /// Field names, or groups of the pattern. One that is empty is found as usual.
    std::string step;
    std::string loss;
    std::string time;
    std::string timeUnit; ///< empty for the logged one
    std::string timeTotalOf; ///< "step", "interval" or "launch"
    std::string pattern; ///< RE2; if given, its named groups are the fields
    std::string base; ///< the built-in dialect that reads everything else
};

/// The dialect file. It fits only lines with the names that this log's have, so that other logs are left alone.
std::string dialectJson(const DialectDraft& draft, const FieldCensus& census);

/// The names of the pattern's groups, in order; none if it is malformed.
std::vector<std::string> groupNames(const std::string& pattern);

} // namespace lockstep
