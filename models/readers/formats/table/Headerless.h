#pragma once

#include "models/readers/formats/table/TableShape.h"

#include <span>

namespace lockstep {

/// Names the columns of rows that have no header, if they are of a known kind: values alone, steps and values,
/// an MLflow metric, or nvidia-smi's. Returns how many title rows stand above them, or nothing if they aren't.
std::optional<std::size_t> nameHeaderlessColumns(TableShape& shape, std::span<const std::vector<std::string_view>> rows,
                                                 std::string_view path);

} // namespace lockstep
