#include "models/document/Contents.h"

#include "models/document/Headline.h"
#include "models/document/ReportParts.h"
#include "models/document/sections/Sections.h"
#include "models/readers/assemble/SettingNames.h"
#include "models/text/MessageText.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"

#include <QProcess>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// A line for each heading, paragraph, item and row, with bars between the cells.
QStringList linesOf(const Document& document)
{
    QStringList lines;
    const auto addRow = [&](const std::vector<Cell>& row) {
        QStringList cells;
        for (const Cell& cell : row)
            cells << cell.text << cell.note;
        cells.removeAll(QString());
        lines << cells.join(u'|');
    };
    for (const Document::Block& block : document.blocks) {
        if (const auto* heading = std::get_if<Heading>(&block)) {
            lines << heading->text;
        } else if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
            addRow({paragraph->text});
        } else if (const auto* listing = std::get_if<Listing>(&block)) {
            lines << listing->lines;
        } else if (const auto* table = std::get_if<Table>(&block)) {
            std::ranges::for_each(table->rows, addRow);
        } else if (const auto* facts = std::get_if<Facts>(&block)) {
            for (const auto& [label, value] : facts->facts)
                addRow({{label}, value});
        } else if (const auto* bullets = std::get_if<Bullets>(&block)) {
            for (const Cell& item : bullets->items)
                addRow({{"●"}, item});
        } else if (const auto* row = std::get_if<Tiles>(&block)) {
            for (const Cell& tile : row->tiles)
                lines << tile.note + ": " + tile.text;
        }
    }
    return lines;
}

QStringList linesOf(const ReviewState& state, const Provenance& provenance = {})
{
    return linesOf(reportOf(*evaluate(state), provenance));
}

ReviewState failingReview()
{
    return stateOf({fallingRun("base"), fallingRun("new", 200, {{50, 0.2}, {120, -0.5}, {150, NAN}})},
                   within({.abs = 0.01}));
}

} // namespace

TEST_CASE("A decision stands beside the verdict, and a hidden run is reported too")
{
    ReviewState state = failingReview();
    state.runs[1].shown = false;
    state.decide(state.runs[1].id, Decision::Accept, "<b>known</b>\nsee\x1b[2J");
    const QStringList lines = linesOf(state);
    CHECK(lines.mid(0, lines.indexOf("1.  new")).contains("new|✗ FAIL|Accepted|<b>known</b>\nsee\uFFFD[2J"));
    CHECK(lines.contains("Computed verdict|✗ FAIL"));
    CHECK(lines.contains("Comment|<b>known</b>\nsee\uFFFD[2J"));
}

TEST_CASE("The first page has the reviewer's overall decision beside the verdict, and says a reason once")
{
    ReviewState state = failingReview();
    state.notes = {.title = "Week 1", .reviewer = "Li", .decision = Decision::Accept};
    const EvaluationPtr evaluation = evaluate(state);
    const Document report = reportOf(*evaluation, {});
    QStringList lines = linesOf(report);
    lines = lines.mid(0, lines.indexOf("1.  new"));

    CHECK(lines.front() == "Week 1");
    CHECK(lines.value(lines.indexOf("Overall verdict: ✗ FAIL") + 1) == "Reviewer's decision: Accepted");
    CHECK(lines.filter(pairReason(*evaluation->runs[1].comparison)).size() == 1);
    CHECK(lines.filter("every step within").size() == 1);
    CHECK(lines.contains("Results"));
    CHECK(std::ranges::any_of(report.blocks, [](const Document::Block& block) {
        return std::holds_alternative<Blanks>(block) && std::get<Blanks>(block).labels.front().endsWith("Li");
    }));
}

