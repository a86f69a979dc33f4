#include "models/readers/assemble/Assembler.h"
#include "models/readers/formats/text/ChunkReader.h"
#include "models/readers/formats/text/Lexer.h"
#include "tests/models/readers/formats/text/MadeUpLogs.h"

#include <cmath>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("any split into chunks gives the same run")
{
    for (unsigned seed = 0; seed < 12; ++seed) {
        std::mt19937 random(seed);
        const std::string text = untidyLog(random);
        const Run whole = readLog(text);
        REQUIRE(whole.series(metric::Loss));
        for (const std::size_t chunkBytes : {1 + random() % 30, 100 + random() % 300, 1000 + random() % 9000}) {
            INFO("seed " << seed << ", chunks of " << chunkBytes);
            CHECK((describe(readLog(text, {.chunkBytes = chunkBytes})) == describe(whole)));
        }
    }
}

TEST_CASE("a line that matches a line template has the numbers that the plain lexer finds")
{
    const std::vector<std::string> numbers{"7",
                                           "12",
                                           "-3",
                                           "0.5",
                                           "-1.25e-07",
                                           "nan",
                                           "inf",
                                           "3,526",
                                           "0,25",
                                           "1.2.3",
                                           "10:20",
                                           "1e5",
                                           "12345678901234567890.5",
                                           ".5",
                                           "+4"};
    const std::vector<std::string> gaps{" ", "   ", "=", ": ", "/", " of ", "step", "top", "-", ",", "[", " | loss "};
    std::mt19937 random(5);
    std::size_t matches = 0;
    for (int round = 0; round < 5000; ++round) {
        std::array<std::string, 2> lines;
        for (int field = 0; field < 2; ++field) {
            const std::string& gap = gaps[random() % gaps.size()];
            for (std::string& line : lines)
                line += gap + numbers[random() % numbers.size()];
        }
        std::array<std::string, 2> templates;
        std::vector<Token> plain;
        std::vector<Token> fast;
        lexLine(lines[0], templates[0], plain);
        lexLine(lines[1], templates[1], plain);
        const bool matched = TemplateMatcher(templates[0]).match(lines[1], fast);
        matches += matched ? 1 : 0;
        if (matched != (templates[0] == templates[1])
            || (matched && !std::ranges::equal(fast, plain, {}, &Token::end, &Token::end)))
            FAIL(lines[0] << " then " << lines[1]);
    }
    CHECK(matches > 100);
}

TEST_CASE("numbers are read in every spelling")
{
    const auto [text, value] = GENERATE(table<std::string, double>({{"6.05e-06", 6.05e-06},
                                                                    {"1.172905E+01", 11.72905},
                                                                    {"1.e-3", 0.001},
                                                                    {"-.5", -0.5},
                                                                    {"−0.5", -0.5},
                                                                    {"1,234.5", 1234.5},
                                                                    {"2,3456", 2.3456},
                                                                    {"0,523", 0.523},
                                                                    {"２．５", 2.5},
                                                                    {"13.4216022491455079", 13.4216022491455079},
                                                                    {"-inf", -INFINITY}}));
    CHECK(valuesOf(readLog("step 1 loss: " + text + " lr 0.1\n")) == Numbers{value});
}

TEST_CASE("a value knows its line, offset and time")
{
    const Run run = readLog("hello\n" + lossLine(1, "2.5") + "spin\r" + lossLine(2, "2.4"), {.source = 3});
    CHECK(run.series(metric::Loss)->positions[0] == Position{6, 2, 3});
    CHECK(run.series(metric::Loss)->positions[1] == Position{6 + lossLine(1, "2.5").size() + 5, 3, 3});
    CHECK(valuesOf(run, WallTimeMetric).front() == 1930384805);
    CHECK(run.series(metric::Loss)->averaging.kind == Averaging::Kind::IntervalMean);
}

TEST_CASE("a Megatron line without a loss is NaN unless its steps were skipped")
{
    const Run run = readLog(lossLine(1, "2.5") + megatronLine(2, "") + megatronLine(3, "", 1)
                            + megatronLine(4, "lm loss: 0.0 | ", 1) + lossLine(5, "0.0"));
    REQUIRE(stepsOf(run) == Numbers{1, 2, 5});
    CHECK(std::isnan(valuesOf(run)[1]));
    CHECK(valuesOf(run)[2] == 0);
}

TEST_CASE("cut lines are joined and glued lines are parted")
{
    const std::string line = lossLine(2, "2.437500E+00");
    const std::size_t cut = line.find("7500E");
    const std::string first = lossLine(1, "2.5");
    CHECK(valuesOf(readLog("3: " + first + "3: " + line.substr(0, cut) + "\n3: " + line.substr(cut)))
          == Numbers{2.5, 2.4375});
    CHECK(valuesOf(readLog(first.substr(0, first.size() - 1) + line)) == Numbers{2.5, 2.4375});
    CHECK(valuesOf(readLog(first + line.substr(0, cut) + "\nother output\n" + lossLine(3, "2.25")))
          == Numbers{2.5, 2.25});
    CHECK(settingOf(readLog("0: [default0]:  sequence_parallel ...... Fa\n0: lse\n").config, "arg.sequence_parallel")
          == "False");
}

TEST_CASE("a value cut off by the end of the file is left out, but a whole one needs no line break")
{
    const std::string start = "step 1 loss 2.5000e+01\nstep 2 loss 2.4000e+01\nstep 3 loss ";
    for (const char* cut : {"2", "2.", "2.30", "2.3000e", "2.3000e+", "2.3000e+0"}) {
        const Run run = readLog(start + cut);
        CHECK(valuesOf(run) == Numbers{25, 24});
        CHECK(hasFinding(run, "cut-off"));
    }
    CHECK(valuesOf(readLog(start + "2.3000e+01")) == Numbers{25, 24, 23});
}

