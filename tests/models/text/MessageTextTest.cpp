#include "models/text/MessageText.h"
#include "models/text/ComparisonText.h"
#include "models/text/NumberText.h"
#include "models/text/Wording.h"
#include "tests/support/Catch.h"
#include "tests/support/Places.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace lockstep;

TEST_CASE("Every message in the source has one wording, and every wording is used")
{
    std::set<std::string> used;
    const QRegularExpression literal(R"re(\bMessage\(\s*"([^"]+)")re");
    for (const char* folder : {"/models", "/widgets", "/app"}) {
        QDirIterator files(QString(test::sourceFolder) + folder, {"*.cpp", "*.h"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile file(files.next());
            REQUIRE(file.open(QIODevice::ReadOnly));
            for (auto matches = literal.globalMatch(QString::fromUtf8(file.readAll())); matches.hasNext();)
                used.insert(matches.next().captured(1).toStdString());
        }
    }
    for (const auto* table : AllWordings) {
        for (const Wording& wording : *table) {
            INFO("unused or worded twice: " << wording.id);
            CHECK(used.erase(wording.id) == 1);
        }
    }
    for (const Wording& brief : BriefWordings)
        CHECK(sentence(Message(brief.id)) != brief.id);
    CAPTURE(used);
    CHECK(used.empty());
}

TEST_CASE("Arguments are formatted, and those from logs stay text")
{
    const auto outliers = Message("outliers/any")
                              .with("failing", 1)
                              .with("points", 2500)
                              .with("metric", "{step}\x1b[2J")
                              .with("delta", 0.02291)
                              .with("relative", -0.0989)
                              .with("step", 1890000);
    CHECK(sentence(outliers)
          == "1 of 2,500 steps is outside the tolerance on {step}\uFFFD[2J; the furthest beyond it is +0.0229 (-9.89%) "
             "at "
             "step 1890000.");
    CHECK(printable(std::string_view("a\nb\u202Ec\u009B损失")) == "a b\uFFFDc\uFFFD损失");
}

TEST_CASE("A cause is one brief sentence that goes on to its suspect")
{
    const auto cause =
        Message("drift/sudden").with("step", 50).with("suspects", "suspects/only").with("suspect", "env.FAST_{step}");
    CHECK(sentence(cause) == "The runs part abruptly at step 50, and only FAST_{step} differs.");
    CHECK(advice(cause).startsWith("Rerun with FAST_{step} as in the baseline, to confirm it. Read both logs"));
    CHECK(sentence(Message(cause).with("suspects", "")) == "The runs part abruptly at step 50.");
}

TEST_CASE("A slowdown's part stands in its frame, which goes on to a suspect")
{
    const auto cause = Message("slower/timer").with("name", "gen").with("delta", 40).with("part", 60);
    CHECK(sentence(Message(cause).with("frame", "slowdown/offset"))
          == "The candidate is 40 ms slower a step: it spends 60 ms more in gen, and less elsewhere.");
    CHECK(sentence(Message(cause)
                       .with("frame", "slowdown/share")
                       .with("part", 30)
                       .with("suspects", "suspects/only")
                       .with("suspect", "env.X"))
          == "The candidate is 40 ms slower a step, 30 of it in gen, and only X differs.");
}

TEST_CASE("Numbers keep their size and sign")
{
    CHECK(numberText(6.05e-06) == "6.05e-06");
    CHECK(numberText(123456.7) == "123457");
    CHECK(exactText(0.1 + 0.2) == "0.30000000000000004");
    CHECK(ratioText(0.7361) == "0.736×");
    CHECK(ratioText(1.25) == "1.25×");
    CHECK(measureText(21722.19) == "21,722");
    CHECK(measureText(400) == "400.0");
    CHECK(measureText(0.36397) == "0.364");
    CHECK(rangeText({0.25, 2000}) == "0.25–2000");
}

TEST_CASE("A rule's text gives every limit that is applied, and no other")
{
    CHECK(ruleText(CompareOptions{}) == "every step within ±max(0.01, 2%)");
    CHECK(ruleText(CompareOptions{.metric = "lr"}) == "every step within ±2%");
    CHECK(ruleText(CompareOptions{.rule = Rule::fromTolerance({}), .waived = {"seq_len"}, .minSpeedup = 1.1})
          == "every step equal as logged; speedup at least 1.1×; waived: sequence");
}

TEST_CASE("Inside a sentence, only a setting's abbreviation keeps its capital")
{
    CHECK(settingLabels({"dtype", "dp", "zero_stage", "min_lr", "env.Foo"}) == "dtype, DP, ZeRO stage, min LR, Foo");
}

TEST_CASE("A share of a baseline of zero is left out")
{
    const auto drift = Message("drift").with("step", 1).with("first", 2).with("last", 9).with("delta", 3);
    CHECK(sentence(Message(drift).with("relative", HUGE_VAL)).endsWith("is +3, beyond the tolerance."));
    CHECK(sentence(Message(drift).with("relative", 0.5)).endsWith("is +3 (50%), beyond the tolerance."));
    CHECK(deltaText(3, HUGE_VAL) == "+3");
}
