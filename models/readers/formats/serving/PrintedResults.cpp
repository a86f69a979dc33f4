// The blocks that the benchmarks print. A line may have a prefix, such as a CI job's timestamp.
#include "models/readers/formats/Blocks.h"
#include "models/readers/formats/serving/ServingRecord.h"
#include "models/readers/numbers/Numbers.h"
#include "models/readers/records/Cells.h"
#include "models/run/Characters.h"
#include "models/run/Ranges.h"
#include "models/sources/LineReader.h"

#include <re2/re2.h>

#include <utility>

namespace lockstep {
namespace {

/// Case counts: "Peak output token throughput" is another figure.
constexpr std::pair<std::string_view, const char*> Labels[] = {
    {"Backend:", "backend"},
    {"Traffic request rate:", "request_rate"},
    {"Request rate configured (RPS):", "request_rate"},
    {"Max request concurrency:", "max_concurrency"},
    {"Maximum request concurrency:", "max_concurrency"},
    {"Concurrency ", "max_concurrency"}, // SGLang's "Concurrency:" is what was measured
    {"Total requests ", "num_prompts"},
    {"Successful requests:", "completed"},
    {"Successful requests ", "completed"},
    {"Failed requests:", "failed"},
    {"Benchmark duration (s):", "duration"},
    {"Benchmark duration ", "duration"},
    {"Total input tokens", "total_input_tokens"},
    {"Total generated tokens (retokenized):", "total_output_tokens_retokenized"},
    {"Total generated tokens", "total_output_tokens"},
    {"Request throughput (req/s)", "request_throughput"},
    {"Input token throughput (tok/s)", "input_throughput"},
    {"Input throughput (tok/s)", "input_throughput"},
    {"Output token throughput (tok/s)", "output_throughput"},
    {"Output throughput (tok/s)", "output_throughput"},
    {"Total token throughput (tok/s)", "total_throughput"},
    {"Total Token throughput (tok/s)", "total_throughput"},
    {"Cancel rate ", "cancel_rate"},
    {"Stream output ", "stream_output"},
};

/// The rows of lmdeploy's table, in seconds.
constexpr std::pair<std::string_view, const char*> LatencyRows[] = {
    {"End-to-end Latency ", "e2e_latency"},
    {"Time to First Token (TTFT) ", "ttft"},
    {"Time per Output Token (TPOT) ", "tpot"},
    {"Inter-token Latency (ITL) ", "itl"},
};

const RE2& titlePattern()
{
    static const RE2 title("= (Serving Benchmark Result|Profile Throughput|Profile Pipeline API) =");
    return title;
}

class PrintedResults final : public BlockReader {
public:
    PrintedResults(const OpenFile& file, bool hasTitleInHead)
        : m_file(file)
    {
        subscription = {.cues = {"= Serving", "= Profile", "Namespace(", " request ", "ramp-up", "increase RPS"},
                        .isOnlyForOtherLogs = !hasTitleInHead,
                        .needsLineNumbers = true};
    }

    void add(const SourceLine& line) override
    {
        const std::string_view text = trimmed(line.text);
        std::string name;
        if (contains(text, "= ") && RE2::PartialMatch(text, titlePattern(), &name)) {
            m_result.records.push_back({name.starts_with("Serving") ? "vllm-bench" : "lmdeploy-profile", line.position,
                                        std::exchange(m_before, {})});
            subscription.isOpen = true;
            subscription.isOnlyForOtherLogs = false;
        } else if (text.ends_with("==========")) {
            subscription.isOpen = false;
        } else if (contains(text, "Namespace(")) {
            subscription.isOpen = false;
            addArguments(text, line.position.line);
        } else if (!subscription.isOpen) {
            addTraffic(text, line.position.line);
        } else if (line.isEnded || line.text.ends_with(' ')) {
            addFigures(text, line.position.line, m_result.records.back());
        } else {
            // Its number may have lost digits.
            m_result.badLines.push_back(line.position);
        }
    }

