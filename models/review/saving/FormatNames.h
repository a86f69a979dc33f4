#pragma once

#include <array>
#include <string_view>

// The words that a saved review uses for each enumeration, in its order. Files depend on them.
namespace lockstep::format {

inline constexpr auto Marker = "lockstep-review";
inline constexpr auto Roles = std::to_array<std::string_view>({"automatic", "baseline", "candidate", "repeat"});
inline constexpr auto FacetRoles = std::to_array<std::string_view>({"case", "side", "repeat", "ignored"});
inline constexpr auto Decisions = std::to_array<std::string_view>({"none", "accept", "reject", "needs-rerun"});
inline constexpr auto RecipeKinds = std::to_array<std::string_view>({"read", "joined", "attempt", "last-attempt"});
inline constexpr auto AnnotationKinds = std::to_array<std::string_view>({"note", "arrow", "range"});
inline constexpr auto Panes = std::to_array<std::string_view>({"values", "delta"});
inline constexpr auto SummaryFields = std::to_array<std::string_view>(
    {"memory", "throughput", "step-time", "speedup", "final-loss", "eval-metrics", "verdict"});
inline constexpr auto SummaryOrders = std::to_array<std::string_view>({"baseline-first", "name", "commit", "date"});

} // namespace lockstep::format
