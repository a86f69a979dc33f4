#include "tests/support/Doubts.h"
#include "models/review/ChosenReadings.h"
#include "models/review/Rereading.h"
#include "models/review/RunIdentity.h"
#include "models/review/saving/ReviewFormat.h"
#include "tests/models/review/saving/ReviewDesk.h"

#include "models/readers/exports/SaveDialect.h"
#include "models/readers/files/ImportSample.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

using About = Doubt::About;

struct DoubtedPair {
    DoubtedPair(Run baseline, Run run, CompareOptions options = {})
    {
        state.options = std::move(options);
        state.add(std::make_shared<const Run>(std::move(baseline)), Role::Baseline);
        state.add(std::make_shared<const Run>(std::move(run)), Role::Candidate);
    }
    Comparison result() const { return *evaluate(state)->find(state.runs.back().id)->comparison; }
    /// Its verdict, or the id of its first reason if it has none.
    std::string outcome() const
    {
        const Comparison comparison = result();
        if (comparison.verdict == Verdict::Inconclusive)
            return comparison.reasons.front().message.id();
        return comparison.verdict == Verdict::Pass ? "pass" : "fail";
    }
    void answer(bool takesOther)
    {
        RunEntry& entry = state.runs.back();
        entry.takesOtherReading[keyOf(entry.read.as<Run>()->doubts.front())] = takesOther;
    }

    ReviewState state;
};

Run orLossOf(Run run, double level, const std::string& field = "loss")
{
    const double wiggle = 0.0001 * static_cast<double>(run.name.size());
    return withDoubt(std::move(run), About::Loss, {{metric::Loss, fieldAround(field, level, wiggle)}});
}

Run orTimeOf(Run run, double ms, const std::string& field = "time")
{
    const double wiggle = 0.0001 * static_cast<double>(run.name.size());
    return withDoubt(std::move(run), About::Speed, {{metric::StepTimeMs, fieldAround(field, ms, wiggle)}});
}

} // namespace

TEST_CASE("Doubts: a verdict stands only if the other reading gives it too")
{
    const Run base = timedRun("base");
    CHECK(DoubtedPair(base, orLossOf(timedRun("theirs"), 3.01)).outcome() == "pass");
    CHECK(DoubtedPair(base, orLossOf(timedRun("theirs", 4), 5)).outcome() == "fail");
    CHECK(DoubtedPair(base, orLossOf(timedRun("theirs"), 4)).outcome() == "reading-in-doubt/loss");
    CHECK(DoubtedPair(orLossOf(base, 4), timedRun("theirs")).outcome() == "reading-in-doubt/loss");

    DoubtedPair pair(base, orLossOf(timedRun("theirs", 4), 3));
    CHECK(pair.outcome() == "reading-in-doubt/loss");
    CHECK(advice(pair.result().reasons.front().message).contains("--reading theirs:loss=this"));
    pair.state.options.waived = {"reading-in-doubt"};
    CHECK(pair.outcome() == "fail");
    pair.state.options.waived.clear();
    pair.answer(false);
    CHECK(pair.outcome() == "fail");
    pair.answer(true);
    CHECK(pair.outcome() == "pass");
}

TEST_CASE("Doubts: two logs that leave the same choice open are read in the same way")
{
    const Run base = orLossOf(timedRun("base"), 6, "total");
    CHECK(DoubtedPair(base, orLossOf(timedRun("theirs"), 6, "total")).outcome() == "pass");
    DoubtedPair pair(base, orLossOf(timedRun("theirs"), 7, "total"));
    CHECK(pair.outcome() == "reading-in-doubt/loss");
    pair.answer(true);
    CHECK(pair.outcome() == "fail");
    CHECK(evaluate(pair.state)->runs.front().run->series(metric::Loss)->sourceKey == "total");

    // What the pair decided for the baseline goes when the answer does.
    const EvaluationPtr before = evaluate(pair.state);
    pair.state.runs.back().takesOtherReading.clear();
    CHECK(evaluate(pair.state, before.get())->runs.front().run->series(metric::Loss)->sourceKey == "loss");
}

TEST_CASE("Doubts: the field that the other side was read by is taken")
{
    Run base = timedRun("base");
    base.metrics[metric::StepTimeMs] = fieldAround("batch_time", 200);
    const DoubtedPair pair(base, orTimeOf(timedRun("theirs"), 400, "batch_time"), {.minSpeedup = 1});
    CHECK(pair.outcome() == "fail");
    CHECK(*pair.result().speedup.overall == Approx(0.5).epsilon(0.01));
    CHECK(DoubtedPair(timedRun("base"), orLossOf(timedRun("theirs"), 6, "total")).outcome() == "pass");
}

