#pragma once

#include "models/run/Run.h"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lockstep {

/// A training loss that scores less than this is only taken for want of a better one.
inline constexpr int SureLossScore = 60;
/// A name that scores this much says that its time is a step's, or that its memory is a peak.
inline constexpr int SureFigureScore = 80;
inline constexpr int SureEpochScore = 90;

inline constexpr double MibPerGb = 1e9 / (1 << 20);

/// As dialects and layouts spell them, each in the order of its enumeration.
inline constexpr std::array AveragingNames{"unknown",     "single-step",   "interval-mean",
                                           "window-mean", "window-median", "running-mean"};
inline constexpr std::array MemoryKindNames{"allocated", "reserved", "device"};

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

    bool is(std::string_view name) const { return role == Role::Metric && score > 0 && metric == name; }
    bool counts() const { return role == Role::Counter || role == Role::Epoch; }
    double convert(double logged) const { return reciprocal ? factor / logged : logged * factor; }
};

/// Lower case, with one underscore for each run of spaces and punctuation: `Train/Loss (avg)` is `train_loss_avg`.
std::string normalName(std::string_view name);

/// What a name suggests by itself. `unit` is what followed the value, such as `ms` or `GiB`.
FieldMeaning meaningOf(std::string_view name, std::string_view unit = {});

/// How many milliseconds or MiB the unit named in `text` is, for `step_time_ms` and `memory_mib`.
std::optional<double> unitFactor(std::string_view metric, std::string_view text);

/// Whether the name is that of a step or an epoch.
bool namesCounter(std::string_view name);

/// Whether the name is that of a validation or test figure.
bool isEvaluation(std::string_view name);

} // namespace lockstep
