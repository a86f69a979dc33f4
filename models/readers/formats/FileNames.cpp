#include "models/readers/formats/FileNames.h"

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

RE2 anyWordOf(const std::string& words)
{
    return {"(?:^|_)(" + words + ")s?(?:$|[_\\d])"};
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
        "pyc|o|so|a|dll|exe|whl|jar|md|rst|lockstep");
    // An event file's name ends with that of its host.
    return (RE2::FullMatch(extensionOf(path), other) || isSourceCode(path))
           && nameOf(path).find("tfevents") == std::string_view::npos;
}

bool isSourceCode(std::string_view path)
{
    static const RE2 code("html?|css|js|ts|pyi?|ipynb|c|cc|cpp|cuh?|h|hpp|go|rs|java|lua|cmake|jinja|patch|diff|tex");
    return RE2::FullMatch(extensionOf(path), code);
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
    static const RE2 document = anyWordOf("read_?me|note|change_?log|licen[cs]e|copying|notice|contributing|todo|faq|"
                                          "troubleshooting|howto|说明|备注");
    return hasWord(path, document);
}

std::string asideWordOf(std::string_view path)
{
    // It is the last word, as in gpu_env.txt: env_a.log may be a run.
    static const RE2 aside(
        "(?:^|_)(requirements(?:_\\w+)?|freeze|pip(?:_list)?|conda(?:_list)?|packages|env|environ|environment|"
        "(?:env|sys|system|hw|gpu|npu|device|cpu)_?info|smi|topo|lscpu|ds_report|versions?|install|hosts|hostfile|"
        "cmd|command|commit|git_(?:log|diff|status)|md5(?:sums?)?|sha256(?:sums?)?|checksums?|manifest|vocab|merges|"
        "tokenizer|tiktoken|added_tokens|special_tokens_map|latest(?:_checkpointed_iteration)?|makefile|dockerfile|"
        "c_?make_?lists|lockstep|debug_(?:internal|core))$");
    std::string stem = normalName(stemOf(path));
    if (isNamedLikeDocument(path) || (stem == "debug" && path.find("/wandb/") != std::string_view::npos))
        return stem;
    std::string word;
    return isNamedLikePrompts(path) ? "prompts" : RE2::PartialMatch(stem, aside, &word) ? word : "";
}

bool namesASide(std::string_view path)
{
    static const RE2 side =
        anyWordOf("[cgnxt]pu|mlu|dcu|cuda|rocm|ascend|nvidia|amd|[ahv]\\d00|h20|910[abc]?|vllm|sglang|lmdeploy|"
                  "turbomind|mindie|tgi|trt|trtllm|fp8|fp16|bf16|int[48]|baseline|cand|candidate|vendor|output|pred|"
                  "prediction|response|generation");
    return hasWord(path, side);
}

bool isNamedLikeTrainingData(std::string_view path)
{
    static const RE2 training = anyWordOf("train|data|dataset|corpus|sft");
    return hasWord(path, training) && !namesASide(path);
}

bool isNamedLikeDataset(std::string_view path)
{
    static const RE2 split = anyWordOf("valid|validation|val|dev");
    return isNamedLikeTrainingData(path) || (hasWord(path, split) && !namesASide(path));
}

bool isNamedLikePrompts(std::string_view path)
{
    static const RE2 prompts("(?:^|_)(?:prompts?|questions?|queries|inputs?|requests)(?:_(?:list|\\d+|en|zh))?$");
    return hasWord(path, prompts) && !namesASide(path);
}

bool isNamedLikeReference(std::string_view path)
{
    static const RE2 reference =
        anyWordOf("test|gold|label|ground_truth|gsm8k|mmlu|c_?eval|human_?eval|mbpp|squad|"
                  "alpaca|dolly|share_?gpt|wiki|wikitext|openwebtext|c4|pile|redpajama|fineweb|shard");
    static const RE2 piece(R"(^part_\d{4})");
    return isNamedLikeDataset(path) || isNamedLikePrompts(path)
           || ((hasWord(path, reference) || hasWord(path, piece)) && !namesASide(path));
}

} // namespace lockstep
