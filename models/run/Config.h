#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lockstep {

/// Common keys: one name whatever the framework called it. A log's own arguments, environment variables and
/// versions are kept as well, behind the three prefixes.
namespace setting {
inline constexpr auto Tp = "tp";
inline constexpr auto Pp = "pp";
inline constexpr auto Cp = "cp";
inline constexpr auto Ep = "ep";
inline constexpr auto Dp = "dp";
inline constexpr auto Ga = "ga";
inline constexpr auto WorldSize = "world_size";
inline constexpr auto MicroBatch = "micro_batch";
inline constexpr auto GlobalBatch = "global_batch";
inline constexpr auto SeqLen = "seq_len";
inline constexpr auto Seed = "seed";
inline constexpr auto Dtype = "dtype";
inline constexpr auto ZeroStage = "zero_stage";
inline constexpr auto Recompute = "recompute";
inline constexpr auto Device = "device";
inline constexpr auto Framework = "framework";
inline constexpr auto Commit = "commit";
inline constexpr auto Compiler = "compiler";
inline constexpr auto Model = "model";
inline constexpr auto Layers = "layers";
inline constexpr auto HiddenSize = "hidden_size";
inline constexpr auto FfnHiddenSize = "ffn_hidden_size";
inline constexpr auto Heads = "heads";
inline constexpr auto KvHeads = "kv_heads";
inline constexpr auto Experts = "experts";
inline constexpr auto Lr = "lr";
inline constexpr auto MinLr = "min_lr";
inline constexpr auto LrSchedule = "lr_schedule";
inline constexpr auto LrWarmup = "lr_warmup";
inline constexpr auto Dataset = "dataset";
inline constexpr auto Checkpoint = "checkpoint"; ///< the weights that the run started from; absent from scratch

inline constexpr std::string_view ArgumentPrefix = "arg.";
inline constexpr std::string_view EnvironmentPrefix = "env.";
inline constexpr std::string_view VersionPrefix = "version.";

bool isCommon(std::string_view key);
} // namespace setting

/// In rising precedence.
enum class Origin { Derived, FolderFile, Name, SiblingFile, Log, User };

/// One statement of a setting's value.
struct Setting {
    std::string text;
    std::optional<double> number; ///< set when the whole text is a finite number
    Origin origin = Origin::Log;
    std::string file; ///< that states it
    std::uint32_t line = 0;
    /// What the masks in `text` stand for, so that it can be masked wherever else it turns up. Never shown.
    std::vector<std::string> secrets;

    static Setting fromText(std::string text, Origin origin);
    static Setting fromNumber(double number, Origin origin);

    /// Numbers compare as numbers, so 1e-4 is 0.0001; `True` is `true`.
    bool sameValue(const Setting& other) const;
};

/// A run's settings. Every origin's statement is kept, so that conflicts can be shown.
class Config {
public:
    /// Strongest origin first, one statement per origin.
    using Statements = std::vector<Setting>;

    /// Replaces what the same origin said of the key before.
    void set(const std::string& key, Setting value);
    void merge(const Config& other);

    /// The effective value, or null.
    const Setting* find(std::string_view key) const;
    std::optional<double> number(std::string_view key) const;
    bool hasConflict(std::string_view key) const;
    const std::map<std::string, Statements, std::less<>>& all() const { return m_settings; }
    bool empty() const { return m_settings.empty(); }

    /// Works out dp, ga and global_batch where they are not stated, replacing what was derived before.
    void derive();

private:
    std::map<std::string, Statements, std::less<>> m_settings;
};

} // namespace lockstep
