#pragma once

#include <QString>

#include <string>

namespace lockstep::test {

/// As `vllm bench serve --save-result` writes it, for 100 prompts and 20,000 output tokens.
inline std::string vllmResult(double tokensPerS, int completed = 100, const QString& concurrency = "16",
                              const QString& rate = R"("inf")")
{
    return QString(R"({"date": "20260101-120000", "backend": "vllm", "model_id": "org/tiny-8b", "num_prompts": 100, )"
                   R"("request_rate": %1, "max_concurrency": %2, "duration": %3, "completed": %4, )"
                   R"("total_input_tokens": 50000, "total_output_tokens": 20000, "output_throughput": %5, )"
                   R"("ttfts": [0.1, 0.2], "itls": [[0.01], []], "generated_texts": ["a ] \" }", "{"], )"
                   R"("mean_ttft_ms": %6, "median_ttft_ms": 90.5, "p99_ttft_ms": 400, "mean_tpot_ms": %7})"
                   "\n")
        .arg(rate, concurrency)
        .arg(20000 / tokensPerS)
        .arg(completed)
        .arg(tokensPerS)
        .arg(200000 / tokensPerS)
        .arg(16000 / tokensPerS)
        .toStdString();
}

} // namespace lockstep::test
