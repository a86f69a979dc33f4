#include "models/analysis/time/TimerNesting.h"

#include "models/run/Characters.h"

#include <algorithm>
#include <array>

namespace lockstep {
namespace {

/// A timer's parent is the first of these that the log has. `*` ends a prefix, and the first row that fits counts.
struct Nesting {
    std::string_view timer;
    std::array<std::string_view, 3> parents;
};

constexpr auto Nestings = std::to_array<Nesting>({
    // Megatron-LM
    {"forward-backward", {}},
    {"forward-*", {"forward-backward"}},
    {"backward-compute", {"forward-backward"}},
    {"backward-send*", {"forward-backward"}},
    {"backward-recv", {"forward-backward"}},
    {"all-grads-sync", {"forward-backward"}},
    {"layernorm-grads-all-reduce", {"forward-backward"}},
    {"non-tensor-parallel-grads-all-reduce", {"forward-backward"}},
    {"embedding-grads-all-reduce", {"forward-backward"}},
    {"conditional-embedder-grads-all-reduce", {"forward-backward"}},
    {"batch-generator", {"forward-compute", "forward", "forward-backward"}},
    {"data-loader", {"batch-generator", "forward"}},
    {"params-all-gather", {"optimizer"}},
    // Megatron-LM of 2020, and DeepSpeed
    {"backward-*", {"backward"}},
    {"allreduce", {"backward"}},
    {"optimizer-*", {"step", "optimizer"}},
    {"bwd-*", {"bwd"}},
    // DeepSpeed inside Megatron
    {"fwd", {"forward-compute", "forward-backward"}},
    {"forward", {"forward-compute", "forward-backward"}},
    {"bwd", {"backward-compute", "forward-backward"}},
    {"backward", {"backward-compute", "forward-backward"}},
    {"step", {"optimizer"}},
    // verl
    {"generate-sequences", {"gen"}},
    {"reshard", {"gen"}},
});

constexpr std::array OccasionalTimers{"testing", "save-checkpoint", "dump-rollout-generations"};

/// `timing_s/old_log_prob` is `old-log-prob`, and TensorBoard's `optimizer-time` is `optimizer`.
std::string plainTimerName(const std::string& name)
{
    constexpr std::string_view Prefix = "elapsed-time-ms-";
    constexpr std::string_view Suffix = "-time";
    std::string plain = lowered(name.substr(name.rfind('/') + 1));
    std::ranges::replace_if(plain, [](char c) { return c == '_' || c == ' '; }, '-');
    if (plain.starts_with(Prefix))
        plain.erase(0, Prefix.size());
    if (plain.ends_with(Suffix))
        plain.resize(plain.size() - Suffix.size());
    return plain;
}

} // namespace

std::optional<std::size_t> parentTimer(const std::string& name, std::span<const std::string> names)
{
    const std::string plain = plainTimerName(name);
    const auto* const nesting = std::ranges::find_if(Nestings, [&](const Nesting& row) {
        return row.timer.ends_with('*') ? plain.starts_with(row.timer.substr(0, row.timer.size() - 1))
                                        : plain == row.timer;
    });
    if (nesting == Nestings.end())
        return {};
    for (const std::string_view parent : nesting->parents) {
        const auto found = std::ranges::find(names, parent, plainTimerName);
        if (found != names.end() && !parent.empty())
            return found - names.begin();
    }
    return {};
}

bool isDataTimer(const std::string& name)
{
    const std::string plain = plainTimerName(name);
    return plain.starts_with("data") || plain.starts_with("batch-") || plain.ends_with("reader-cost");
}

bool isOccasionalTimer(const std::string& name)
{
    return std::ranges::count(OccasionalTimers, plainTimerName(name)) > 0;
}

} // namespace lockstep
