#include "models/readers/formats/outputs/EngineSettings.h"

#include "models/readers/formats/outputs/PythonValue.h"
#include "models/run/Characters.h"

#include <fmt/format.h>
#include <re2/re2.h>

namespace lockstep {
namespace {

bool isSecret(const std::string& name)
{
    static const RE2 secret("(?i)(?:api|access|secret)_?keys?$|(?:hf|auth|access|api|hub)_token$|password|secret");
    return RE2::PartialMatch(name, secret);
}

void stateValue(const JsonValue& value, std::uint32_t line, OutputBuilder& builder)
{
    if (value.key.empty() || (!value.isNumber() && value.text.empty()) || isSecret(value.key))
        return;
    builder.state(value.key, value.isNumber() ? fmt::format("{}", value.number) : value.text, line);
}

// One by one, so that a value with no literal form costs only itself.
void stateKeywords(re2::StringPiece text, std::uint32_t line, OutputBuilder& builder)
{
    static const RE2 keyword(R"((?:^|[ ,({])(?:(\w+)=|'(\w+)': ))");
    std::string bare;
    std::string quoted;
    while (RE2::FindAndConsume(&text, keyword, &bare, &quoted)) {
        std::string_view rest = text;
        auto value = takePythonValue(rest);
        if (!value)
            return;
        value->key = bare + quoted;
        stateValue(*value, line, builder);
        // The keywords of a config inside the arguments are settings as well.
        if (!value->isObject())
            text = rest;
    }
}

} // namespace

void stateLoggedSettings(std::string_view text, std::uint32_t line, OutputBuilder& builder)
{
    static const RE2 variable(
        R"(\b((?:NCCL|HCCL|RCCL|CUDA|CUBLAS|CUDNN|NVIDIA|TORCH|PYTORCH|ASCEND|HIP|HSA|OMP|VLLM|SGLANG|SGL|LMDEPLOY|TM|)"
        R"(TRITON|FLASHINFER)_\w+)(?:=| set by environment to )["']?([^\s"';]*[^\s"';.,]))");
    static const RE2 arguments(
        R"(\b(?:\w*EngineConfig|GenerationConfig|SamplingParams|ServerArgs|\w*EngineArgs|Namespace)\(|)"
        R"(non-default args: |engine \(v?[^)]*\) with config: )");
    static const RE2 version(R"((?i)\b(vllm|sglang|lmdeploy|nccl)(?: API server)? version:? v?(\d[\w.+]*\w))");
    constexpr std::size_t LongestLine = 1 << 16;
    const re2::StringPiece whole = text.substr(0, LongestLine);
    std::string name;
    std::string value;
    for (re2::StringPiece rest = whole; RE2::FindAndConsume(&rest, variable, &name, &value);) {
        if (!isSecret(name))
            builder.state(std::string(setting::EnvironmentPrefix) + name, value, line);
    }
    if (RE2::PartialMatch(whole, version, &name, &value))
        builder.state(std::string(setting::VersionPrefix) + lowered(name), value, line);
    if (re2::StringPiece rest = whole; RE2::FindAndConsume(&rest, arguments))
        stateKeywords(rest, line, builder);
}

void stateRequestSettings(const JsonValue& record, std::uint32_t line, OutputBuilder& builder)
{
    for (const JsonValue& field : record.items) {
        const std::string_view key = field.key;
        if (key == "model" || key == "system_fingerprint" || key == "temperature" || key == "top_p" || key == "top_k"
            || key == "seed" || key == "max_tokens" || key == "max_new_tokens")
            stateValue(field, line, builder);
        else if (key == "sampling_params" || key == "parameters")
            stateRequestSettings(field, line, builder);
    }
}

} // namespace lockstep