TEST_CASE("With every section left out, a report still has all reasons, and says what it lacks")
{
    std::vector<Run> runs{fallingRun("base")};
    for (int index = 1; index <= 9; ++index)
        runs.push_back(fallingRun("new" + std::to_string(index), 200, {{10 * index, 0.1 * index}}));
    ReviewState state = stateOf(runs, within({.abs = 0.01}));
    for (const ReportPart part : reportParts(*evaluate(state)))
        state.notes.omittedSections.insert(reportPartId(part));
    const EvaluationPtr evaluation = evaluate(state);
    const Document report = reportOf(*evaluation, {});
    const QStringList lines = linesOf(report);

    CHECK(lines.contains("Overall verdict: ✗ FAIL"));
    REQUIRE(evaluation->reasons.size() >= 9);
    for (const Reason& reason : evaluation->reasons)
        CHECK_FALSE(lines.filter(sentence(reason.message)).isEmpty());
    CHECK(lines.back().startsWith("Left out of this report: Results; All runs; Each candidate;"));
    CHECK(figuresIn(report).empty());
}

TEST_CASE("Pairs whose losses can't be compared are told of once, without plots or outliers")
{
    std::vector<Run> runs{fallingRun("base")};
    for (int index = 1; index <= 6; ++index)
        runs.push_back(fallingRun("new" + std::to_string(index), 200, {{50, 0.5}}));
    Evaluation evaluation = *evaluate(stateOf(runs, within({.abs = 0.01})));
    evaluation.reasons.clear();
    const Finding benchmark{Message("benchmark"), Severity::Warning};
    for (EvaluatedRun& run : std::span(evaluation.runs).subspan(1)) {
        auto comparison = std::make_shared<Comparison>(*run.comparison);
        comparison->verdict = Verdict::Inconclusive;
        comparison->reasons = {benchmark};
        run.comparison = comparison;
        evaluation.reasons.push_back({benchmark, Reason::Scope::Pair, run.id});
    }
    const Document report = reportOf(evaluation, {});
    const QStringList lines = linesOf(report);

    CHECK(lines.filter("●|All 6 candidates: The losses can't be compared").size() == 1);
    CHECK(figuresIn(report).empty());
    CHECK(lines.filter("Worst outliers").isEmpty());
    CHECK(lines.filter("|broken").isEmpty());
}

TEST_CASE("An object's address is no config difference")
{
    const auto withObjects = [](const std::string& name, const std::string& address, const std::string& function) {
        Run run = fallingRun(name);
        run.config =
            configFromArguments(std::vector<Argument>{{"hook", "<pkg.Hook object at " + address + ">"},
                                                      {"act", "<function " + function + " at " + address + ">"},
                                                      {"base", "mapped at " + address}},
                                Origin::Log);
        return run;
    };
    const QStringList lines =
        linesOf(stateOf({withObjects("base", "0x7f3a1c20", "gelu"), withObjects("new", "0x7fe9b410", "silu")}));
    CHECK(lines.filter("pkg.Hook").isEmpty());
    CHECK(lines.filter("act|<function gelu>|<function silu>|").size() == 1);
    CHECK(lines.filter("base|mapped at 0x7f3a1c20|mapped at 0x7fe9b410|").size() == 1);
}

TEST_CASE("A terminal gets the report's findings and fewer columns, and the overall verdict last")
{
    ReviewState state = failingReview();
    state.decide(state.runs[1].id, Decision::Reject, "");
    const EvaluationPtr evaluation = evaluate(state);
    const QStringList overview = linesOf(overviewOf(*evaluation));
    const QStringList report = linesOf(reportOf(*evaluation, {}));
    REQUIRE_FALSE(overview.filter("●|").isEmpty());
    for (const QString& finding : overview.filter("●|"))
        CHECK(report.contains(finding));
    CHECK(overview.filter("Rejected") == QStringList{"Reviewer's decision|Rejected"});
    CHECK(overview.last(2) == QStringList{"Overall: ✗ FAIL", "new does not agree with base. No speeds to compare."});
}

