#include "models/review/Provenance.h"
#include "models/review/saving/Restoring.h"
#include "tests/models/review/saving/ReviewDesk.h"

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace lockstep;
using lockstep::test::ReviewDesk;
namespace fs = std::filesystem;

namespace {
const std::map<std::string, Verdict> SubmissionVerdicts{{"供应商/bert", Verdict::Pass}, {"供应商/gpt", Verdict::Fail}};
} // namespace

TEST_CASE_METHOD(ReviewDesk, "A review comes back whole after its folder is moved")
{
    const SaveForm form = GENERATE(SaveForm::Linked, SaveForm::Bundle);
    openSubmission();
    const RunId failing = entry("供应商/gpt").id;
    state.decide(failing, Decision::NeedsRerun, "偏差太大\n<b>again</b>");
    state.find(failing)->overrides["seq_len"] = "512";
    state.annotate({.kind = Annotation::Kind::Arrow,
                    .pane = Annotation::Pane::Delta,
                    .run = failing,
                    .step = 7,
                    .offsetX = -12.5,
                    .text = "here"});
    state.notes.title = "Week 1";
    state.notes.reviewer = "Li";
    state.notes.decision = Decision::NeedsRerun;
    state.notes.omittedSections = {"plots"};
    state.notes.figures["matrix"] = {"All against all", "By hand."};
    state.options = {.rule = Rule::fromTolerance({.rel = 0.05}),
                     .window = {.first = 3, .lastCount = 15},
                     .warmupSteps = 2,
                     .waived = {"layers"}};
    state.summary = {
        .down = {"model"}, .fields = {SummaryField::Speedup}, .references = {{.label = "paper", .loss = 2.5}}};
    const ReviewState before = state;
    REQUIRE(verdicts() == SubmissionVerdicts);
    save("work/week.lockstep", form);

    fs::rename(at("work"), at("moved"));
    if (form == SaveForm::Bundle) {
        fs::remove_all(at("moved/ours"));
        fs::remove_all(at("moved/tp-2-pp-4"));
    }
    reopen("moved/week.lockstep");
    CHECK(verdicts() == SubmissionVerdicts);
    CHECK(state.options == before.options);
    CHECK(state.notes == before.notes);
    CHECK(state.summary == before.summary);
    CHECK(state.submissions == before.submissions);
    CHECK(state.find(failing)->decision == Decision::NeedsRerun);
    CHECK(state.find(failing)->comment == before.find(failing)->comment);
    CHECK(state.find(failing)->overrides == before.find(failing)->overrides);
    CHECK(state.find(failing)->read->config.number("pp") == 4);
    CHECK(noticeOf("供应商/gpt").empty());
}

TEST_CASE_METHOD(ReviewDesk, "Joins, splits, shifts and pasted text are made again")
{
    const SaveForm form = GENERATE(SaveForm::Linked, SaveForm::Bundle);
    folder.write("a/start.csv", log(0, 1, 12));
    folder.write("b/resume.csv", log(0.5, 10, 20));
    const RunId start = open("a/start.csv").front();
    const RunId resume = open("b/resume.csv").front();
    state.find(resume)->shift = 1;
    state.join({start, resume});
    state.split(start);
    const auto pasted = std::make_shared<const Opened>(
        Opened{.paths = {"pasted"}, .pastedText = std::make_shared<const std::string>(log(2))});
    state.addOrReload(loadOpened(*pasted).items, {}, pasted);
    const ReviewState before = state;
    REQUIRE(before.runs.size() == 3);

    save("r.lockstep", form);
    reopen("r.lockstep");
    for (const RunEntry& old : before.runs) {
        CHECK(noticeOf(old.read->name).empty());
        CHECK(entry(old.read->name).read.as<Run>()->series("loss")->values.toVector()
              == old.read.as<Run>()->series("loss")->values.toVector());
    }
}

TEST_CASE_METHOD(ReviewDesk, "Saving over a bundle keeps its logs inside")
{
    openSubmission();
    save("r.lockstep", SaveForm::Bundle);
    fs::remove_all(at("work"));
    reopen("r.lockstep");
    folder.write("later/bert.csv", log(0.002));
    open("later", {.submission = "second"});
    save("r.lockstep", SaveForm::Linked);
    save("r.lockstep", SaveForm::Linked);
    fs::remove_all(at("later"));
    reopen("r.lockstep");
    CHECK(verdicts().size() == 3);
    CHECK(verdicts().at("second/bert") == Verdict::Pass);
    CHECK(verdicts().at("供应商/gpt") == Verdict::Fail);
}

