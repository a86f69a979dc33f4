#include "tests/support/Loading.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

std::string iterationLine(int step)
{
    return " iteration " + std::to_string(step) + "/ 9 | consumed samples: " + std::to_string(8 * step)
           + " | elapsed time per iteration (ms): 100.0 | learning rate: 1.0E-04 | lm loss: " + std::to_string(9 - step)
           + ".5E+00 |\n";
}

} // namespace

TEST_CASE("Megatron's timers go to the step above them, in each of its forms")
{
    const std::string block = GENERATE(
        as<std::string>(), "time (ms) | forward-compute: 30.25 | optimizer: 5.00\n",
        "(min, max) time across ranks (ms):\n    forward-compute ....: (1.00, 30.25)\n    optimizer ....: (4.00, "
        "5.00)\n",
        "3: [default0]:INFO:timers:max time across ranks (ms):\r\n3: [default0]:    forward-compute ....: 30.25\r\n"
        "3: [default0]:    optimizer ....: 5.00\x1B[0m\r\n",
        "times across ranks (ms):\n  forward-compute:\n     rank  0: 30.25\n     rank  1: 2.00\n  optimizer:\n     "
        "rank  1: 5.00\n");
    const Run run = runFrom("a.log", "time (ms) | model-and-optimizer-setup: 900.00\n" + iterationLine(1) + block
                                         + iterationLine(2) + iterationLine(3) + block);
    CHECK(pointsOf(run, "time_ms/forward-compute") == Points{{1, 30.25}, {3, 30.25}});
    CHECK(run.timers == std::map<std::string, double>{{"time_ms/forward-compute", 1}, {"time_ms/optimizer", 1}});
}

TEST_CASE("DeepSpeed's timers go to the step below them, as a mean")
{
    const std::string prefix =
        GENERATE("[2031-03-04 10:00:05,100] [INFO] [logging.py:96:log_dist] [Rank 0] time (ms) | ", "time (ms) | ");
    std::string log;
    for (int step = 1; step <= 6; ++step) {
        log.append(prefix).append("fwd_microstep: 1.00 | bwd_microstep: 2.00 | step_microstep: 3.00\n");
        log.append(prefix)
            .append("fwd: ")
            .append(std::to_string(step))
            .append(".00 | bwd: 40.00 | bwd_inner: 30.00 | step: 3.00\n");
        if (step % 2 == 0)
            log.append("step ").append(std::to_string(step)).append(" loss 4.25\n");
    }
    const Run run = runFrom("a.log", log);
    CHECK(pointsOf(run).size() == 3);
    CHECK(pointsOf(run, "time_ms/fwd") == Points{{2, 1.5}, {4, 3.5}, {6, 5.5}});
    CHECK(run.timers.size() == 4);
}

TEST_CASE("DeepSpeed's timers of a pipeline are totals of the steps since they were last printed")
{
    std::string log;
    for (int step = 1; step <= 6; ++step) {
        if (step % 2 == 0) {
            log += "[Rank 0] time (ms) | batch_input: 8.00 | fwd_microstep: 50.00\n";
            log += "[Rank 0] time (ms) | fwd: 50.00 | bwd: 90.00\n";
        }
        log += iterationLine(step);
    }
    const Run run = runFrom("a.log", log);
    CHECK(pointsOf(run, "time_ms/fwd") == Points{{4, 25}, {6, 25}});
    CHECK(pointsOf(run, "time_ms/batch_input") == Points{{4, 4}, {6, 4}});
}

TEST_CASE("Timers on a step's own line are known by their names")
{
    std::string log;
    for (const char* step : {"1", "2", "3"}) {
        log.append("step:").append(step).append(" - actor/pg_loss:0.25 - data_time:0.5 - timing_s/gen:6.0 - ");
        log.append("data_cost:0.5 - timing/ref:1.5 - ");
        log.append("timing_s/agent_loop/slowest/prompt_length:283 - timing_s/step:9.0\n");
    }
    CHECK(runFrom("a.log", log).timers
          == std::map<std::string, double>{
              {"data_cost", 1000}, {"data_time", 1000}, {"timing/ref", 1000}, {"timing_s/gen", 1000}});
}

TEST_CASE("DeepSpeed's timers are shared out among accumulated batches that are logged as steps")
{
    std::string log;
    for (int step = 1; step <= 12; ++step) {
        if (step % 4 == 0)
            log += "[Rank 0] time (ms) | fwd: 120.00 | bwd: 240.00 | bwd_inner: 200.00\n";
        log += iterationLine(step);
    }
    CHECK(pointsOf(runFrom("a.log", log), "time_ms/fwd") == Points{{8, 30}, {12, 30}});
}

TEST_CASE("DeepSpeed's timers are read once, though their line looks like a record")
{
    std::string log;
    for (int step = 1; step <= 30; ++step) {
        log += "[2031-03-04 10:00:05,100] [INFO] [logging.py:9:log_dist] [Rank 0] time (ms) | fwd: 20.00 | bwd: 40.00 "
               "| bwd_inner: 30.00 | step: 3.25\n";
        log.append("Step ").append(std::to_string(step)).append(" | Loss: 4.25\n");
    }
    const Run run = runFrom("a.log", log);
    CHECK(run.series("time_ms/bwd"));
    CHECK_FALSE(run.series("bwd"));
}