TEST_CASE("Doubts: speed and memory count only for their gates")
{
    const Run base = timedRun("base");
    const Run unsure = withDoubt(timedRun("theirs"), About::Speed);
    CHECK(DoubtedPair(base, unsure, {.maxMemoryRatio = 1.1}).outcome() == "pass");
    CHECK(DoubtedPair(base, unsure, {.minSpeedup = 0.5}).outcome() == "reading-in-doubt/speed-unsure");
    CHECK(DoubtedPair(base, unsure, {.minSpeedup = 2}).outcome() == "reading-in-doubt/speed-unsure");
    CHECK(DoubtedPair(base, withDoubt(timedRun("theirs", 4), About::Speed), {.minSpeedup = 2}).outcome() == "fail");
    CHECK(DoubtedPair(base, orTimeOf(timedRun("theirs"), 10), {.minSpeedup = 0.5}).outcome() == "pass");
    CHECK(DoubtedPair(base, orTimeOf(timedRun("theirs"), 10), {.minSpeedup = 2}).outcome() == "reading-in-doubt/speed");

    const Run larger = withDoubt(timedRun("theirs"), About::Memory, {}, {{MemoryKind::Allocated, 1074}});
    CHECK(DoubtedPair(base, larger, {.maxMemoryRatio = 1.1}).outcome() == "pass");
    CHECK(DoubtedPair(base, larger, {.maxMemoryRatio = 1.05}).outcome() == "reading-in-doubt/memory");
    CHECK(DoubtedPair(withDoubt(base, About::Memory), timedRun("theirs"), {.maxMemoryRatio = 2}).outcome()
          == "reading-in-doubt/memory-unsure");
}

TEST_CASE("Doubts: the other reading is shifted and joined with its run")
{
    DoubtedPair pair(orLossOf(timedRun("base"), 6), orLossOf(timedRun("theirs"), 9));
    pair.state.runs.back().shift = 30;
    CHECK(evaluate(pair.state)->runs.back().run->doubts.at(0).otherMetrics.at(metric::Loss).steps.front() == 31);
    pair.state.join({pair.state.runs[0].id, pair.state.runs[1].id});
    const RunPtr joined = pair.state.runs.at(0).read.as<Run>();
    REQUIRE(joined->doubts.size() == 1);
    const Series& other = joined->doubts[0].otherMetrics.at(metric::Loss);
    CHECK(other.range() == StepRange{1, 60});
    CHECK(other.values[30] > 8);
}

TEST_CASE_METHOD(ReviewDesk, "Doubts: a saved review keeps the answers")
{
    openSubmission();
    const std::map<std::string, bool> answers{{"loss guess/loss name=a", true}, {"speed guess/time", false}};
    entry("gpt").takesOtherReading = answers;
    save("r.lockstep");
    reopen("r.lockstep");
    CHECK(entry("gpt").takesOtherReading == answers);
}

TEST_CASE_METHOD(ReviewDesk, "Doubts: the same bytes, read differently, keep their decision and say so")
{
    openSubmission();
    state.decide(entry("供应商/bert").id, Decision::Accept, {});
    save("r.lockstep");
    std::string text = contentOf(at("r.lockstep"));
    const std::string fingerprint = fingerprintOf(entry("供应商/bert").read);
    folder.write("r.lockstep", text.replace(text.find(fingerprint), fingerprint.size(), "1234"));
    for (int opening = 0; opening < 2; ++opening) {
        reopen("r.lockstep");
        CHECK(noticeOf("供应商/bert").empty());
        CHECK(entry("供应商/bert").decision == Decision::Accept);
        CHECK(withChosenReadings(entry("供应商/bert"))->findings.at(0).message.id()
              == "reading-changed/after-decision");
        CHECK_FALSE(entry("供应商/gpt").isReadDifferently);
        save("r.lockstep");
    }
    state.decide(entry("供应商/bert").id, Decision::Accept, {});
    CHECK_FALSE(entry("供应商/bert").isReadDifferently);
}

TEST_CASE("Doubts: a recorded reading covers rates and memory, unless it is of version 1")
{
    const Item before = std::make_shared<Run>(timedRun("a"));
    auto run = std::make_shared<Run>(timedRun("a"));
    CHECK(hasReading(run, readingOf(before)));
    if (GENERATE(false, true))
        run->peakMemoryMib[MemoryKind::Allocated] = 931;
    else
        run->metrics[metric::TokensPerS] = fieldAround("tok/s", 900);
    CHECK_FALSE(hasReading(run, readingOf(before)));
    CHECK(hasFingerprintOf(run, readingOf(before)));
    CHECK(hasReading(run, fingerprintOf(before)));
}