TEST_CASE_METHOD(ReviewDesk, "A missing log keeps its notes, can't pass, and is found again by its hash")
{
    openSubmission();
    state.decide(entry("供应商/bert").id, Decision::Accept, "fine");
    save("work/r.lockstep");
    fs::rename(at("work/tp-2-pp-4"), at("elsewhere"));
    SECTION("in a renamed folder") {}
    SECTION("under a new name")
    {
        fs::rename(at("elsewhere/bert.csv"), at("elsewhere/x.csv"));
    }
    reopen("work/r.lockstep");
    save("work/r.lockstep");
    reopen("work/r.lockstep");
    CHECK(noticeOf("供应商/bert") == "source-missing");
    CHECK(verdicts().at("供应商/bert") == Verdict::Inconclusive);

    folder.write("unrelated/notes.txt", "nothing");
    CHECK_FALSE(relinkRuns(state.runs, at("unrelated")));
    CHECK(relinkRuns(state.runs, at("elsewhere")));
    CHECK(verdicts() == SubmissionVerdicts);
    CHECK(noticeOf("供应商/bert").empty());
    CHECK(entry("供应商/bert").comment == "fine");
}

TEST_CASE_METHOD(ReviewDesk, "A log that changed after a decision is reported until someone decides again")
{
    openSubmission();
    state.decide(entry("供应商/bert").id, Decision::Accept, {});
    save("work/r.lockstep");
    folder.write("work/tp-2-pp-4/bert.csv", log(0.7));
    folder.write("work/tp-2-pp-4/gpt.csv", log(1.5) + "\n");
    reopen("work/r.lockstep");
    CHECK(noticeOf("供应商/gpt") == "source-changed/other-bytes");
    CHECK(verdicts().at("供应商/bert") == Verdict::Fail);
    save("work/r.lockstep");
    reopen("work/r.lockstep");
    CHECK(noticeOf("供应商/bert") == "source-changed/after-decision");
    state.decide(entry("供应商/bert").id, Decision::Reject, {});
    CHECK(noticeOf("供应商/bert").empty());
}

TEST_CASE_METHOD(ReviewDesk, "A file from a newer version is refused by name and never overwritten")
{
    const std::string newer = R"({"format": "lockstep-review", "version": 3, "things": []})";
    folder.write("new.lockstep", newer);
    const QString refusal = sentence(std::get<Message>(openReview(at("new.lockstep"))));
    CHECK(refusal.contains("new.lockstep"));
    CHECK(refusal.contains("newer"));
    CHECK(saveReview(state, at("new.lockstep"), SaveForm::Linked)->id() == "review/newer");
    CHECK(contentOf(at("new.lockstep")) == newer);
}

TEST_CASE_METHOD(ReviewDesk, "A damaged review is refused with its cause")
{
    openSubmission();
    save("r.lockstep");
    const std::string good = contentOf(at("r.lockstep"));
    const auto replaced = [&](const char* from, const char* to) {
        return QString::fromStdString(good).replace(from, to).toStdString();
    };
    const std::map<std::string, QString> cases{{"", "not a Lockstep review"},
                                               {good.substr(0, good.size() / 2), "damaged"},
                                               {replaced("\"candidate\"", "\"boss\""), "role"},
                                               {replaced("\"opened\": 1", "\"opened\": 9"), "opened"},
                                               {replaced("\"id\": 2", "\"id\": 1"), "field id"}};
    for (const auto& [text, cause] : cases) {
        folder.write("bad.lockstep", text);
        const QString refusal = sentence(std::get<Message>(openReview(at("bad.lockstep"))));
        INFO(refusal.toStdString());
        CHECK(refusal.contains(cause));
    }
}

