#pragma once

#include "app/cli/Arguments.h"
#include "models/readers/exports/ExportGuard.h"
#include "models/review/ReviewState.h"

namespace lockstep {

// What all files that a subcommand writes have in common. These throw Refusal.

/// Protects the command's inputs, and refuses it before anything is read or written if an export would replace one, or
/// a log that was taken for its name.
void guardExports(const Arguments& arguments, ProtectedPaths& inputs);

void requireReplaceable(const std::string& path);
/// Says that the file was written, unless there was a problem.
void announceExport(const std::optional<QString>& problem, const QString& path);
/// Carries out --save.
void saveIfAsked(const Arguments& arguments, const ReviewState& state);

} // namespace lockstep
