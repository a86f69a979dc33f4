#include "models/readers/formats/FileNames.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/run/Ranges.h"
#include "models/sources/Encoding.h"
#include "models/sources/Files.h"
#include "models/sources/NameTables.h"

#include <re2/re2.h>

#include <algorithm>

namespace lockstep {
namespace {

std::string withoutCompression(std::string_view path)
{
    static const RE2 compression(R"((?i)(.)\.(?:gz|xz|zst|zstd|bz2)$)");
    std::string name(nameOf(path));
    RE2::Replace(&name, compression, "\\1");
    return name;
}

std::string fileWords(const char* list)
{
    return namePattern("files", list);
}

RE2 anyWordOf(const char* list)
{
    return {"(?:^|_)" + fileWords(list) + "s?(?:$|[_\\d])"};
}

bool hasWord(std::string_view path, const RE2& words)
{
    return RE2::PartialMatch(normalName(stemOf(path)), words);
}

} // namespace

std::string fullPath(const Source& source)
{
    Source absolute = source;
    std::error_code ignored;
    if (!source.pastedText && !isResource(source.path))
        absolute.path = std::filesystem::absolute(source.path, ignored).lexically_normal();
    // Each part may have been named on another system.
    const std::string raw = absolute.displayPath();
    std::string path;
    for (std::size_t start = 0; start < raw.size();) {
        const std::size_t end = std::min(raw.find('/', start + 1), raw.size());
        path += asUtf8(std::string_view(raw).substr(start, end - start));
        start = end;
    }
    return path.size() > 1 && path.ends_with('/') ? path.substr(0, path.size() - 1) : path;
}

std::string_view folderOf(std::string_view path)
{
    const std::size_t slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string_view nameOf(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

std::string extensionOf(std::string_view path)
{
    const std::string name = withoutCompression(path);
    const std::size_t dot = name.rfind('.');
    return dot == std::string::npos ? "" : normalName(name.substr(dot + 1));
}

std::string stemOf(std::string_view path)
{
    static const RE2 extensions("(?i)(.)(?:\\." + fileWords("readExtensions") + ")+$");
    std::string name = withoutCompression(path);
    RE2::Replace(&name, extensions, "\\1");
    return name;
}

bool saysNothing(std::string_view stem)
{
    // Hugging Face names the folder of its event files by the time and the host.
    static const RE2 plain(fileWords("plain") + '|' + fileWords("months") + R"(\d\d_\d\d_\d\d_\d\d_.*)");
    return RE2::FullMatch(normalName(stem), plain);
}

std::string_view namingPath(std::string_view path)
{
    for (std::string_view part = path; !nameOf(part).empty() && part != ":"; part = folderOf(part)) {
        if (!saysNothing(stemOf(part)))
            return part;
    }
    return path;
}

std::string subjectOf(std::string_view stem)
{
    static const RE2 role("(?:(?:^|_)" + fileWords("rolesAfter") + ")+$|^(?:" + fileWords("rolesBefore") + "_)+");
    std::string subject = normalName(stem);
    RE2::GlobalReplace(&subject, role, "");
    return subject;
}

bool isNeverLog(std::string_view path)
{
    static const RE2 other(fileWords("neverLog"));
    // An event file's name ends with that of its host.
    return (RE2::FullMatch(extensionOf(path), other) || isSourceCode(path)) && !contains(nameOf(path), "tfevents")
           && !isNamedLikeMlflowStore(path);
}

bool isNamedLikeMlflowStore(std::string_view path)
{
    static const RE2 store(R"((?i)ml(?:flow|runs).*\.(?:db|sqlite3?)$)");
    return RE2::PartialMatch(withoutCompression(path), store);
}

bool isWandbDebugLog(std::string_view path)
{
    static const RE2 debug(
        R"(/(?:wandb|(?:latest-run|(?:offline-)?run-[^/]+)/logs)/debug(?:-internal|-core|-cli[^/]*)?\.log$)");
    return RE2::PartialMatch(path, debug);
}

bool isSourceCode(std::string_view path)
{
    static const RE2 code(fileWords("sourceCode"));
    return RE2::FullMatch(extensionOf(path), code);
}

bool isNamedLikeLog(std::string_view path)
{
    static const RE2 log(
        R"((?i)\.(?:log|out|output|csv|tsv|xlsx?|zip|tar|tgz|7z|rar|wandb)$|tfevents|workerlog|log\.txt|)"
        R"(trainer_(?:state|log))");
    return RE2::PartialMatch(withoutCompression(path), log) || isNamedLikeMlflowStore(path);
}

bool isNamedLikeConfig(std::string_view path)
{
    static const RE2 config(
        R"((?i)\.(?:ya?ml|toml|ini|cfg|sh|bash|slurm|sbatch)$|(?:^|[-_.])(?:args|config|hparams)\.txt$)");
    return RE2::PartialMatch(withoutCompression(path), config);
}

bool isScript(std::string_view path)
{
    const std::string extension = extensionOf(path);
    return extension == "sh" || extension == "bash" || extension == "slurm" || extension == "sbatch";
}

bool isNamedLikeJobOutput(std::string_view path)
{
    static const RE2 output(R"((?i)\.(?:jsonl|ndjson|stdout|o\d+)$|[._]log(?:\.\d+)?$|^(?:stdout|log)(?:\.txt)?$)");
    return RE2::PartialMatch(withoutCompression(path), output);
}

bool isNamedLikeErrorStream(std::string_view path)
{
    static const RE2 errors(R"((?i)(?:^|[-_.])(?:(?:std)?err|errors?|e\d+)(?:\.log|\.txt)?$)");
    return RE2::PartialMatch(withoutCompression(path), errors);
}

bool isNamedLikeDocument(std::string_view path)
{
    static const RE2 document = anyWordOf("documents");
    return hasWord(path, document);
}

std::string asideWordOf(std::string_view path)
{
    // It is the last word, as in gpu_env.txt: env_a.log may be a run.
    static const RE2 aside("(?:^|_)(" + fileWords("asides") + ")$");
    std::string stem = normalName(stemOf(path));
    if (isNamedLikeDocument(path) || (stem == "debug" && contains(path, "/wandb/")))
        return stem;
    std::string word;
    return isNamedLikePrompts(path) ? "prompts" : RE2::PartialMatch(stem, aside, &word) ? word : "";
}

SideJob sideJobOf(std::string_view path)
{
    const auto wordOf = [](const char* list) { return "(?:^|_)(" + fileWords(list) + ")(?:$|_)"; };
    static const RE2 chinese("(训练|测试|评估|验证|推理|预测|预处理|日志)");
    static const RE2 tool(wordOf("toolJobs"));
    static const RE2 evaluation(wordOf("evaluationJobs"));
    static const RE2 prediction(wordOf("predictionJobs"));
    static const RE2 filler("_(?:训练|日志)");
    std::string name = stemOf(path);
    RE2::GlobalReplace(&name, chinese, "_\\1_");
    name = normalName(name);
    SideJob job;
    for (const auto& [kind, words] : {std::pair(SideJob::Tool, &tool), std::pair(SideJob::Evaluation, &evaluation),
                                      std::pair(SideJob::Prediction, &prediction)}) {
        if (job.kind == SideJob::None && RE2::PartialMatch(name, *words, &job.word)) {
            job.kind = kind;
            RE2::Replace(&name, *words, "_");
        }
    }
    RE2::GlobalReplace(&name.insert(0, "_"), filler, "");
    job.subject = subjectOf(name);
    return job;
}

bool namesASide(std::string_view path)
{
    static const RE2 side = anyWordOf("sides");
    return hasWord(path, side);
}

bool isNamedLikeTrainingData(std::string_view path)
{
    static const RE2 training = anyWordOf("trainingData");
    return hasWord(path, training) && !namesASide(path);
}

bool isNamedLikeDataset(std::string_view path)
{
    static const RE2 split = anyWordOf("otherSplits");
    return isNamedLikeTrainingData(path) || (hasWord(path, split) && !namesASide(path));
}

bool isNamedLikePrompts(std::string_view path)
{
    static const RE2 prompts("(?:^|_)(?:prompts?|questions?|queries|inputs?|requests)(?:_(?:list|\\d+|en|zh))?$");
    return hasWord(path, prompts) && !namesASide(path);
}

bool isNamedLikeReference(std::string_view path)
{
    static const RE2 reference = anyWordOf("references");
    static const RE2 piece(R"(^part_\d{4})");
    return isNamedLikeDataset(path) || isNamedLikePrompts(path)
           || ((hasWord(path, reference) || hasWord(path, piece)) && !namesASide(path));
}

} // namespace lockstep
