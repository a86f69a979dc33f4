#include "tests/models/readers/verdict/Pairs.h"

// Speed, memory and results, from a log's bytes to the figures that stand beside the run.
namespace lockstep::test {
namespace {

std::string stepsWith(const std::string& ending)
{
    return linesOf(1, 40, [&](int step) { return stepLine(step, lossAt(step)) + ", " + ending; });
}

Performance speedOf(const std::string& log, const std::string& name = "a.log")
{
    return measurePerformance(runFrom(name, log));
}

Names doubtsOf(const Run& run)
{
    Names ids;
    for (const Doubt& doubt : run.doubts)
        ids.push_back(doubt.message.id());
    return ids;
}

std::string clockAt(int seconds)
{
    std::ostringstream text;
    text << std::setfill('0') << std::setw(2) << seconds / 3600 % 24 << ':' << std::setw(2) << seconds / 60 % 60 << ':'
         << std::setw(2) << seconds % 60;
    return text.str();
}

std::optional<double> speedupBetween(const Run& baseline, const Run& candidate)
{
    return compare(baseline, candidate, {}).speedup.overall;
}

} // namespace

TEST_CASE("Throughput: a rate is read under any of its usual names")
{
    const std::string samples = GENERATE("ips: 250.0", "throughput_train : 250.0 sequences/s", "speed 250.0 img/sec",
                                         "utts/s 250.0", "Time: 0.200s, 250.0/s", "250.0 examples per second");
    CHECK(speedOf(stepsWith(samples)).samplesPerS.value_or(0) == Approx(250));
}

TEST_CASE("Throughput: tokens are not samples, and loading is not training")
{
    const std::string tokens = GENERATE("tok/sec: 12,500", "speed: 12500.0 tokens/s", "wps=12500.0", "12.5k words/s");
    const Performance speed = speedOf(stepsWith(tokens + ", data_samples_per_sec: 9.5"));
    CHECK(speed.tokensPerS.value_or(0) == Approx(12500));
    CHECK_FALSE(speed.samplesPerS);
}

TEST_CASE("Throughput: arithmetic tells one device's rate from the job's")
{
    const std::string settings = "world_size=4\nbatch_size_per_gpu=16\n";
    for (const char* rate : {"80.0", "320.0"}) {
        const Run run = runFrom("a.log", settings + stepsWith(std::string("step_time 200 ms, samples/s: ") + rate));
        CHECK(measurePerformance(run).samplesPerS.value_or(0) == Approx(320));
        CHECK(run.doubts.empty());
    }
}

TEST_CASE("Throughput: a rate that could be either has a doubt and its other reading")
{
    const Run run = runFrom("a.log", "world_size=4\n" + stepsWith("samples/s: 80.0"));
    REQUIRE(doubtsOf(run) == Names{"speed-scope/untimed"});
    CHECK(doubtsOf(runFrom("a.log", "world_size=4\n" + stepsWith("step_time 200 ms, samples/s: 80.0")))
          == Names{"speed-scope/job"});
    CHECK(run.doubts[0].otherMetrics.at(metric::SamplesPerSPerDevice).values.back() == 80);
    CHECK(runFrom("a.log", "world_size=4\n" + stepsWith("global_samples_per_sec: 80.0")).doubts.empty());
    CHECK(runFrom("a.log", stepsWith("samples/s: 80.0")).doubts.empty());
}

TEST_CASE("Throughput: the log's count of tokens, or its batch in words, shows whose a rate is")
{
    for (const char* rate : {"5000.0", "40000.0"}) {
        const Run run = runFrom("a.log", "world_size=8\n" + linesOf(1, 40, [&](int step) {
                                             return stepLine(step, lossAt(step)) + ", step_time 200 ms, tokens/s: "
                                                    + rate + ", tokens_seen: " + std::to_string(8000 * step);
                                         }));
        CHECK(measurePerformance(run).tokensPerS.value_or(0) == Approx(40000));
        CHECK(run.doubts.empty());
    }
    CHECK(runFrom("a.log", "world_size=8\nGlobal batch size: 16\n" + stepsWith("step_time 200 ms, samples/s: 80.0"))
              .doubts.empty());
}

TEST_CASE("Throughput: a name counts the devices, unless it may mean something else")
{
    const std::string log = stepsWith("step_time 200 ms, ips: 80.0");
    CHECK(speedOf(log, "net_gpu8.log").samplesPerS.value_or(0) == Approx(640));
    CHECK(speedOf("GPUs used: 8\n" + log, "net-N16.log").samplesPerS.value_or(0) == Approx(1280));
    CHECK(doubtsOf(runFrom("net_c8.log", log)) == Names{"speed-scope/devices"});
    CHECK_FALSE(runFrom("net_c32.log", stepsWith("step_time 200 ms")).config.find(setting::WorldSize));
}

TEST_CASE("Throughput: a bare batch size is the job's only with no sign of other devices")
{
    const std::string log = stepsWith("step_time 200 ms");
    const Performance alone = speedOf(log, "net_bs32.log");
    CHECK(alone.samplesPerS.value_or(0) == Approx(160));
    CHECK(alone.assumption == RateSource::Assumption::BatchIsOfJob);
    CHECK_FALSE(speedOf("NCCL version 2.18.1\nbatch_size=32\n" + log).samplesPerS);
    CHECK(doubtsOf(runFrom("net_bs32_gpu8.log", log)) == Names{"speed-scope/batch"});
}

TEST_CASE("Throughput: a speedup is of whole jobs, and step times need steps of one size")
{
    const auto run = [](const std::string& name, const std::string& ending) {
        return runFrom(name, stepsWith(ending));
    };
    CHECK(speedupBetween(run("gpu1.log", "ips: 100.0"), run("gpu8.log", "ips: 75.0")).value_or(0) == Approx(6));
    const Run one = run("gpu1.log", "step_time 100 ms");
    CHECK(speedupBetween(one, run("b.log", "step_time 50 ms")).value_or(0) == Approx(2));
    const Run eight = run("gpu8.log", "step_time 125 ms");
    CHECK_FALSE(speedupBetween(one, eight));
    CHECK(outcomeOf(one, eight, {.minSpeedup = 0.5}) == "doubt: speedup-unproven/batch");
}

TEST_CASE("Throughput: timestamps time the steps, across midnight, unless they come in bursts")
{
    const auto log = [](const std::function<int(int)>& secondsAt) {
        return linesOf(1, 40, [&](int record) {
            return "I0304 " + clockAt(86'000 + secondsAt(record)) + ".250000  77 fit.cc:12] "
                   + stepLine(10 * record, lossAt(record));
        });
    };
    const Performance speed = speedOf(log([](int record) { return 20 * record; }));
    REQUIRE(speed.stepTime);
    CHECK(speed.stepTime->meanMs == Approx(2000));
    CHECK(speed.origin == Timings::Origin::Timestamps);
    CHECK_FALSE(speedOf(log([](int record) { return record / 10 * 200 + record; })).stepTime);
}

TEST_CASE("Throughput: timestamps time records without a step, and steps between long evaluations, with a doubt")
{
    const auto stamp = [](int seconds) { return "2031-03-04 " + clockAt(seconds) + ",250 "; };
    const Run records =
        runFrom("a.log", linesOf(1, 40, [&](int i) { return stamp(3 * i) + "loss: " + fixed(lossAt(i)); }));
    CHECK(measurePerformance(records).stepTime.value_or(StepTimes()).meanMs == Approx(3000));
    CHECK(doubtsOf(records) == Names{"speed-clock/records"});

    const Run paused = runFrom("a.log", linesOf(1, 60, [&](int step) {
                                   return (step % 10 == 0 ? "Evaluating\n" : "") + stamp(step / 10 * 200 + 2 * step)
                                          + stepLine(step, lossAt(step));
                               }));
    CHECK(measurePerformance(paused).stepTime.value_or(StepTimes()).meanMs == Approx(2000));
    CHECK(doubtsOf(paused) == Names{"speed-clock/pauses"});

    const auto summarised = [&](const std::string& seconds) {
        return runFrom("a.log", linesOf(1, 40, [&](int step) { return stamp(3 * step) + stepLine(step, lossAt(step)); })
                                    + "Average step time: " + seconds + "s\n");
    };
    CHECK(doubtsOf(summarised("0.75")) == Names{"speed-clock/summary"});
    CHECK(doubtsOf(summarised("2.75")).empty());
}

TEST_CASE("Throughput: a slow step that is logged each time doesn't stand for its neighbours")
{
    const Run run = runFrom("a.log", linesOf(1, 100, [](int record) {
                                return stepLine(50 * record, lossAt(record))
                                       + (record % 10 == 0 ? ", 10.0 samples/sec" : ", 200.0 samples/sec");
                            }));
    CHECK(measurePerformance(run).samplesPerS.value_or(0) == Approx(200).epsilon(0.05));
    CHECK(doubtsOf(run) == Names{"speed-stalls"});
}

TEST_CASE("Throughput: a progress bar among the records gives the step time")
{
    const auto bar = [](int done, int total, const std::string& rate) {
        return " 50%|##  | " + std::to_string(done) + '/' + std::to_string(total) + " [00:10<00:10,  " + rate + "]\n";
    };
    std::string log = bar(2, 2, "90.00s/it");
    for (int step = 1; step <= 40; ++step) {
        log += bar(step, 40, "2.50s/it");
        if (step % 5 == 0)
            log += stepLine(step, lossAt(step)) + '\n' + bar(3, 6, "4.00it/s") + bar(6, 6, "4.00it/s");
    }
    CHECK(speedOf(log).stepTime.value_or(StepTimes()).meanMs == Approx(2500));

    const std::string keras = linesOf(
        1, 30, [](int step) { return std::to_string(step) + "/30 ━━━━ 9s 300ms/step - loss: " + fixed(lossAt(step)); });
    CHECK(speedOf(keras).stepTime.value_or(StepTimes()).meanMs == Approx(300));
}

TEST_CASE("Throughput: closing lines give speed, memory and results")
{
    const std::string closing = "total images/sec: 410.5\npeak_memory_alloc 2.5\nbest_acc\t71.25\n";
    const Run run = runFrom("a.log", "target accuracy: 0.99\n" + plainLog() + closing);
    CHECK(measurePerformance(run).samplesPerS.value_or(0) == Approx(410.5));
    CHECK(measurePerformance(run).peakMemoryMib == 2560);
    CHECK(run.results == std::map<std::string, double>{{"best_acc", 71.25}});
    CHECK(runFrom("a.log", closing + plainLog()).results.empty());
    CHECK(speedOf("warming up\ntotal images/sec: 410.5\n").samplesPerS.value_or(0) == Approx(410.5));
}

TEST_CASE("Throughput: GB is decimal and in doubt, unless its digits or its framework say what it is")
{
    for (const char* field : {"max_memory_allocated: 3.221225984 GB", "max_memory_allocated: 3.000000476837158 GB",
                              "MaxMemAllocated=3.0GB", "max_memory_allocated: 3.0 GiB"}) {
        const Run run = runFrom("a.log", stepsWith(field));
        CHECK(*measurePerformance(run).peakMemoryMib == Approx(3072));
        CHECK(run.doubts.empty());
    }
    for (const std::string& log :
         {stepsWith("peak mem 3.2 GB"), stepsWith("gpu_mem 3.2G"), plainLog() + "Peak memory: 3.2 GB\n"}) {
        const Run run = runFrom("a.log", log);
        CHECK(*measurePerformance(run).peakMemoryMib == Approx(3051.76));
        REQUIRE(doubtsOf(run) == Names{"guess/gigabytes"});
        CHECK(run.doubts[0].otherPeakMemoryMib.begin()->second == Approx(3276.8));
    }
}

TEST_CASE("Throughput: results come from the last evaluation, a summary file and MLPerf's events")
{
    const std::string table = "epoch,loss,val_acc\n1,2.5,0.5\n2,2.25,0.75\n3,2.0,0.625\n";
    const LoadResult loaded =
        loadFiles({{"a.csv", table}, {"b.csv", table}, {"a_summary.json", R"({"test_f1": 0.875, "train_acc": 0.99})"}});
    REQUIRE(loaded.runs().size() == 2);
    CHECK(loaded.runs()[0]->results
          == std::map<std::string, double>{{"val_acc", 0.625}, {"best_val_acc", 0.75}, {"test_f1", 0.875}});
    CHECK_FALSE(loaded.runs()[1]->results.contains("test_f1"));

    const auto event = [](const std::string& ms, const std::string& key, const std::string& rest) {
        return R"(:::MLLOG {"time_ms": )" + ms + R"(, "key": ")" + key + R"(", "value": )" + rest + "}}\n";
    };
    const auto results = [&](const std::string& status) {
        return runFrom("result.txt",
                       event("1900000000000", "run_start", R"(null, "metadata": {"lineno": 1)")
                           + event("1900000001000", "train_loss", R"(2.5, "metadata": {"step_num": 1)")
                           + event("1900000090000", "run_stop", R"(null, "metadata": {"status": )" + status))
            .results;
    };
    CHECK(results("\"success\"") == std::map<std::string, double>{{"time_to_train_min", 1.5}});
    CHECK(results("\"aborted\"").empty());
}

} // namespace lockstep::test
