#include "models/readers/folders/FileNames.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/sources/Encoding.h"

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

} // namespace

std::string fullPath(const Source& source)
{
    Source absolute = source;
    std::error_code ignored;
    if (!source.pastedText && !toUtf8(source.path).starts_with(":/"))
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
    static const RE2 extensions(
        R"((?i)(.)(?:\.(?:log|txt|text|out|output|err|stdout|stderr|csv|tsv|dat|md|jsonl?|ndjson|)"
        R"(xlsx|xlsm|ya?ml|toml|ini|cfg|sh|bash|slurm|sbatch|zip|tar|tgz|txz|7z))+$)");
    std::string name = withoutCompression(path);
    RE2::Replace(&name, extensions, "\\1");
    return name;
}

bool saysNothing(std::string_view stem)
{
    static const RE2 plain(
        "(?:(?:train|training|trainer|run|all|std)_?)?(?:logs?|logging|out|outputs?|err|state|metrics?|history|results?"
        "|"
        "loss|losses|scalars|summary|progress|steps|stats)(?:_(?:log|history))?|"
        "train|training|workerlog|main|info|nohup|console|runs|files|validation|tb|tb_logs|tensorboard(?:_logs?|_dir)?|"
        "vis_data|"
        "checkpoints?(?:_\\d+)?|attempt_\\d+|events_out_tfevents.*|"
        "(?:log_(?:txt_)?|train_|output_|stdout_)?(?:workerlog|worker|rank)_?\\d+|"
        // Hugging Face names the folder of its event files by the time and the host.
        "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\d\\d_\\d\\d_\\d\\d_\\d\\d_.*");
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
    static const RE2 role("(?:(?:^|_)(?:steps|summary|configs?|cfg|args|arguments|hparams|params|hyperparameters|meta|"
                          "metadata|settings|options|logs?|metrics|loss|history|results?|output|stdout|trainer|state|"
                          "train|training|run|launch|start|ds|deepspeed|nvidia|smi))+$|"
                          "^(?:(?:run|launch|train|config|args|log)_)+");
    std::string subject = normalName(stem);
    RE2::GlobalReplace(&subject, role, "");
    return subject;
}

bool isNeverLog(std::string_view path)
{
    static const RE2 other(
        "pt|pth|bin|ckpt|safetensors|distcp|pdparams|pdopt|pdmodel|pdiparams|onnx|gguf|h5|hdf5|pb|npy|"
        "npz|pkl|pickle|idx|index|model|arrow|parquet|tfrecords?|mindrecord|sqlite|db|wandb|nsys_rep|"
        "qdrep|data_\\d+_of_\\d+|keras|png|jpe?g|gif|bmp|webp|svg|tiff?|pdf|mp[34]|wav|docx?|pptx?|"
        "html?|css|js|py|pyc|ipynb|c|cc|cpp|cu|h|hpp|o|so|a|dll|exe|whl|jar|patch|diff|md|rst|tex|"
        "lockstep");
    // An event file's name ends with that of its host.
    return RE2::FullMatch(extensionOf(path), other) && nameOf(path).find("tfevents") == std::string_view::npos;
}

bool isNamedLikeLog(std::string_view path)
{
    static const RE2 log(R"((?i)\.(?:log|out|output|csv|tsv|xlsx?|zip|tar|tgz|7z|rar)$|tfevents|workerlog|log\.txt|)"
                         R"(trainer_(?:state|log))");
    return RE2::PartialMatch(withoutCompression(path), log);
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

} // namespace lockstep
