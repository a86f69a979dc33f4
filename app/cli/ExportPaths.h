#pragma once

#include "app/cli/Arguments.h"
#include "models/readers/exports/ExportGuard.h"

namespace lockstep {

/// Protects the command's inputs, and refuses it before anything is read or written if an export would replace one, or
/// a log that was taken for its name. Throws Refusal.
void guardExports(const Arguments& arguments, ProtectedPaths& inputs);

/// Throws Refusal if no export may replace this file.
void requireReplaceable(const std::string& path);

} // namespace lockstep