TEST_CASE("A table keeps the columns that have room and something to say")
{
    Table table{.columns = {{"name"},
                            {"wide", {}, false, Priority::Window},
                            {"blank"},
                            {"filler"},
                            {"size", {}, true, Priority::Terminal}},
                .rows = {{{"a"}, {"b"}, {}, {.text = "0", .isPlaceholder = true}, {"7"}}}};
    table.fit(Priority::Page);
    CHECK(linesOf(Document{.blocks = {table}}) == QStringList{"a|7"});
    CHECK(table.columns.back().id == "size");
}

TEST_CASE("The worst outliers start with the first that is not finite")
{
    const QStringList lines = linesOf(failingReview());
    const qsizetype heading = lines.indexOf("Worst outliers (3 of 3)");
    REQUIRE(heading >= 0);
    CHECK(lines[heading + 1].startsWith("150|"));
    CHECK(lines[heading + 2].startsWith("120|"));
    CHECK(lines[heading + 3].startsWith("50|"));
}

TEST_CASE("Waivers, edits, notes and integrity findings are all on record")
{
    Run baseline = fallingRun("base");
    Run candidate = fallingRun("new");
    configure(baseline, {{setting::SeqLen, 4096}, {setting::Layers, 32}});
    configure(candidate, {{setting::SeqLen, 2048}, {setting::Layers, 24}});
    ReviewState state = stateOf({baseline, candidate}, {.waived = {setting::SeqLen}});
    state.runs[1].overrides = {{setting::Tp, "4"}};
    state.annotate({.run = state.runs[1].id, .step = 40, .text = "on the run"});
    state.annotate({.kind = Annotation::Kind::Range, .step = 10, .lastStep = 30, .text = "on all"});

    const QStringList lines = linesOf(state);
    CHECK(lines.contains("Sequence|4096|2048|different work; waived"));
    CHECK(lines.contains("Set by hand|TP set to 4"));
    CHECK_FALSE(lines.mid(0, lines.indexOf("1.  new")).filter("layers 32 → 24").isEmpty());
    CHECK(lines.indexOf("●|Step 40: on the run") > lines.indexOf("1.  new"));
    CHECK(lines.mid(0, lines.indexOf("1.  new")).contains("●|Steps 10–30: on all"));
}

TEST_CASE("A pass doesn't hide that the run or its baseline ended badly")
{
    Run baseline = fallingRun("base");
    Run candidate = fallingRun("new");
    baseline.findings = {{Message("crash").with("text", "bus error"), Severity::Error}};
    candidate.findings = {{Message("out-of-memory").with("text", "9 GiB wanted"), Severity::Error}};
    CompareOptions options = within({.abs = 0.01}, {.first = 1, .last = 40});
    options.waived = {"crash", "out-of-memory"};
    QStringList lines = linesOf(stateOf({baseline, candidate}, options));
    lines = lines.mid(0, lines.indexOf("1.  new"));
    CHECK(lines.contains("Overall verdict: ✓ PASS"));
    CHECK_FALSE(lines.filter("The run ran out of memory: 9 GiB wanted").isEmpty());
    CHECK(lines.contains("●|base: The run ended with an error: bus error"));
    CHECK(linesOf(failingReview()).filter("nded badly").isEmpty());
}

TEST_CASE("A log that has changed or is missing says so beside its verdict")
{
    Run changed = fallingRun("new");
    Run missing = runOf("gone", {});
    changed.findings = {{Message("source-changed/values").with("file", "new.log"), Severity::Warning}};
    missing.findings = {{Message("source-missing").with("file", "gone.log"), Severity::Warning}};
    const QStringList lines = linesOf(stateOf({fallingRun("base"), changed, missing}));
    CHECK(lines.filter("1|new|✓ PASS|log changed|").size() == 1);
    CHECK(lines.filter("2|gone|").filter("|log missing").size() == 1);
    const QStringList firstPage = lines.mid(0, lines.indexOf("All runs"));
    CHECK_FALSE(firstPage.filter("new.log").isEmpty());
    CHECK_FALSE(firstPage.filter("gone.log").isEmpty());
}

