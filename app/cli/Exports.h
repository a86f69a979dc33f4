#pragma once

#include "app/cli/Arguments.h"
#include "app/language/Language.h"
#include "models/readers/exports/ExportGuard.h"
#include "models/review/Evaluation.h"

namespace lockstep {

// What all files that a subcommand writes have in common. These throw Refusal.

/// Protects the command's inputs, and refuses it before anything is read or written if an export would replace one, or
/// a log that was taken for its name.
void guardExports(const Arguments& arguments, ProtectedPaths& inputs);

void requireReplaceable(const std::string& path);
/// Says that the file was written, unless there was a problem.
void announceExport(const std::optional<QString>& problem, const QString& path);
using Writer = std::function<std::optional<QString>(const QString& path)>;
/// Has the file written in that language, and announces it in the terminal's.
void exportIn(Language language, const std::string& path, const Writer& write);

bool isMarkdownName(const std::string& path);
/// Carries out --junit and --report FILE.md.
void writeCiFiles(const Arguments& arguments, const Evaluation& evaluation);
/// Carries out --save.
void saveIfAsked(const Arguments& arguments, const ReviewState& state);

} // namespace lockstep
