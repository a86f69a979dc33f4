#pragma once

#include "models/run/Source.h"

#include <string_view>

/// What the names of files and folders say. Paths here are UTF-8 with slashes, and go on through archives.
namespace lockstep {

/// The source's absolute path.
std::string fullPath(const Source& source);
std::string_view folderOf(std::string_view path);
std::string_view nameOf(std::string_view path);
/// In lower case, not counting `.gz` and the like.
std::string extensionOf(std::string_view path);
/// The name without the extensions of logs, config files and archives. `lr0.001` and `workerlog.0` stay whole.
std::string stemOf(std::string_view path);

/// True for names such as `output`, `trainer_state` and `checkpoint-500`, which any run could have.
bool saysNothing(std::string_view stem);
/// The innermost part of the path whose name says something, with the path up to it.
std::string_view namingPath(std::string_view path);

/// What a stem is about, without its role: `gpt_steps` and `gpt_summary` are both about `gpt`.
std::string subjectOf(std::string_view stem);

/// Weights, pictures, source code and the like, which are read only if they begin like a log.
bool isNeverLog(std::string_view path);
bool isSourceCode(std::string_view path);
bool isNamedLikeMlflowStore(std::string_view path);
/// Its errors are the W&B client's own, not the job's.
bool isWandbDebugLog(std::string_view path);
/// Named like a log, a table of metrics or an archive, so that the user should hear if it can't be read.
bool isNamedLikeLog(std::string_view path);
/// YAML, scripts and other files that can only hold settings.
bool isNamedLikeConfig(std::string_view path);
bool isScript(std::string_view path);
/// Such as `stdout`, `job.o123` and `answers.jsonl`.
bool isNamedLikeJobOutput(std::string_view path);
bool isNamedLikeErrorStream(std::string_view path);
/// A README, notes or a licence.
bool isNamedLikeDocument(std::string_view path);
/// The word by which a name says that the file is about something else than a job, such as `requirements` or `env`.
/// Empty if it has none.
std::string asideWordOf(std::string_view path);

/// A job that goes with training, as a file's name tells of it.
struct SideJob {
    enum Kind { None, Evaluation, Prediction, Tool };

    Kind kind = None;
    std::string word;
    std::string subject; ///< the rest of the name, which `gpt_eval` shares with `gpt_train`
};

SideJob sideJobOf(std::string_view path);

/// Whether the name has a device, an engine, a role or a word for results in it. No data set's name does.
bool namesASide(std::string_view path);
bool isNamedLikeTrainingData(std::string_view path);
/// Any split of a data set.
bool isNamedLikeDataset(std::string_view path);
bool isNamedLikePrompts(std::string_view path);
/// A data set, a benchmark, a list of prompts or their expected answers.
bool isNamedLikeReference(std::string_view path);

} // namespace lockstep
