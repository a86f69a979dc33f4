#include "tests/app/cli/Shell.h"
#include "tests/models/readers/verdict/Pairs.h"

// Inputs that seldom occur, and that must not pass when they do.

using namespace lockstep;
using namespace lockstep::test;

namespace {

struct OddInputs : Shell {
    OddInputs() { folder.write("a.log", plainLog()); }

    /// All that the command says, which must end with that status.
    std::string says(const QString& command, int status) const
    {
        const Outcome outcome = run(command + " --json");
        CHECK(outcome.status == status);
        return (outcome.out + outcome.err).toStdString();
    }
};

bool tells(const std::string& text, std::string_view part)
{
    UNSCOPED_INFO(text);
    return text.find(part) != std::string::npos;
}

std::string servingResultWith(int throughput)
{
    return R"({"backend": "vllm", "duration": 10, "completed": 100, "num_prompts": 100, "total_input_tokens": 5000,
               "total_output_tokens": 10000, "request_throughput": 10, "mean_ttft_ms": 50, "mean_tpot_ms": 10,
               "output_throughput": )"
           + std::to_string(throughput) + '}';
}

} // namespace

TEST_CASE_METHOD(OddInputs, "A metric that only the candidate logs can't pass")
{
    folder.write("b.log", linesOf(1, 40, [](int step) { return stepLine(step, lossAt(step)) + " grad_norm 1.5"; }));
    CHECK(tells(says("compare a.log b.log --metric grad_norm", 3), "The baseline doesn't log grad_norm."));
}

TEST_CASE_METHOD(OddInputs, "A pipeline stage's loss of -1 is no loss")
{
    folder.write("b.log", linesOf(1, 40, [](int step) { return stepLine(step, -1) + " lr 0.001"; }));
    CHECK(tells(says("compare a.log b.log", 3), "Every loss is -1"));
}

TEST_CASE_METHOD(OddInputs, "A shifted loss beside the baseline's own timings is a copy")
{
    const auto table = [](double offset) {
        return "step,loss,step_time_ms\n" + linesOf(1, 60, [=](int step) {
                   return std::to_string(step) + ',' + fixed(lossAt(step) + offset) + ','
                          + fixed(100 + step * step % 37 + step * 0.007, 3);
               });
    };
    folder.write("first.csv", table(0));
    folder.write("second.csv", table(0.001));
    CHECK(tells(says("compare first.csv second.csv", 3), "has the baseline's step_time_ms"));
}

TEST_CASE_METHOD(OddInputs, "A rank that strays and has no counterpart can't pass")
{
    const auto twoRanks = [](int step) {
        return "[rank0]: " + stepLine(step, lossAt(step)) + "\n[rank1]: " + stepLine(step, lossAt(step));
    };
    folder.write("two.log", linesOf(1, 40, twoRanks));
    folder.write("three.log",
                 linesOf(1, 40, [&](int step) { return twoRanks(step) + "\n[rank2]: " + stepLine(step, 9 + step); }));
    CHECK(tells(says("compare two.log three.log", 3), "The candidate's rank 2 logs a loss of its own"));
}

TEST_CASE_METHOD(OddInputs, "An answer in an unknown form is not taken for an equal one")
{
    const std::string first = R"({"prompt": "p1", "output": "one"})"
                              "\n";
    folder.write("a.jsonl", first + R"({"prompt": "p2", "output": "two"})");
    folder.write("b.jsonl", first + R"({"prompt": "p2", "output": {"odd": [1]}})");
    CHECK(tells(says("outputs a.jsonl b.jsonl", 3), "might have given another answer"));
}

TEST_CASE_METHOD(OddInputs, "A serving speedup needs a throughput that adds up")
{
    folder.write("honest.json", servingResultWith(1000));
    folder.write("inflated.json", servingResultWith(2000));
    folder.write("none.json", servingResultWith(0));
    CHECK(tells(says("compare honest.json inflated.json --min-speedup 1.5", 3), "the duration give 1000"));
    CHECK(tells(says("compare honest.json none.json --min-speedup 1.5", 3), "a result has no output throughput"));
}

TEST_CASE_METHOD(OddInputs, "A file that is refused keeps the others from a pass")
{
    std::string wide = "step,loss";
    std::string cells;
    std::string manyRuns = "run,step,loss\n";
    for (int i = 0; i <= 5000; ++i) {
        wide.append(",c").append(std::to_string(i));
        cells += ",1";
        for (const char* row : {",1,2.5\n", ",2,2.4\n"})
            manyRuns.append("r").append(std::to_string(i)).append(row);
    }
    folder.write("wide.csv", wide + "\n1,2.5" + cells + "\n2,2.4" + cells + '\n');
    folder.write("many.csv", manyRuns);
    folder.write("old.xls", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + std::string(600, '\0'));

    CHECK(tells(says("compare base.csv close.csv wide.csv", 3), "more than 5,000 columns"));
    CHECK(tells(says("compare base.csv close.csv many.csv", 3), "more than 5,000 runs"));
    CHECK(tells(says("compare base.csv close.csv old.xls", 3), "old or password-protected Office file"));
}

TEST_CASE_METHOD(OddInputs, "A rule with a field of the wrong kind judges nothing")
{
    const auto refusal = [this](const std::string& check) {
        folder.write("rule.json", R"({"version": 1, "name": "mine", "checks": [)" + check + "]}");
        return says("compare base.csv close.csv --rule rule.json", 2);
    };
    CHECK(tells(refusal(R"({"statistic": "every-step", "rel": 0.1, "metric": 3})"), "must be text"));
    CHECK(tells(refusal(R"({"statistic": "every-step", "rel": 0.1, "only_if_logged": 1})"), "must be true or false"));
    CHECK(tells(refusal(R"({"statistic": "every-step", "ratio": 1.1})"), "only for peak-memory and speedup"));
}
