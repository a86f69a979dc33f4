#pragma once

#include "models/run/Config.h"

namespace lockstep {

struct NameParts {
    Config config;
    /// The name's other words, in lower case: `resnet50_cinn_N1C8` leaves `resnet50`.
    std::string remainder;
};

/// Reads settings such as `tp-2-pp-4` out of a file's or a folder's name, by the patterns in
/// resources/config/names.json. A key that the name gives two values, as in `tp2_vs_tp4`, is left out.
NameParts parseName(std::string_view name);

} // namespace lockstep
