#include "models/document/Headline.h"

#include "models/document/Contents.h"
#include "models/document/files/JUnit.h"
#include "models/document/files/Markdown.h"
#include "models/document/tables/SummaryTable.h"
#include "models/readers/formats/other/OwnExports.h"
#include "models/run/Recording.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"
#include "tests/support/Studies.h"

#include <QXmlStreamReader>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// One case passes, one fails and one is missing.
EvaluationPtr mixedDelivery()
{
    return evaluate(
        openedTogether({loggedRun("baseline/otter"), loggedRun("baseline/heron", 2), loggedRun("baseline/lynx", 3),
                        loggedRun("vendor/otter", 1, 50, 1.001), loggedRun("vendor/heron", 2, 50, 1.1)}));
}

/// Each test's name, with "failure" or "error" after those that have one.
QString junitOutline(const QByteArray& bytes)
{
    QStringList parts;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"testcase")
            parts << xml.attributes().value("name").toString();
        else if (xml.name() == u"failure" || xml.name() == u"error")
            parts.back() += u':' + xml.name().toString();
    }
    REQUIRE_FALSE(xml.hasError());
    parts.sort();
    return parts.join(u' ');
}

} // namespace

TEST_CASE("A pair's headline says whether they agree, and which is faster")
{
    const Headline passing = overallHeadline(*evaluationOf({loggedRun("gpu"), loggedRun("npu", 1, 50, 1.001)}));
    CHECK(passing.title == "npu agrees with gpu. It is faster, at 2.00× the speed.");
    CHECK(passing.tone == Tone::Good);

    const Headline failing = overallHeadline(*evaluationOf({fallingRun("gpu"), fallingRun("npu", 200, {{50, 1.0}})}));
    CHECK(failing.title == "npu does not agree with gpu. No speeds to compare.");
    CHECK(failing.reason.contains("50"));
    CHECK(failing.view == View::Curves);
}

TEST_CASE("A pair that breaks only a speed gate is not said to disagree")
{
    const auto words =
        overallHeadline(*evaluationOf({loggedRun("gpu"), loggedRun("npu", 1, 200, 1.001)}, {.minSpeedup = 0.9}));
    CHECK(words.title.startsWith("npu fails against gpu. It is slower"));
    CHECK(words.view == View::Speed);
}

TEST_CASE("A folder's headline counts its cases, the missing one too")
{
    const Headline words = overallHeadline(*mixedDelivery());
    CHECK(words.title.startsWith("1 of 3 cases pass, 1 ("));
    CHECK(words.title.contains("heron) fails, 1 is missing. Overall, vendor runs at 2.00×"));
    CHECK(words.reason.contains("lynx"));
    CHECK(words.view == View::Table);
}

TEST_CASE("Runs that fail against the baseline but agree among themselves are told as groups")
{
    std::vector<Run> runs;
    for (const unsigned ga : {2U, 4U, 4U, 8U, 8U}) {
        const auto number = static_cast<double>(runs.size());
        runs.push_back(loggedRun("layout" + std::to_string(runs.size()), ga, 100 + number, 1 + number / 1000));
        configure(runs.back(), {{setting::Ga, ga}});
    }
    const EvaluationPtr evaluation = evaluationOf(runs);
    CHECK(overallHeadline(*evaluation).title.startsWith("3 groups: runs agree when GA matches."));
    CHECK(overallHeadline(*evaluation).view == View::Groups);
    CHECK(markdownText(briefOf(*evaluation)).contains("| 2 | **GA 4** | layout1, layout2 |"));

    CHECK_FALSE(evaluationOf({runs[0], runs[1], runs[3]})->groups);
}

TEST_CASE("Groups are told by the setting that their cause suspects too")
{
    std::vector<Run> runs;
    for (const unsigned ga : {2U, 4U, 4U, 8U, 8U}) {
        const auto number = static_cast<double>(runs.size());
        runs.push_back(loggedRun("layout" + std::to_string(runs.size()), ga, 100 + number, 1 + number / 1000));
        configure(runs.back(), {{setting::Ga, ga}, {setting::Dp, 16 / ga}});
    }
    CHECK(overallHeadline(*evaluationOf(runs)).title.startsWith("3 groups: runs agree when DP and GA match."));
}

TEST_CASE("A guessed cause is labelled as likely wherever it is told, and gives its values")
{
    std::vector<Run> runs{loggedRun("gpu"), loggedRun("npu", 1, 90, 1.05)};
    runs[0].metrics[metric::Lr] = seriesOver(1, 100, [](Step) { return 0.001; });
    runs[1].metrics[metric::Lr] = seriesOver(1, 100, [](Step) { return 0.003; });
    const EvaluationPtr evaluation = evaluationOf(runs);
    const QString cause = "Likely cause: The learning rates differ from step 1 (0.001 in the baseline and 0.003";
    CHECK(overallHeadline(*evaluation).reason.startsWith(cause));
    CHECK(markdownText(briefOf(*evaluation)).contains(cause));
    CHECK(junitBytes(*evaluation).contains(cause.toUtf8()));
}

