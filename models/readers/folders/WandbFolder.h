#pragma once

#include "models/run/Run.h"

// W&B gives each run a folder: `wandb/run-DATE-ID/` holds `run-ID.wandb`, and the console's text in `files/output.log`.
namespace lockstep {

/// The run's folder if the path is that of one of those two files, and else empty.
std::string wandbFolderOf(std::string_view path);

/// For a run file, the folder that holds `wandb/`, where a trainer keeps its own logs. Else the path itself.
std::string_view aboveWandbFolder(std::string_view path);

/// The run file's run, then that of its console.
Run combineWithConsole(std::vector<Run> parts);

} // namespace lockstep
