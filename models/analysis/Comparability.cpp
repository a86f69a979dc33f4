#include "models/analysis/Comparability.h"

#include "models/run/Characters.h"

#include <algorithm>
#include <array>

namespace lockstep {
namespace {

using enum SettingClass;
using namespace setting;

struct Classed {
    std::string_view key;
    SettingClass settingClass;
};

// Within a class, the most telling come first. A common key that is not here is Subject.
constexpr std::array CommonKeys = std::to_array<Classed>({
    {Layers, Work},
    {HiddenSize, Work},
    {FfnHiddenSize, Work},
    {Heads, Work},
    {KvHeads, Work},
    {Experts, Work},
    {SeqLen, Work},
    {GlobalBatch, Work},
    {"tokens_per_step", Work},
    {"arg.model_max_length", Work},
    {"arg.vocab_size", Work},
    {"arg.kv_channels", Work},
    {"arg.moe_router_topk", Work},
    {"arg.moe_ffn_hidden_size", Work},
    {Ga, Batches},
    {Dp, Batches},
    {Seed, Batches},
    {Pp, Batches},
    {Dataset, Batches},
    {Lr, Batches},
    {MinLr, Batches},
    {LrWarmup, Batches},
    {LrSchedule, Batches},
    {Checkpoint, Batches},
    {ZeroStage, Cost},
    {Recompute, Cost},
    {MicroBatch, Cost},
    {WorldSize, Cost},
    {Tp, Subject},
    {Cp, Subject},
    {Ep, Subject},
    {Dtype, Subject},
    {Device, Subject},
    {Compiler, Subject},
    {Framework, Subject},
});

// A log's other arguments and variables are only ever listed; these words decide where in the list.
constexpr std::array NoiseWords = std::to_array<std::string_view>(
    {"path", "dir",         "file",   "files",  "folder", "host", "hostname", "addr", "address",
     "ip",   "port",        "url",    "socket", "wandb",  "rank", "pid",      "save", "home",
     "pwd",  "tensorboard", "mlflow", "jobid",  "job",    "exp",  "uuid",     "log",  "logging"});
constexpr std::array NumericsWords = std::to_array<std::string_view>(
    {"dropout",   "decay",  "adam",    "clip",      "eps",     "epsilon", "beta1",  "beta2",  "momentum",
     "optimizer", "lr",     "loss",    "init",      "fp16",    "bf16",    "fp32",   "fp8",    "tf32",
     "precision", "dtype",  "amp",     "attention", "attn",    "fusion",  "fused",  "norm",   "normalization",
     "rope",      "rotary", "shuffle", "tokenizer", "seed",    "impl",    "nccl",   "hccl",   "deterministic",
     "cublas",    "cudnn",  "nvte",    "flags",     "compile", "cinn",    "router", "warmup", "vocab"});

std::vector<std::string> lowerWords(std::string_view key)
{
    std::vector<std::string> words(1);
    for (const char c : key) {
        if (c == '_' || c == '.' || c == '-' || c == ' ' || c == '/')
            words.emplace_back();
        else
            words.back() += toLower(c);
    }
    return words;
}

/// A size that is `None` on one side is worked out from the others, and may well be the same.
SettingClass classBetween(std::string_view key, const Setting& a, const Setting& b)
{
    return !isCommon(key) && classOf(key) == Work && (!a.number || !b.number) ? Other : classOf(key);
}

} // namespace

std::size_t rankOf(std::string_view key)
{
    return static_cast<std::size_t>(std::ranges::find(CommonKeys, key, &Classed::key) - CommonKeys.begin());
}

SettingClass classOf(std::string_view key)
{
    if (const std::size_t rank = rankOf(key); rank < CommonKeys.size())
        return CommonKeys[rank].settingClass;
    if (isCommon(key) || key.starts_with(VersionPrefix))
        return Subject;
    const auto words = lowerWords(key);
    if (std::ranges::find_first_of(words, NoiseWords) != words.end())
        return Noise;
    return std::ranges::find_first_of(words, NumericsWords) != words.end() ? Subject : Other;
}

std::vector<SettingDifference> configDifferences(const Config& baseline, const Config& candidate,
                                                 const std::set<std::string>& waived)
{
    std::vector<SettingDifference> differences;
    const auto add = [&](const std::string& key, const Setting* before, const Setting* after) {
        const auto copy = [](const Setting* value) { return value ? std::optional(*value) : std::nullopt; };
        differences.push_back({key, before && after ? classBetween(key, *before, *after) : classOf(key), copy(before),
                               copy(after), waived.contains(key)});
    };
    // Both are in the order of their keys, so neither needs a search.
    std::vector<std::pair<const std::string*, const Setting*>> onlyInCandidate;
    auto next = candidate.all().begin();
    const auto end = candidate.all().end();
    for (const auto& [key, statements] : baseline.all()) {
        for (; next != end && next->first < key; ++next)
            onlyInCandidate.emplace_back(&next->first, &next->second.front());
        const Setting* other = next != end && next->first == key ? &(next++)->second.front() : nullptr;
        if (!other || !other->sameValue(statements.front()))
            add(key, &statements.front(), other);
    }
    for (; next != end; ++next)
        onlyInCandidate.emplace_back(&next->first, &next->second.front());
    for (const auto& [key, value] : onlyInCandidate)
        add(*key, nullptr, value);
    std::ranges::stable_sort(differences, {},
                             [](const SettingDifference& d) { return std::pair(d.settingClass, rankOf(d.key)); });
    return differences;
}

std::vector<std::string> differingKeys(const Config& baseline, const Config& candidate, SettingClass settingClass)
{
    std::vector<std::string> keys;
    for (const auto& [key, itsClass] : CommonKeys) {
        const Setting* before = itsClass == settingClass ? baseline.find(key) : nullptr;
        const Setting* after = before ? candidate.find(key) : nullptr;
        if (after && !after->sameValue(*before) && classBetween(key, *before, *after) == settingClass)
            keys.emplace_back(key);
    }
    return keys;
}

bool sharesTellingSetting(const Config& baseline, const Config& candidate)
{
    return std::ranges::any_of(CommonKeys, [&](const Classed& entry) {
        return entry.settingClass <= Cost && baseline.find(entry.key) && candidate.find(entry.key);
    });
}

} // namespace lockstep
