#pragma once

#include "models/run/Message.h"
#include "models/run/Series.h"
#include "models/run/Source.h"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lockstep {

/// What a dump says of one tensor. A statistic that was not taken is empty; NaN is a value.
struct TensorStats {
    enum class Role { Input, Parameter, Output };

    std::string slot; ///< its place in the entry, such as `input_args.0` or `parameters.weight`
    Role role = Role::Input;
    bool requiresGrad = false;
    std::string dtype; ///< in lower case, without the framework: `bfloat16`
    std::vector<std::int64_t> shape;
    std::optional<double> max;
    std::optional<double> min;
    std::optional<double> mean;
    std::optional<double> norm;
    std::string checksum;

    double count() const;
    bool isFloat() const { return dtype.find("float") != std::string::npos; }
};

/// The parts of `Module.layers.2.attn.Attention.forward.0` or `Functional.linear.7.backward`. They point into it.
struct EntryName {
    enum class Pass { Forward, Backward, Gradients };

    explicit EntryName(std::string_view name);

    bool isModule = false;
    Pass pass = Pass::Forward;
    std::string_view path; ///< `layers.2.attn`, or an API's `Functional`
    std::string_view operation; ///< the class, or the API's function
    std::string_view call; ///< its number
};

/// One call of a module or an API, in one direction, or the gradients of a module's parameters.
struct DumpEntry {
    std::string name;
    std::uint32_t line = 0;
    std::vector<TensorStats> tensors;
    std::vector<std::pair<std::string, std::string>> scalars; ///< the numbers and flags among its inputs, by slot

    const TensorStats* find(std::string_view slot) const;
};

struct StackFrame {
    std::string file;
    std::string line;
    std::string function;
    std::string code;
};

/// What one of a dump's three files holds.
struct DumpFile {
    enum class Kind { Entries, Parents, Stacks };

    Kind kind = Kind::Entries;
    std::string level; ///< L0 for modules, L1 for APIs, or mix
    std::vector<DumpEntry> entries; ///< in the order in which they ended, so children come before their parent
    std::map<std::string, std::string, std::less<>> parents; ///< empty for an entry at the top
    std::vector<std::vector<StackFrame>> stacks; ///< innermost frame first
    std::map<std::string, std::size_t, std::less<>> stackOf;
    std::optional<Message> damage; ///< what ended the reading early
};

/// One step of one rank.
struct DumpPart {
    Step step = 0;
    int rank = 0;
    std::string process; ///< its id, where that names the folder in place of a rank
    Source source;
    std::shared_ptr<const DumpFile> data;
    std::shared_ptr<const DumpFile> construct; ///< may be null, as may the next
    std::shared_ptr<const DumpFile> stack;

    /// A backward entry has that of its forward call. Null if none was recorded.
    const std::vector<StackFrame>* stackOf(const std::string& entry) const;
};

/// Statistics of the tensors that went in and out of a model's parts, as msprobe dumps them.
struct TensorDump {
    std::vector<DumpPart> parts; ///< by step, then by rank; never empty
};

/// The name of the same call in the other pass. Parameters' gradients go with the module's first call.
std::string entryInPass(std::string_view name, EntryName::Pass pass);

} // namespace lockstep