    void addTo(Contents& contents) override
    {
        if (!m_result.records.empty() && !contents.hasLoss())
            contents = contentsOf(m_result, m_file);
    }

private:
    /// The benchmark's own arguments, which say how many requests were sent. A server's have no `num_prompts`.
    void addArguments(std::string_view text, std::uint32_t line)
    {
        static const RE2 argument(R"([( ](\w+)=(?:'([^']*)'|([\w.+-]+))[,)])");
        if (!contains(text, "num_prompts="))
            return;
        m_before.clear();
        re2::StringPiece rest = text;
        std::string name;
        std::string quoted;
        std::string bare;
        while (RE2::FindAndConsume(&rest, argument, &name, &quoted, &bare))
            m_before.push_back({name, quoted + bare, line});
    }

    void addTraffic(std::string_view text, std::uint32_t line)
    {
        static const RE2 traffic(R"((?:Traffic request (rate)|Maximum request concurrency): (\S+)$)");
        std::string rate;
        std::string value;
        if (contains(text, " request ") && RE2::PartialMatch(text, traffic, &rate, &value))
            m_before.push_back({rate.empty() ? "max_concurrency" : "request_rate", value, line});
        static const RE2 strategy(R"(Traffic ramp-up strategy: (\w+))");
        static const RE2 ramp(R"(Will increase RPS from (\S+) to (\S+))");
        if (contains(text, "ramp-up") && RE2::PartialMatch(text, strategy, &value)) {
            m_before.push_back({"ramp_up_strategy", value, line});
        } else if (contains(text, " RPS ") && RE2::PartialMatch(text, ramp, &rate, &value)) {
            m_before.push_back({"ramp_up_start_rps", rate, line});
            m_before.push_back({"ramp_up_end_rps", value, line});
        }
    }

    void addFigures(std::string_view text, std::uint32_t line, ServingRecord& record)
    {
        static const RE2 latency(R"((Mean|Median|P\d+) (TTFT|TPOT|ITL|E2EL|E2E Latency) \(ms\):\s*(\S+)$)");
        static const RE2 statistics(R"((?:^|\s)(mean(?:\s+P\d+)*)$)");
        std::string statistic;
        std::string name;
        std::string value;
        if (RE2::PartialMatch(text, latency, &statistic, &name, &value)) {
            std::ranges::replace(name, ' ', '_');
            record.fields.push_back({lowered(statistic + '_' + name + "_ms"), value, line});
            return;
        }
        if (RE2::PartialMatch(text, statistics, &m_statistics))
            return;
        for (const auto& [label, key] : LatencyRows) {
            if (const std::size_t at = text.find(label); at != std::string_view::npos)
                return addSeconds(trimmed(text.substr(at + label.size())), key, line, record);
        }
        for (const auto& [label, key] : Labels) {
            if (const std::size_t at = text.find(label); at != std::string_view::npos) {
                std::string_view rest = text.substr(at + label.size());
                rest.remove_prefix(rest.starts_with(':') ? 1 : 0);
                record.fields.push_back({key, std::string(trimmed(rest)), line});
                if (label == "Backend:")
                    record.format = "sglang-bench";
                return;
            }
        }
    }

    void addSeconds(std::string_view row, const char* key, std::uint32_t line, ServingRecord& record) const
    {
        std::vector<std::string_view> names;
        std::vector<std::string_view> cells;
        splitCells(m_statistics, ' ', names);
        splitCells(row, ' ', cells);
        for (std::size_t column = 0; column < cells.size() && cells.size() == names.size(); ++column) {
            // Scaled as text, so that 0.029 is just 29.
            if (plainNumber(cells[column])) {
                record.fields.push_back(
                    {lowered(std::string(names[column])) + '_' + key + "_ms", std::string(cells[column]) + "e3", line});
            }
        }
    }

    const OpenFile& m_file;
    ServingRecords m_result;
    std::vector<Argument> m_before; ///< what was printed since the last block
    std::string m_statistics; ///< the titles of lmdeploy's columns
};

} // namespace

std::shared_ptr<BlockReader> printedResultsReader(OpenFile& file)
{
    const bool hasTitle = RE2::PartialMatch(file.text(), titlePattern());
    return hasTitle || file.isLong() ? std::make_shared<PrintedResults>(file, hasTitle) : nullptr;
}

} // namespace lockstep
