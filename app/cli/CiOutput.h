#pragma once

#include "app/cli/Arguments.h"
#include "models/review/Evaluation.h"

namespace lockstep {

bool isMarkdownName(const std::string& path);

/// Writes what --junit and --report FILE.md ask for. Throws Refusal.
void writeCiFiles(const Arguments& arguments, const Evaluation& evaluation);

} // namespace lockstep
