#pragma once

#include "models/run/Run.h"
#include "models/run/TensorDump.h"

#include <memory>
#include <string>
#include <vector>

namespace lockstep::test {

/// 4,096 elements about zero with that norm.
inline TensorStats tensorOf(std::string slot, double norm, std::string dtype = "float32")
{
    const auto role = slot.starts_with("input")        ? TensorStats::Role::Input
                      : slot.starts_with("parameters") ? TensorStats::Role::Parameter
                                                       : TensorStats::Role::Output;
    return {std::move(slot), role, true, std::move(dtype), {64, 64}, norm / 16, -norm / 17, norm / 5000, norm};
}

inline void scale(TensorStats& tensor, double factor)
{
    for (auto* statistic : {&tensor.max, &tensor.min, &tensor.mean, &tensor.norm})
        **statistic *= factor;
}

/// A step through `Module.block.N.Linear` for N from 0 to 7, which the module `block` holds, and back.
struct ChainDump {
    static constexpr int Layers = 8;

    explicit ChainDump(const std::string& dtype = "float32")
    {
        const auto add = [&](const std::string& name, const char* input, double from, double to) -> DumpEntry& {
            return entries.emplace_back(
                DumpEntry{name, 0, {tensorOf(input, from, dtype), tensorOf("output.0", to, dtype)}});
        };
        for (int i = 0; i < Layers; ++i)
            add(layer(i, "forward"), "input_args.0", 40 + i, 41 + i)
                .tensors.push_back(tensorOf("parameters.weight", 10 + i, dtype));
        add("Module.block.Block.forward.0", "input_args.0", 40, 40 + Layers);
        for (int i = Layers - 1; i >= 0; --i) {
            entries.push_back({layer(i, "parameters_grad"), 0, {tensorOf("weight.0", 100 + i, dtype)}});
            add(layer(i, "backward"), "input.0", 21 + i, 20 + i);
        }
        add("Module.block.Block.backward.0", "input.0", 20 + Layers, 20);
    }

    static std::string layer(int number, const std::string& pass)
    {
        return "Module.block." + std::to_string(number) + ".Linear." + pass + ".0";
    }

    DumpEntry& at(const std::string& name) { return *std::ranges::find(entries, name, &DumpEntry::name); }

    /// Scales what the entry gives, and all but the parameters in the entries after it.
    ChainDump& spoil(const std::string& name, double factor)
    {
        bool hasBegun = false;
        for (DumpEntry& entry : entries) {
            for (TensorStats& tensor : entry.tensors) {
                const bool isBlockInput =
                    entry.name.starts_with("Module.block.Block.forward") && tensor.role == TensorStats::Role::Input;
                hasBegun = hasBegun || (entry.name == name && tensor.role == TensorStats::Role::Output);
                if (hasBegun && tensor.role != TensorStats::Role::Parameter && !isBlockInput)
                    scale(tensor, factor);
            }
        }
        return *this;
    }

    DumpPart part(Step step = 0, int rank = 0) const
    {
        return {.step = step,
                .rank = rank,
                .data = std::make_shared<DumpFile>(DumpFile{.level = "L0", .entries = entries})};
    }

    std::vector<DumpEntry> entries;
};

inline Run dumpRun(const std::string& name, std::vector<DumpPart> parts)
{
    for (DumpPart& part : parts)
        part.source.path = name + "/dump.json";
    Run run{{.name = name, .format = "msprobe"}};
    run.dump = std::make_shared<TensorDump>(TensorDump{std::move(parts)});
    return run;
}

/// A dump.json with a linear layer whose output has that norm, as Python writes it.
inline std::string dumpText(const std::string& norm = "64.5")
{
    const auto tensor = [](const std::string& value) {
        return R"({"type": "torch.Tensor", "dtype": "torch.float32", "shape": [64, 64], "Max": 4.0, "Min": -4.0, "Mean": 0.01, "Norm": )"
               + value + R"(, "requires_grad": true})";
    };
    return "{\n \"task\": \"statistics\",\n \"level\": \"L0\",\n \"dump_data_dir\": null,\n \"data\": {\n"
           R"(  "Module.norm.LayerNorm.forward.0": {"input_args": [)"
           + tensor("30.0") + R"(], "output": [)" + tensor("64.0") + "]},\n"
           + R"(  "Module.fc.Linear.forward.0": {"input_args": [)" + tensor("64.0") + R"(], "output": [)" + tensor(norm)
           + "]}\n }\n}\n";
}

} // namespace lockstep::test
