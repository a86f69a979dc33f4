#pragma once

#include "models/readers/formats/text/Preview.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace lockstep {

struct Dialect;

/// The names that occur together on the lines of a text, and how often; or the columns of a table.
struct FieldCensus {
    struct Field {
        std::string name;
        std::string example; ///< its first value as logged, with the unit
        std::size_t count = 0;
        std::string unit;
    };

    std::vector<Field> fields; ///< those that recur, the commonest first
    std::map<std::set<std::string>, std::size_t> lines;
    bool isOfTable = false;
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
    std::string rate;
    std::string rateMetric; ///< what it counts and on how many devices, as one of the names in `metric`
    std::string memory;
    std::string memoryUnit; ///< empty for the logged one
    std::string pattern; ///< RE2; if given, its named groups are the fields
    std::string base; ///< the built-in dialect that reads everything else
    std::vector<std::string> misread; ///< fields that keep their own names, unless they are chosen above
    int priority = 0;

    /// The step, the loss, the time, the rate and the memory, where they are chosen.
    std::vector<std::string> chosenFields() const;
};

/// The draft that says what was done. `own` is the user's dialect that did it, or null.
DialectDraft draftOf(const TextPreview& preview, const FieldCensus& census, const Dialect* own);

/// The dialect file. It fits only lines with the names that this log's have, so that other logs are left alone.
std::string dialectJson(const DialectDraft& draft, const FieldCensus& census);

/// The names of the pattern's groups, in order; none if it is malformed.
std::vector<std::string> groupNames(const std::string& pattern);

} // namespace lockstep