TEST_CASE("a number that a crash has torn is no value")
{
    const std::string start = "step 1 loss 2.5000\nstep 2 loss 2.4000\nstep 3 loss ";
    for (const char* torn : {"2.Traceback (most recent call last):\n", "2.3slurmstepd: error: cancelled\n"})
        CHECK(valuesOf(readLog(start + torn)) == Numbers{2.5, 2.4});
}

TEST_CASE("a fraction in front of a bar doesn't shift the fields behind it")
{
    CHECK(valuesOf(readLog("7/9%|## | step 1 loss 2.5\n8/9%|###| step 2 loss 2.4\n")) == Numbers{2.5, 2.4});
}

TEST_CASE("each launch has its own config, and the last that logged steps is the run")
{
    const Run run = readLog(launchOf(1) + lossLine(1, "9.5") + lossLine(2, "9.0") + launchOf(2) + lossLine(1, "8.5")
                            + launchOf(4) + "torch.OutOfMemoryError: CUDA out of memory.\n");
    CHECK(valuesOf(run) == Numbers{8.5});
    CHECK(settingOf(run.config, setting::Tp) == "2");
    REQUIRE(run.replaced.size() == 1);
    CHECK(settingOf(run.replaced[0].config, setting::Tp) == "1");
    CHECK(hasFinding(run, "crash/later-launch"));
    CHECK_FALSE(hasFinding(run, "out-of-memory"));
}

TEST_CASE("several models in one stdout are attempts with their own config")
{
    const auto model = [](const std::string& name) {
        return "Namespace(model='" + name + "', batch_size=4, seed=1)\nstep 1 loss 2.5\nstep 2 loss 2.4\n";
    };
    const Run run = readLog(model("small") + model("large"));
    REQUIRE(run.replaced.size() == 1);
    CHECK(settingOf(run.replaced[0].config, setting::Model) == "small");
    CHECK(settingOf(run.config, setting::Model) == "large");
}

TEST_CASE("the ending of the last launch is found, with its line")
{
    const auto [ending, id, line] = GENERATE(table<std::string, std::string, unsigned>({
        {"Traceback (most recent call last):\n  File \"t.py\", line 3\nValueError: bad shape\n", "crash", 4},
        {"Traceback (most recent call last):\n[rank2]: RuntimeError: NPU out of memory. Tried 2 GiB\n", "out-of-memory",
         3},
        {"F0304 10:00:05.1 77 op.cc:12] Check failed: a == b\n", "crash", 2},
        {"Received 15 death signal\nTraceback (most recent call last):\nSignalException: stop\n", "crash/signal", 2},
        {"slurmstepd: error: *** JOB 5 ON n1 CANCELLED AT 2031-03-04T10:00:05 DUE TO TIME LIMIT ***\n",
         "crash/time-limit", 2},
    }));
    const Run run = readLog(lossLine(1, "2.5") + ending);
    REQUIRE(hasFinding(run, id));
    CHECK(findingOf(run.findings, Message(id).code())->position->line == line);
    CHECK_FALSE(hasFinding(readLog(ending + lossLine(1, "2.5")), id));
}

TEST_CASE("the environment, versions and device are kept, and DeepSpeed's world size is not the job's")
{
    const Run run =
        readLog("n1:5:5 [0] NCCL INFO NCCL_ALGO set by environment to Ring\nPyTorch version: 2.10\nGPU 0: NVIDIA H20\n"
                "  world_size ....... 8\n[config.py:10:print]   world_size ....... 2\n"
                + lossLine(1, "2.5"));
    CHECK(settingOf(run.config, "env.NCCL_ALGO") == "Ring");
    CHECK(settingOf(run.config, "version.torch") == "2.10");
    CHECK(settingOf(run.config, setting::Device) == "NVIDIA H20");
    CHECK(settingOf(run.config, setting::WorldSize) == "8");
    CHECK(settingOf(run.config, setting::Framework) == "megatron");
}

TEST_CASE("nvidia-smi rows give the device's memory by their header")
{
    const Run run = readLog("memory.used [MiB], memory.free [MiB], memory.total [MiB]\n700 MiB, 300 MiB, 1000 MiB\n"
                            + lossLine(1, "2.5"));
    CHECK(run.peakMemoryMib == std::map<MemoryKind, double>{{MemoryKind::Device, 700}});
}

TEST_CASE("prose is no training log, but a launch that never reached a step is")
{
    CHECK_FALSE(
        readResult("# Notes\nStep 1: install. Step 2: run for 3 epochs.\nThe loss should reach 2.5.\n").isTrainingLog);
    const TextResult failed = readResult(launchOf(2));
    CHECK(failed.isTrainingLog);
    CHECK(hasFinding(failed.run, "no-steps"));
    CHECK(settingOf(failed.run.config, setting::Tp) == "2");
}

TEST_CASE("an overlong line is left out with a finding, and the lines after it keep their places")
{
    const std::string before = lossLine(1, "2.5") + std::string(3 * MaxLineBytes, 'x') + "\n";
    const Run run = readLog(before + lossLine(2, "2.4"));
    REQUIRE(valuesOf(run) == Numbers{2.5, 2.4});
    CHECK(run.series(metric::Loss)->positions[1] == Position{before.size(), 3});
    CHECK(hasFinding(run, "limit/line-length"));
}
