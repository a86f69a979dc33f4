#pragma once

#include "models/run/Run.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lockstep {

/// A training loss that scores less than this is only taken for want of a better one.
inline constexpr int SureLossScore = 60;

inline constexpr double MibPerGb = 1e9 / (1 << 20);

/// What a named number in a log stands for.
struct FieldMeaning {
    /// `Counter` is the step.
    enum class Role { Metric, Counter, Epoch, Rank, Ignored };

    Role role = Role::Metric;
    std::string metric; ///< a common name, or else the field's own
    double factor = 1; ///< from the logged unit to the metric's
    bool reciprocal = false; ///< the value is `factor / logged`, as for a step time logged in it/s
    MemoryKind memoryKind = MemoryKind::Unstated;
    /// Of the fields that could have this meaning, the one with the highest score takes it.
    int score = 0;
    bool unitIsAssumed = false; ///< neither the name nor the value states one
    bool mayBeGib = false; ///< it says GB and is taken at its word, though many programs mean GiB

    double convert(double logged) const { return reciprocal ? factor / logged : logged * factor; }
};

/// Lower case, with one underscore for each run of spaces and punctuation: `Train/Loss (avg)` is `train_loss_avg`.
std::string normalName(std::string_view name);

/// What a name suggests by itself. `unit` is what followed the value, such as `ms` or `GiB`.
FieldMeaning meaningOf(std::string_view name, std::string_view unit = {});

/// How many milliseconds or MiB the unit named in `text` is, for `step_time_ms` and `memory_mib`.
std::optional<double> unitFactor(std::string_view metric, std::string_view text);

/// Whether the name is that of a validation or test figure.
bool isEvaluation(std::string_view name);

} // namespace lockstep
