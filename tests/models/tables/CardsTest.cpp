#include "models/tables/Cards.h"

#include "models/tables/Running.h"
#include "models/tables/ValueInLine.h"
#include "models/text/Wording.h"
#include "tests/models/tables/Tables.h"

#include <QRegularExpression>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("Cards: the cause is open, the rest are folded, and the headline is not repeated")
{
    auto evaluation = std::make_shared<Evaluation>(*evaluate(stateOf({flatRun("a"), flatRun("b", {{7, 2.5}})})));
    auto comparison = std::make_shared<Comparison>(*evaluation->runs[1].comparison);
    const Finding cause{Message("config-mismatch/work").with("key", "seq_len"), Severity::Warning, 3};
    comparison->findings.push_back(cause);
    comparison->cause = Cause{cause};
    evaluation->runs[1].comparison = comparison;
    Focus focus;
    focus.setEvaluation(evaluation);

    const std::vector<Card> cards = findingCards(focus);
    REQUIRE(cards.size() == comparison->findings.size());
    CHECK(std::ranges::count(cards, false, &Card::isFolded) == 1);
    CHECK_FALSE(cards[0].isFolded);
    CHECK(cards[0].place.step == 3);
    CHECK_FALSE(focus.headline().reason.contains(cards[0].text));
    CHECK_FALSE((cards[0].text + cards[0].detail).contains("--"));
    REQUIRE(cards[0].remedies.size() == 1);
    CHECK(remedyText(cards[0].remedies[0]) == "Waive seq_len");
}

TEST_CASE("Cards: options in advice become buttons, in either language")
{
    const QString advice = GENERATE(as<QString>(), "State the batch (--set RUN:global_batch=N).",
                                    "State the batch（--set RUN:global_batch=N）.");
    CHECK(withoutOptions(advice) == "State the batch.");
    REQUIRE(remediesIn(advice).size() == 1);
    CHECK(remediesIn(advice)[0].kind == Remedy::Kind::StateSetting);
    CHECK(remediesIn(advice)[0].name == "global_batch");
    CHECK(withoutOptions("Ask for it (often the last).") == "Ask for it (often the last).");
}

TEST_CASE("Cards: no wording names an option outside parentheses")
{
    // Other programs' options are told as they are typed.
    const QRegularExpression option("(?<!zstd -d |nsys profile )--[a-z]");
    for (const auto* table : AllWordings) {
        for (const Wording& wording : *table) {
            INFO(wording.id);
            CHECK_FALSE(QString(wording.sentence + withoutOptions(wording.advice)).contains(option));
        }
    }
}

TEST_CASE("A value is found in its line, however it is printed")
{
    const auto found = [](const QString& line, const char* name, double value) {
        const auto span = findValue(line, name, value);
        return span ? line.left(span->start) + '[' + line.mid(span->start, span->length) + ']' : QString();
    };
    CHECK(found("iter 2 | lr: 2.0 | lm loss: 2.000E+00 | scale 2", "loss", 2)
          == "iter 2 | lr: 2.0 | lm loss: [2.000E+00]");
    CHECK(found("12,-0.25,0.25", "loss", 0.25) == "12,-0.25,[0.25]");
    CHECK(found("info: loss=NaN", "loss", std::nan("")) == "info: loss=[NaN]");
    CHECK(found("step 3 took 0.25s", metric::StepTimeMs, 250) == "step 3 took [0.25]");
    CHECK(found("bf16 loss 3.16", "loss", 16).isEmpty());
}

TEST_CASE("A run is running only while its log is fresh and it lacks nothing but steps")
{
    const auto now = std::filesystem::file_time_type::clock::now();
    const auto review = [&](double loss, bool withBadRun) {
        Run chip = runOf("chip", seriesOver(1, 12, [=](Step) { return loss; }));
        chip.sources.push_back({.path = "chip.log", .modified = now});
        std::vector runs{flatRun("base"), chip};
        if (withBadRun)
            runs.push_back(flatRun("bad", {{7, 2.5}}));
        return evaluate(stateOf(runs));
    };
    const EvaluationPtr well = review(2.001, false);
    CHECK(runningHeadline(*well, runningWell(*well, now)));
    CHECK(runningWell(*well, now + std::chrono::hours(1)).empty());
    CHECK(runningWell(*review(2.5, false), now).empty());

    const EvaluationPtr mixed = review(2.001, true);
    CHECK(runningWell(*mixed, now).size() == 1);
    CHECK_FALSE(runningHeadline(*mixed, runningWell(*mixed, now)));
}
