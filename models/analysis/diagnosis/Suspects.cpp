#include "models/analysis/diagnosis/Suspects.h"

#include "models/analysis/Comparison.h"
#include "models/run/Characters.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <tuple>

namespace lockstep::diagnosis {
namespace {

namespace families {

using namespace effect;
using enum Suspect::Kind;

/// Settings that do the same to a run, under all the names that frameworks give them.
struct Family {
    std::string_view words; ///< whole words of a key; a star stands for any ending
    Effects effects = 0;
    int weight = 0;
    Suspect::Kind kind = Method;
};

constexpr Effects Cost = Speed | Memory;
constexpr Effects Sharding = Forward | Backward | Divisor | Resume | Cost;

// A key belongs to the first family that has one of its words, so the narrower come first.
constexpr auto All = std::to_array<Family>({
    {"seed", Weights | Batches, 60, Chance},
    {"prefix_cach* radix* prompt_cach* cache_prompt", Cache | Speed, 90},
    {"no_load load_optim* override_opt* use_checkpoint_opt* ignore_data_skip reset_optim*", Resume, 92},
    {"per_token average_tokens reduction loss_type loss_agg* num_items prescale predivide", Divisor | Backward, 90},
    {"main_params master main_grads exp_avg reduce_dtype grad_reduce_in accumulate_allreduce communication_data "
     "grad_accum_dtype stochastic",
     Backward | Update | Range, 88},
    {"loss_scal* initial_scale hysteresis", Range | Update, 79},
    {"fp8 fp4 float8 mxfp8 quant* int8 int4 4bit 8bit", Numerics | Cost, 85},
    {"dtype fp16 bf16 bfloat16 fp32 tf32 amp precision autocast half", Numerics | Cost, 80},
    {"compil* torchcompile inductor dynamo cinn jit cuda_graph* cudagraph* graph eager xla", Numerics | Cost, 78},
    {"lr learning_rate warmup schedule* train_iters max_steps epochs", Schedule | Update | Resume, 82},
    {"recompute gradient_checkpointing activation_checkpoint* checkpoint_activations reentrant", Backward | Cost, 70},
    {"overlap async record_streams max_connections bucket offload*", Backward | Update | Cost, 72},
    {"zero_stage zero_optim* fsdp* shard* reshard distributed_optimizer ddp", Sharding | Update, 71},
    {"fuse* fusion liger flash* sdpa kernel* impl* attention_backend attn_backend grouped_gemm dispatcher",
     Numerics | Cost, 77},
    {"dropout norm_eps* layernorm* rms* rope rotary softmax activation swiglu gelu tie untie softcap* sliding z_loss "
     "aux_loss router label_smoothing attention_scal*",
     Forward | Backward, 75},
    {"optim* adam* beta* eps epsilon momentum weight_decay wd clip* max_grad_norm max_norm muon freeze frozen",
     Update | Resume, 76},
    {"pack packed packing pad padding mask reset_position train_on template tokenizer eos bos",
     Forward | Batches | Divisor, 74},
    {"dataset data_path shuffl* sampler drop_last group_by_length dataloader workers blend", Batches | Resume, 73},
    {"checkpoint load finetune init pretrained resume", Weights | Resume, 65},
    {"model", Weights | Forward, 65},
    {"cp context_parallel sequence_parallel ulysses sp", Sharding, 69},
    {"ep expert_parallel expert_model_parallel", Sharding | Weights, 68},
    {"pp pipeline vpp", Sharding | Weights, 66},
    {"tp tensor_parallel tensor_model_parallel model_parallel", Sharding | Weights, 67},
    {"ga accum* micro_num", Divisor | Batches | Backward | Schedule | Speed, 62, Split},
    {"dp data_parallel", Divisor | Batches | Backward | Schedule | Resume | Cost, 64, Split},
    {"micro_batch batch_size mbs num_seqs batched_tokens concurren*", Divisor | Batches | Cost, 58, Split},
    {"world_size nodes nnodes nproc gpus devices", Divisor | Batches | Backward | Resume | Cost, 50, Split},
    {"attn attention backend engine deepspeed", Numerics | Cost, 56},
    {"commit framework version", Any, 55, Platform},
    {"nccl hccl cublas cudnn nvte determinis* invariant", Numerics | Speed, 52},
    {"device", Any, 45, Platform},
});

constexpr Family Version{"", Any, 55, Platform};
constexpr Family OtherWork{"", Any, 95};
constexpr Family Unknown{"", Any, 30};

/// Names, places, times and what is only watched: they differ between any two runs.
constexpr std::string_view Harmless =
    "name names id ids uid time timestamp date now started interval freq frequency every project entity tag tags note "
    "notes comment description desc output out dump report profil* nsys verbose print eval evaluation val valid "
    "validation test visible_devices slurm ssh user pythonpath ld timeout exit node_list nodelist comet config_file";

/// What a summary file reports among its settings. These count only in a key of no family, so `final_lr` stays.
constexpr std::string_view Results =
    "loss_start loss_end loss_decreased initial_loss first_loss last_loss train_loss avg_loss mean_loss final best "
    "peak accuracy perplexity ppl throughput total_flos elapsed duration train_runtime sec secs second seconds "
    "minutes hours finished completed processed";

} // namespace families

using families::Family;

/// Lower case, with an underscore for each mark and at both ends.
std::string wordsOfKey(std::string_view key)
{
    std::string words = "_";
    for (const char c : lowered(std::string(key)))
        words += isAlphanumeric(c) ? c : '_';
    return words + '_';
}

bool hasAnyOf(const std::string& keyWords, std::string_view words)
{
    return std::ranges::any_of(std::views::split(words, ' '), [&](const auto& word) {
        const std::string pattern = '_' + std::string(word.begin(), word.end()) + '_';
        return keyWords.find(pattern.substr(0, pattern.find('*'))) != std::string::npos;
    });
}

const Family& familyOf(const SettingDifference& difference)
{
    if (difference.key.starts_with(setting::VersionPrefix))
        return families::Version;
    if (difference.settingClass == SettingClass::Work)
        return families::OtherWork;
    const std::string words = wordsOfKey(difference.key);
    // Many keys lie in a section called `model`, which says nothing of them.
    const auto found = std::ranges::find_if(families::All, [&](const Family& family) {
        return family.words == setting::Model ? difference.key == setting::Model : hasAnyOf(words, family.words);
    });
    return found == families::All.end() ? families::Unknown : *found;
}

bool holdsPath(const std::optional<Setting>& value)
{
    return value && value->text.find_first_of("/\\") != std::string::npos;
}

std::string_view lastPartOf(std::string_view path)
{
    path = path.substr(0, path.find_last_not_of("/\\'\"]") + 1);
    return path.substr(path.find_last_of("/\\'\"") + 1);
}

bool isHarmless(const SettingDifference& difference, bool fits)
{
    if (difference.settingClass == SettingClass::Work)
        return false;
    const bool isPath = holdsPath(difference.baseline) || holdsPath(difference.candidate);
    if (!setting::isCommon(difference.key))
        return isPath || difference.settingClass == SettingClass::Noise
               || hasAnyOf(wordsOfKey(difference.key), families::Harmless)
               || (&familyOf(difference) == &families::Unknown
                   && hasAnyOf(wordsOfKey(difference.key), families::Results));
    // Each machine keeps its data and weights in a place of its own.
    return isPath && difference.isKnownOnBothSides()
           && (!fits || lastPartOf(difference.baseline->text) == lastPartOf(difference.candidate->text));
}

/// Where a run starts from other weights, its `checkpoint` is what it wrote, and so is that one's digest.
bool describesOutput(std::string_view key, const Config& config)
{
    const Setting* start = key.starts_with("arg.checkpoint") ? config.find(setting::Checkpoint) : nullptr;
    const Setting* named = config.find("arg.checkpoint");
    return start && named && !start->sameValue(*named) && hasAnyOf(wordsOfKey(key), "sha1 sha256 md5 hash digest");
}

/// Whether a setting that only one run states is off in the other, and not just left unsaid.
bool isSwitchedOn(const SettingDifference& difference, const ItemInfo& baseline, const ItemInfo& candidate,
                  const std::vector<SettingDifference>& differences)
{
    constexpr std::ptrdiff_t MostSwitches = 4;
    const std::string& key = difference.key;
    const Config& other = (difference.baseline ? candidate : baseline).config;
    if (baseline.format != candidate.format || key.starts_with(setting::VersionPrefix))
        return false;
    if (setting::isCommon(key))
        return !other.empty() && (key == setting::Compiler || key == setting::Recompute || key == setting::ZeroStage);
    const std::string prefix = key.substr(0, key.find('.') + 1);
    const auto alone = std::ranges::count_if(differences, [&](const SettingDifference& each) {
        return !each.isKnownOnBothSides() && each.key.starts_with(prefix);
    });
    const auto next = other.all().lower_bound(prefix);
    const bool statesSuch = next != other.all().end() && next->first.starts_with(prefix);
    return alone <= MostSwitches && (statesSuch || prefix == setting::EnvironmentPrefix);
}

const SettingDifference* changeOf(const std::vector<SettingDifference>& differences, std::string_view key)
{
    const auto found = std::ranges::find(differences, key, &SettingDifference::key);
    return found != differences.end() && found->isKnownOnBothSides() ? &*found : nullptr;
}

bool splitsModel(std::string_view key)
{
    return key == setting::Tp || key == setting::Pp || key == setting::Cp || key == setting::Ep;
}

bool isDerived(const SettingDifference& difference)
{
    return (difference.baseline && difference.baseline->origin == Origin::Derived)
           || (difference.candidate && difference.candidate->origin == Origin::Derived);
}

/// The devices are shared out among the kinds of parallelism, and the batch among ranks and micro-batches.
bool followsFromAnother(const SettingDifference& difference, const std::vector<SettingDifference>& differences)
{
    using namespace setting;
    const auto changed = [&](std::string_view key) { return changeOf(differences, key); };
    const std::string& key = difference.key;
    const bool modelIsSplit = changed(Tp) || changed(Pp) || changed(Cp) || changed(Ep);
    // Whichever of GA and the micro batch was typed, the choice is how many micro-batches to add up.
    if (key == Ga)
        return changed(Dp) || (isDerived(difference) && !changed(MicroBatch));
    if (key == MicroBatch)
        return changed(Dp) || changed(Ga);
    if (key == WorldSize)
        return modelIsSplit || isDerived(difference) || (changed(Dp) && !isDerived(*changed(Dp)));
    return isDerived(difference) || (modelIsSplit && (key == Dp || key == "arg.padded_vocab_size"));
}

bool isAliasOf(const SettingDifference& own, const SettingDifference& common)
{
    if (setting::isCommon(own.key) || !setting::isCommon(common.key))
        return false;
    const auto same = [](const auto& a, const auto& b) { return a && b && a->sameValue(*b); };
    const bool isAsStated = same(own.baseline, common.baseline) && same(own.candidate, common.candidate);
    // These are worked out from switches, so their values are not the log's own.
    const bool isReworded = common.key == setting::Dtype || common.key == setting::Compiler
                            || common.key == setting::Recompute || common.key == setting::ZeroStage;
    return (isAsStated && (common.settingClass == SettingClass::Work || &familyOf(own) == &familyOf(common)))
           || (isReworded && &familyOf(own) == &familyOf(common));
}

} // namespace

std::vector<Suspect> suspectsOf(const ItemInfo& baseline, const ItemInfo& candidate,
                                const std::vector<SettingDifference>& differences, Effects wanted)
{
    std::vector<const SettingDifference*> kept;
    std::vector<Suspect> suspects;
    for (const SettingDifference& difference : differences) {
        if (!difference.isKnownOnBothSides() && !isSwitchedOn(difference, baseline, candidate, differences))
            continue;
        const Family& family = familyOf(difference);
        // What takes devices from DP also does what that does. Other batches alone are put down to DP itself.
        const bool changesDp =
            wanted != effect::Batches && splitsModel(difference.key) && changeOf(differences, setting::Dp);
        const bool fits = ((family.effects | (changesDp ? effect::Batches : 0)) & wanted) != 0;
        if (isHarmless(difference, fits) || describesOutput(difference.key, candidate.config))
            continue;
        kept.push_back(&difference);
        suspects.push_back({.key = difference.key,
                            .kind = family.kind,
                            .effects = family.effects,
                            .fits = fits,
                            .follows = followsFromAnother(difference, differences),
                            .weight = family.weight});
    }
    for (std::size_t i = 0; i < kept.size(); ++i) {
        suspects[i].isAlias =
            std::ranges::any_of(kept, [&](const SettingDifference* other) { return isAliasOf(*kept[i], *other); });
    }
    std::ranges::stable_sort(suspects, {}, [](const Suspect& suspect) {
        return std::tuple(suspect.isAlias, !suspect.fits, suspect.follows, -suspect.weight);
    });
    return suspects;
}

Cause causeFrom(const Finding& finding, const std::vector<Suspect>& suspects, bool namesSuspect)
{
    constexpr std::size_t MostListed = 8;
    constexpr std::size_t MostOthersNamed = 3;
    Cause cause{finding};
    std::string others;
    for (std::size_t i = 0; i < std::min(suspects.size(), MostListed); ++i) {
        cause.settings.push_back(suspects[i].key);
        if (i > 0 && i <= MostOthersNamed && suspects[i].fits && !suspects[i].isAlias)
            others.append(others.empty() ? "" : "\n").append(suspects[i].key);
    }
    Message clause;
    if (namesSuspect && std::ranges::count(suspects, false, &Suspect::isAlias) == 1)
        clause = Message("suspects/only");
    else if (namesSuspect && !suspects.empty() && suspects.front().fits)
        clause = others.empty() ? Message("suspects/one-fits") : Message("suspects/several");
    cause.message = std::move(cause.message).with("suspects", clause.id());
    if (!clause.id().empty())
        cause.message = std::move(cause.message).with("suspect", suspects.front().key).with("otherSuspects", others);
    return cause;
}

} // namespace lockstep::diagnosis