TEST_CASE("An error in a log is told once, as a fact")
{
    Run crashed = loggedRun("npu", 1, 90, 1.001);
    crashed.findings.push_back({Message("out-of-memory").with("text", "no room for 3 GiB"), Severity::Error});
    const QString text = markdownText(overviewOf(*evaluationOf({loggedRun("gpu"), crashed})));
    CHECK(text.count("no room for 3 GiB") == 1);
    CHECK(text.count("a smaller micro batch") == 1);
    CHECK_FALSE(text.contains("Likely cause"));
}

TEST_CASE("A terminal leads with a benchmark's speed, and makes nothing of its losses")
{
    const auto evaluation =
        evaluate(openedTogether({loggedRun("pytorch/owl", 1, 100), loggedRun("paddle/owl", 2, 50)}));
    const QString text = markdownText(overviewOf(*evaluation));
    CHECK(text.section("\n\n", 1, 1) == "Paddle runs at 2.00× the speed of PyTorch.");
    CHECK_FALSE(text.contains("Worst Δ"));
    CHECK_FALSE(text.contains("broken"));
}

TEST_CASE("The summary names a lone pair as the legend does")
{
    const Table table =
        summaryTable(buildSummary(evaluationOf({loggedRun("owl_gpu"), loggedRun("owl_npu", 1, 50, 1.001)})));
    CHECK(table.rows[1].front().text == "owl_npu");
    CHECK(table.rows[1].front().rawText() == "NPU");
}

TEST_CASE("The headline and the broken check name the same worst point")
{
    // The larger delta is the smaller share of its loss.
    const auto evaluation = evaluationOf({fallingRun("gpu"), fallingRun("npu", 200, {{2, 0.09}, {190, 0.035}})});
    CHECK(overallHeadline(*evaluation).reason.endsWith("at step 2."));
    const auto later = evaluationOf({fallingRun("gpu"), fallingRun("npu", 200, {{2, 0.06}, {190, 0.035}})});
    CHECK(overallHeadline(*later).reason.endsWith("at step 190."));
}

TEST_CASE("JUnit has a test for each case, and passes only where the review does")
{
    const QByteArray bytes = junitBytes(*mixedDelivery());
    CHECK(junitOutline(bytes) == "baseline/lynx:error vendor/heron:failure vendor/otter");
    CHECK(isOwnExport(bytes.toStdString()));
    CHECK(junitOutline(junitBytes(*evaluationOf({loggedRun("gpu"), loggedRun("<npu>&", 1, 50, 1.001)}))) == "<npu>&");
}

TEST_CASE("The Markdown report names the broken check and the missing case, and a name stays text")
{
    const QString text = markdownText(briefOf(*mixedDelivery()));
    CHECK(text.contains("outside the tolerance on loss"));
    CHECK(text.contains("lynx has no candidate"));
    CHECK(isOwnExport(text.toStdString()));

    const auto odd = evaluationOf({fallingRun("gpu"), fallingRun("# [npu](x)", 200, {{50, 1.0}})});
    CHECK(markdownText(briefOf(*odd)).contains("\n- \\# \\[npu\\](x): "));
}

TEST_CASE("A rule can require that the compiler ran")
{
    CompareOptions options;
    options.rule.markers = {"torch.compile"};
    Run candidate = loggedRun("npu", 1, 50, 1.001);
    const auto verdict = [&] { return evaluationOf({loggedRun("gpu"), candidate}, options)->verdict; };
    CHECK(verdict() == Verdict::Fail);
    candidate.markers["torch.compile"].state = Marker::State::Missing;
    CHECK(verdict() == Verdict::Fail);
    candidate.markers["torch.compile"].state = Marker::State::Seen;
    CHECK(verdict() == Verdict::Pass);
}

TEST_CASE("The headline of two profiles leads with their time")
{
    const auto profiled = [](const char* name, double idleMs) {
        const TimeSplit split{.computeNs = 100e6, .idleNs = idleMs * 1e6};
        const DeviceTime device{.whole = split, .steps = {{1, split}}, .measured = split};
        Run run;
        run.name = name;
        run.profiles.push_back({.recording = std::make_shared<Recording>(Recording{.devices = {device}})});
        run.metrics[metric::StepTimeMs] = seriesOver(1, 1, [=](Step) { return 100 + idleMs; });
        run.metrics[metric::StepTimeMs].sourceKey = FromProfile;
        return run;
    };
    const Headline words = overallHeadline(*evaluationOf({profiled("gpu", 100), profiled("npu", 0)}));
    CHECK(words.title == "npu takes 100.0 ms a step, against 200.0 for gpu. It is faster, at 2.00× the speed.");
    CHECK(words.reason == "The largest part of that is “Idle”, with -100.0 ms. Profiles have no loss to judge.");
}
