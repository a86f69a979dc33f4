#pragma once

#include "models/analysis/Comparability.h"
#include "models/run/Item.h"

namespace lockstep {

struct Cause;

namespace diagnosis {

/// What a setting can do to a run, and so also what a fault's shape asks of a suspect. They combine as bits.
using Effects = unsigned;

namespace effect {
inline constexpr Effects Weights = 1U << 0; ///< that the run starts from
inline constexpr Effects Batches = 1U << 1;
inline constexpr Effects Forward = 1U << 2;
inline constexpr Effects Backward = 1U << 3; ///< with the reduction of gradients
inline constexpr Effects Divisor = 1U << 4; ///< what the loss or the gradients are divided by
inline constexpr Effects Update = 1U << 5;
inline constexpr Effects Schedule = 1U << 6;
inline constexpr Effects Range = 1U << 7; ///< of the numbers that fit without overflow
inline constexpr Effects Resume = 1U << 8;
inline constexpr Effects Speed = 1U << 9;
inline constexpr Effects Memory = 1U << 10;
inline constexpr Effects Cache = 1U << 11; ///< of prompts, in serving
inline constexpr Effects Numerics = Forward | Backward | Update | Range;
inline constexpr Effects Any = ~0U;
} // namespace effect

/// A setting that differs and could matter.
struct Suspect {
    /// How the runs' difference in it is to be taken.
    enum class Kind {
        Method, ///< it changes what is computed, or how
        Split, ///< it only deals a batch out in another way
        Chance, ///< a seed
        Platform, ///< hardware, or a version
    };

    std::string key;
    Kind kind = Kind::Method;
    Effects effects = 0;
    bool fits = false; ///< it can have the effects that were asked for
    bool follows = false; ///< from another suspect, as DP does from CP
    bool isAlias = false; ///< the log's own name for another suspect
    int weight = 0; ///< how often such a setting is to blame
};

/// Likeliest first: those that fit, and of them those that were chosen.
std::vector<Suspect> suspectsOf(const ItemInfo& baseline, const ItemInfo& candidate,
                                const std::vector<SettingDifference>& differences, Effects wanted);

/// The finding as a cause that lists the suspects. With `namesSuspect`, its sentence also names the first.
Cause causeFrom(const Finding& finding, const std::vector<Suspect>& suspects, bool namesSuspect = true);

} // namespace diagnosis
} // namespace lockstep
