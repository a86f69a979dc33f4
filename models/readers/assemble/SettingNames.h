#pragma once

#include "models/run/Config.h"

#include <span>
#include <string>

namespace lockstep {

/// A setting as a framework states it. The name may be a flag (`--seq-length`) or a dotted path
/// (`train.dist.tensor_parallel_size`). A flag without a value has the text `true`.
struct Argument {
    std::string name;
    std::string text;
    std::uint32_t line = 0;
};

/// Keeps each argument as `arg.<name>`, and adds the common keys with their effective values. Of arguments with one
/// name the last counts. A name that starts with `env.` or `version.` is kept as it is.
Config configFromArguments(std::span<const Argument> arguments, Origin origin, const std::string& file = {});

/// Without a dp or ga that the other settings rule out, such as a default that the framework overrode.
Config withoutContradictions(const Config& config);

/// Whether the name is one that a common key is taken from.
bool isKnownSetting(std::string_view name);

} // namespace lockstep
