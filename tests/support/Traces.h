#pragma once

#include <string>

namespace lockstep::test {

/// A trace as PyTorch writes it. Times are in µs.
struct MadeUpTrace {
    std::string metadata;
    std::string events;
    int launches = 0;

    MadeUpTrace& event(const std::string& category, const std::string& name, long start, long duration,
                       const std::string& arguments = {})
    {
        events += std::string(events.empty() ? "" : ",\n") + R"({"ph": "X", "cat": ")" + category + R"(", "name": ")"
                  + name + R"(", "pid": 7, "tid": 7, "ts": )" + std::to_string(1'700'000'000'000'000 + start)
                  + R"(, "dur": )" + std::to_string(duration) + R"(, "args": {)" + arguments + "}}";
        return *this;
    }

    /// An operator that begins at `launched`, with its launch and its kernel.
    MadeUpTrace& kernel(const std::string& op, const std::string& name, long launched, long start, long duration)
    {
        const std::string correlation = R"("correlation": )" + std::to_string(++launches);
        event("cpu_op", op, launched, 10);
        event("cuda_runtime", "cudaLaunchKernel", launched + 2, 4, correlation);
        return event("kernel", name, start, duration, R"("device": 0, )" + correlation);
    }

    std::string text() const { return '{' + metadata + "\"traceEvents\": [\n" + events + "\n]}\n"; }
};

/// Three steps, of which each loads data for `loadUs`, multiplies for 600 µs and reduces for 300, 100 of them hidden.
inline MadeUpTrace trainingTrace(long loadUs, int rank = -1)
{
    MadeUpTrace trace;
    if (rank >= 0)
        trace.metadata = R"("distributedInfo": {"rank": )" + std::to_string(rank) + R"(, "world_size": 2}, )";
    for (long step = 0; step < 3; ++step) {
        const long start = step * (loadUs + 900);
        const long loaded = start + loadUs;
        trace.event("user_annotation", "ProfilerStep#" + std::to_string(step + 5), start, loadUs + 900);
        trace.event("user_annotation", "enumerate(DataLoader)#__next__", start, loadUs);
        trace.kernel("aten::mm", "tile_kernel", loaded, loaded + 10, 600);
        trace.kernel("c10d::allreduce_", "ncclDevKernel_AllReduce", loaded + 20, loaded + 510, 300);
    }
    return trace;
}

} // namespace lockstep::test
