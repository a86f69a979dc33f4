#pragma once

#include "models/sources/OwnJson.h"

namespace lockstep {

inline const nlohmann::json& inferenceTable()
{
    static const nlohmann::json table = builtInJson("inference");
    return table;
}

/// From resources/inference.json.
inline double weight(const char* section, const char* name)
{
    return inferenceTable().at(section).at(name);
}

} // namespace lockstep
