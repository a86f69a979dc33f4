#include "models/readers/formats/serving/ServingRecord.h"

#include "models/readers/formats/FileNames.h"
#include "models/readers/numbers/Numbers.h"
#include "models/sources/Secrets.h"

#include <re2/re2.h>

#include <cmath>
#include <limits>

namespace lockstep {
namespace {

constexpr double Unlimited = std::numeric_limits<double>::infinity();

/// The tools write -1, NaN or infinity for what they couldn't measure.
std::optional<double> figureOf(const ServingRecord& record, std::initializer_list<std::string_view> names)
{
    for (const std::string_view name : names) {
        const Argument* field = record.find(name);
        const auto written = field ? writtenNumber(field->text) : std::nullopt;
        if (written && written->unit.empty() && std::isfinite(written->value) && written->value >= 0)
            return written->value;
    }
    return {};
}

std::optional<double> limitOf(const ServingRecord& record, std::string_view name)
{
    static const RE2 none("(?i)inf|infinity|none|null|not set");
    const Argument* field = record.find(name);
    return field && RE2::FullMatch(field->text, none) ? Unlimited : figureOf(record, {name});
}

Latency latencyOf(const ServingRecord& record, const std::string& name)
{
    const auto statistic = [&](const char* prefix) {
        // Without streaming, the tools give 0 for the times that need it.
        const auto value = figureOf(record, {prefix + name + "_ms"});
        return value > 0 ? value : std::nullopt;
    };
    const auto median = statistic("median_");
    return {statistic("mean_"), median ? median : statistic("p50_"), statistic("p99_")};
}

Serving figuresOf(const ServingRecord& record)
{
    Serving serving;
    serving.completed = figureOf(record, {"completed"});
    serving.failed = figureOf(record, {"failed"});
    serving.inputTokens = figureOf(record, {"total_input_tokens"});
    serving.outputTokens = figureOf(record, {"total_output_tokens"});
    serving.requestRate = limitOf(record, "request_rate");
    serving.concurrency = limitOf(record, "max_concurrency");
    serving.durationS = figureOf(record, {"duration"});
    serving.requestsPerS = figureOf(record, {"request_throughput"});
    serving.outputTokensPerS = figureOf(record, {"output_throughput"});
    serving.totalTokensPerS = figureOf(record, {"total_token_throughput", "total_throughput"});
    serving.ttft = latencyOf(record, "ttft");
    serving.tpot = latencyOf(record, "tpot");
    serving.itl = latencyOf(record, "itl");
    serving.endToEnd = latencyOf(record, record.find("mean_e2el_ms") ? "e2el" : "e2e_latency");
    if (const auto sent = figureOf(record, {"num_prompts"});
        !serving.failed && serving.completed && sent >= serving.completed)
        serving.failed = *sent - *serving.completed;
    if (!serving.requestsPerS && serving.completed && serving.durationS > 0)
        serving.requestsPerS = *serving.completed / *serving.durationS;
    if (const auto input = figureOf(record, {"input_throughput"});
        input && serving.outputTokensPerS && !serving.totalTokensPerS)
        serving.totalTokensPerS = *input + *serving.outputTokensPerS;
    return serving;
}

std::vector<Finding> findingsOf(const Serving& serving, Position position)
{
    std::vector<Finding> findings;
    const auto warn = [&](Message message) {
        findings.push_back({std::move(message), Severity::Warning, {}, position});
    };
    if (serving.failed > 0)
        warn(Message("serving-failed")
                 .with("failed", *serving.failed)
                 .with("sent", serving.requests().value_or(*serving.failed)));
    if (!(serving.outputTokensPerS > 0)) {
        warn(Message("serving-incomplete"));
    } else if (serving.outputTokens && serving.durationS > 0) {
        // Both are printed with two decimals.
        const double implied = *serving.outputTokens / *serving.durationS;
        const double slack = 0.02 + 0.005 / *serving.durationS + 0.005 / *serving.outputTokensPerS;
        if (std::abs(implied / *serving.outputTokensPerS - 1) > slack)
            warn(Message("serving-inconsistent").with("stated", *serving.outputTokensPerS).with("implied", implied));
    }
    return findings;
}

Config configOf(const ServingRecord& record, const std::string& file)
{
    static const RE2 result(".*_ms|.*throughput.*|.*goodput|total_.*put_.*|completed|failed|duration|date|concurrency|"
                            "max_output_tokens_per_s|max_concurrent_requests|accept_length");
    std::vector<Argument> settings = record.fields;
    std::erase_if(settings, [](const Argument& field) { return RE2::FullMatch(field.name, result); });
    Config config = configFromArguments(settings, Origin::Log, file);
    for (const char* name : {"model_path", "model", "model_id"}) {
        if (const Argument* model = record.find(name); model && model->text != "None") {
            const std::string path = withoutSecrets(model->text.substr(0, model->text.find_last_not_of('/') + 1));
            config.set(setting::Model, {std::string(nameOf(path)), {}, Origin::Log, file, model->line});
        }
    }
    return config;
}

} // namespace

const Argument* ServingRecord::find(std::string_view name) const
{
    const auto found = std::ranges::find(fields.rbegin(), fields.rend(), name, &Argument::name);
    return found == fields.rend() ? nullptr : &*found;
}

Serving servingOf(const ServingRecord& record, const std::string& file)
{
    Serving serving = figuresOf(record);
    serving.format = record.format;
    serving.config = configOf(record, file);
    serving.findings = findingsOf(serving, record.position);
    return serving;
}

} // namespace lockstep