#ifndef _WIN32
TEST_CASE_METHOD(ReviewDesk, "A save that runs out of room, or is killed part way, leaves the last one whole")
{
    const SaveForm form = GENERATE(SaveForm::Linked, SaveForm::Bundle);
    const bool isKilled = GENERATE(false, true);
    openSubmission();
    save("r.lockstep", form);
    const std::string saved = contentOf(at("r.lockstep"));
    state.notes.title = "more";

    // Beyond the size limit a write fails, or by default the process is killed.
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGXFSZ, isKilled ? SIG_DFL : SIG_IGN);
        const rlimit none{0, 0};
        const rlimit half{saved.size() / 2, saved.size() / 2};
        setrlimit(RLIMIT_CORE, &none);
        setrlimit(RLIMIT_FSIZE, &half);
        _exit(saveReview(state, at("r.lockstep"), form).value_or(Message()).id() == "review/unwritable" ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    CHECK((isKilled ? WIFSIGNALED(status) : status == 0));
    CHECK(contentOf(at("r.lockstep")) == saved);
}
#endif

TEST_CASE_METHOD(ReviewDesk, "A hash is of the bytes that were read, or unknown")
{
    folder.write("a.csv", "step,loss\n1,2\n");
    folder.write("b.csv", "step,loss\n1,3\n");
    open("a.csv");
    open("b.csv");
    folder.write("b.csv", "step,loss\n1,3.5\n");
    const auto files = inputFilesOf(state.runs);
    REQUIRE(files.size() == 2);
    CHECK(files[0].sha256 == "a27f0aa55d38f52b6882a01c888c9af5667f9e04ff4122d5a4da8e32cc2b1041");
    CHECK(files[1].sha256.empty());
}

TEST_CASE_METHOD(ReviewDesk, "The reproducing command has every option, or is empty")
{
    folder.write("it's/base.csv", log(0));
    folder.write("new.csv", log(0));
    open("it's/base.csv");
    const RunId candidate = open("new.csv").front();
    state.find(candidate)->shift = -1;
    state.options = {.rule = Rule::fromTolerance({.rel = 0.07}), .window = {.first = 5}};
    CHECK(reproducingCommand(*evaluate(state))
          == "lockstep compare --baseline 'it'\\''s/base.csv' new.csv --shift -1 --steps 5: --rel 7%");
    state.options.rule.checks[0].side = Side::Above;
    CHECK(reproducingCommand(*evaluate(state)).isEmpty());
    CHECK(reproducingCommand(*evaluate(state), "a.lockstep") == "lockstep compare a.lockstep");
}

TEST_CASE_METHOD(ReviewDesk, "A baseline that was swapped after a decision stays reported through a save")
{
    openSubmission();
    save("r.lockstep");
    CHECK_FALSE(holdsReviewersWork(at("r.lockstep")));
    state.decide(entry("供应商/gpt").id, Decision::Reject, {});
    save("r.lockstep");
    CHECK(holdsReviewersWork(at("r.lockstep")));
    folder.write("work/ours/gpt.csv", log(1.5));
    reopen("r.lockstep");
    save("r.lockstep");
    reopen("r.lockstep");
    CHECK(noticeOf("gpt") == "source-changed/values");
}

TEST_CASE("A run that has come since the review was saved is a reason, and one that was removed is not")
{
    ReviewDesk desk;
    desk.folder.write("work/baseline.csv", ReviewDesk::log(0));
    desk.folder.write("work/b.csv", ReviewDesk::log(0.001));
    desk.folder.write("work/c.csv", ReviewDesk::log(1));
    desk.open("work");
    desk.state.remove(desk.entry("c").id);
    desk.save("week.lockstep");
    desk.reopen("week.lockstep");
    desk.save("week.lockstep");
    desk.reopen("week.lockstep");
    CHECK(evaluate(desk.state)->verdict == Verdict::Pass);

    desk.folder.write("work/d.csv", ReviewDesk::log(0.002));
    desk.reopen("week.lockstep");
    const EvaluationPtr evaluation = evaluate(desk.state);
    REQUIRE(evaluation->reasons.size() == 1);
    CHECK(evaluation->reasons.front().cause->id() == "unreadable/newcomer");

    desk.open("work/d.csv");
    desk.save("week.lockstep");
    desk.reopen("week.lockstep");
    CHECK(evaluate(desk.state)->verdict == Verdict::Pass);
}
