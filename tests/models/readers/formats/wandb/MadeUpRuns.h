#pragma once

#include "models/readers/formats/wandb/WandbBlocks.h"
#include "tests/models/readers/formats/events/MadeUpEvents.h"

#include <vector>

// The records of a W&B run file.
namespace lockstep::test::wandb {

using events::nested;
using events::varint;
using Records = std::vector<std::string>;

inline std::string item(const std::string& key, const std::string& json, int field = 1)
{
    return nested(field, nested(1, key) + nested(16, json));
}

inline std::string nestedItem(const std::string& outer, const std::string& inner, const std::string& json)
{
    return nested(1, nested(2, outer) + nested(2, inner) + nested(16, json));
}

inline std::string history(int step, const std::string& items)
{
    return nested(2, items + nested(2, step == 0 ? "" : "\x08" + varint(step)));
}

inline std::string start(const std::string& name, const std::string& config = {})
{
    return nested(17, nested(1, "x1") + nested(4, config) + nested(8, name));
}

inline std::string console(const std::string& text)
{
    return nested(13, nested(3, text));
}

inline std::string exitWith(int code)
{
    return nested(18, code == 0 ? "" : "\x08" + varint(code));
}

/// The loss of step s is 100 - s.
inline std::string runFile(Records first, int steps, const Records& last = {exitWith(0)})
{
    for (int step = 1; step <= steps; ++step)
        first.push_back(history(step, item("loss", std::to_string(100 - step))));
    first.insert(first.end(), last.begin(), last.end());
    return wandbFileOf(first);
}

} // namespace lockstep::test::wandb