TEST_CASE_METHOD(ReviewDesk, "Doubts: a file that only a later version reads is no change of the log")
{
    folder.write("work/a/train.csv", log(0));
    open("work");
    save("r.lockstep");
    folder.write("work/a/config.json", R"({"seq_length": 512, "global_batch_size": 8, "learning_rate": 0.001})");
    reopen("r.lockstep");
    CHECK(changeNotice(state.runs.at(0)));

    std::string text = contentOf(at("r.lockstep"));
    folder.write("r.lockstep", text.replace(text.find("\"version\": 2"), 12, "\"version\": 1"));
    reopen("r.lockstep");
    CHECK_FALSE(changeNotice(state.runs.at(0)));
    CHECK(state.runs.at(0).isReadDifferently);
}

TEST_CASE_METHOD(ReviewDesk, "Doubts: a new dialect is applied to every open log that it fits, and roles stay")
{
    const bool isTable = GENERATE(false, true);
    const auto write = [&](const std::string& name, int ms) {
        QString text = isTable ? "step,loss,qq,ww,vv,mm\n" : "";
        for (int step = 1; step <= 20; ++step) {
            text += QString(isTable ? "%1,9.%1,%2,%3,500.5,2.5\n" : "step=%1 loss=9.%1 qq=%2 ww=%3 vv=500.5 mm=2.5\n")
                        .arg(step)
                        .arg(4.01 - step * 0.1 + ms * 1e-6)
                        .arg(ms + step % 2);
        }
        return folder.write("work/" + name + (isTable ? ".csv" : ".log"), text.toStdString());
    };
    write("a", 200);
    const Source source{.path = write("b", 100)};
    write("removed", 300);
    folder.write("work/other.csv", log(0));
    open("work");
    state.remove(entry("removed").id);
    state.decide(entry("b").id, Decision::Accept, {});
    const SavedPairs pairs = pairsOf(state);

    const ImportSample sample = ImportSample::of(source);
    DialectDraft draft = sample.draft;
    draft.loss = "qq";
    draft.time = "ww";
    draft.timeUnit = "ms";
    draft.rate = "vv";
    draft.rateMetric = metric::TokensPerSPerDevice;
    draft.memory = "mm";
    draft.memoryUnit = "GiB";
    const auto file = saveUserDialect(dialectJson(draft, sample.census));
    applyRereading(state, rereadWith(state, draft.name, source));
    CHECK(ImportSample::of(source).draft.memoryUnit == "GiB");
    std::filesystem::remove(file);

    CHECK(state.runs.size() == 3);
    CHECK(pairsOf(state) == pairs);
    CHECK(entry("other").read->format == "csv");
    CHECK(noticeOf("b").empty());
    CHECK(entry("b").isReadDifferently);
    for (const auto& [name, ms] : {std::pair("a", 200), {"b", 100}}) {
        const RunPtr run = entry(name).read.as<Run>();
        REQUIRE(run->format == draft.name);
        CHECK(run->series(metric::Loss)->sourceKey == "qq");
        CHECK(run->series(metric::StepTimeMs)->values.back() == ms);
        CHECK(run->series(metric::TokensPerSPerDevice)->values.back() == 500.5);
        CHECK(run->peakMemoryMib.begin()->second == 2560);
    }
}

TEST_CASE_METHOD(ReviewDesk, "Doubts: a log that is unchanged but no longer gives its run keeps the review from a pass")
{
    folder.write("work/base.csv", log(0));
    folder.write("work/port.csv", log(0.001));
    open("work");
    save("r.lockstep");
    CHECK(evaluate(state)->verdict == Verdict::Pass);

    // As if the version that saved it had led the run with another file.
    const std::string leading = R"("file": "work/port.csv")";
    std::string text = contentOf(at("r.lockstep"));
    folder.write("r.lockstep", text.replace(text.find(leading), leading.size(), R"("file": "work/port.txt")"));
    reopen("r.lockstep");
    CHECK(noticeOf("port") == "source-missing/read-differently");
    CHECK(evaluate(state)->verdict == Verdict::Inconclusive);

    std::filesystem::remove(at("work/port.csv"));
    reopen("r.lockstep");
    CHECK(noticeOf("port") == "source-missing");
}