TEST_CASE("Each submission has its own verdict and counts, and the title names them all")
{
    ReviewState state = stateOf({fallingRun("heron")});
    const auto submit = [&](const std::string& name, const Run& run) {
        state.addOrReload({std::make_shared<const Run>(run)}, {.submission = name});
    };
    submit("one", fallingRun("heron", 200, {{50, 0.9}}));
    CHECK(linesOf(state).front() == "Review of one");

    submit("two", fallingRun("heron", 200, {{50, 0.001}}));
    state.add(std::make_shared<const Run>(fallingRun("loose")), Role::Candidate);
    CHECK(linesOf(state).front() == "Review of one and two");
    const QStringList lines = linesOf(state);
    CHECK(lines.mid(lines.indexOf("Overall verdict: ✗ FAIL"), 4)
          == QStringList{"Overall verdict: ✗ FAIL", "one|✗ FAIL|0|1|0|0", "two|✓ PASS|1|0|0|0", "Other runs|1|0|0"});
}

TEST_CASE("A run of another model has no speedup, and a setting that differs is listed once")
{
    const auto model = [](const std::string& name, const std::string& layers, double stepMs) {
        Run run = fallingRun(name);
        run.metrics[metric::StepTimeMs] = seriesOver(1, 200, [=](Step) { return stepMs; });
        run.config = configFromArguments(std::vector<Argument>{{"num_layers", layers}, {"knob", layers}}, Origin::Log);
        return run;
    };
    const QStringList lines =
        linesOf(stateOf({model("heron", "12", 600), model("fast", "12", 300), model("otter", "50", 200)}));
    // In the results and among all runs.
    CHECK(lines.filter("fast|300").filter("2.00×").size() == 2);
    CHECK(lines.filter("otter|200").size() == 2);
    CHECK(lines.filter("3.00×").isEmpty());
    CHECK(lines.filter("|12|50|") == QStringList{"Layers|12|50|different work", "knob|12|50|other"});
}

TEST_CASE("The appendix gives hashes, version and command, and owns up to a missing hash")
{
    const QStringList lines = linesOf(failingReview(), {.files = {{"/a.log", 1200, "0f3c"}, {"/b.log", 7, ""}},
                                                        .command = "lockstep compare a.log b.log",
                                                        .version = "3.1"});
    CHECK(lines.contains("/a.log|0f3c|1,200"));
    CHECK(lines.filter("/b.log|No SHA-256").size() == 1);
    CHECK(lines.contains("Version|Lockstep 3.1"));
    CHECK(lines.contains("Checks|every step within ±0.01"));
    CHECK(lines.back() == "lockstep compare a.log b.log");
}

TEST_CASE("A command that is broken over lines means the same to a shell")
{
    const QString quoted = QString("日志 a/").repeated(60);
    const QString bare = QString("b/").repeated(150);
    const QStringList lines = commandListing("printf '%s\\n' '" + quoted + "'\\''s' " + bare + " end").lines;
    CHECK(lines.size() > 6);
    for (const QString& line : lines)
        CHECK(line.size() + line.count(u'日') + line.count(u'志') <= Listing::Columns);

    QProcess shell;
    shell.start("sh", QStringList());
    shell.write(lines.join(u'\n').toUtf8() + '\n');
    shell.closeWriteChannel();
    REQUIRE(shell.waitForFinished(-1));
    CHECK(QString::fromUtf8(shell.readAllStandardOutput()) == quoted + "'s\n" + bare + "\nend\n");
}

TEST_CASE("A report shows a home folder as ~, and a URL without its user")
{
    ReviewState state = failingReview();
    state.runs.front().overrides["dataset"] = "/home/alice/wiki";
    state.runs.back().overrides["dataset"] = "s3://alice@bucket/wiki";
    const QString text = linesOf(state).join(u'\n');
    CHECK(text.contains("~/wiki|s3://bucket/wiki"));
    CHECK_FALSE(text.contains("alice"));
}
