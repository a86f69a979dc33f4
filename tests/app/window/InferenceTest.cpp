#include "app/window/OutputsPage.h"
#include "tests/app/window/Driver.h"
#include "tests/support/ServingResults.h"
#include "widgets/report/Export.h"

#include <QCheckBox>
#include <QPlainTextEdit>

using namespace lockstep;
using namespace lockstep::test;

namespace {

struct Outputs : Driver {
    Outputs()
    {
        const std::string steady = R"({"id": "a", "text": "ok", "token_ids": [1, 2], "logprobs": [-0.5, )";
        scratch.write("loop.jsonl", steady + "-0.25]}\n" + R"({"id": "b", "text": "<b>天空😀是蓝色的"})" + '\n');
        scratch.write("batch.jsonl", steady + "-0.375]}\n" + R"({"id": "b", "text": "<b>天空😀是红色的"})" + '\n');
        openFolder();
    }

    QString verdict() const { return named<QWidget>(*window, "Verdict on the outputs").accessibleDescription(); }
    QString results() const { return columnOf(*table("Prompts").model(), "Result"); }
    QPlainTextEdit& answer(const QString& side) const { return named<QPlainTextEdit>(*window, side + " answer"); }
};

} // namespace

TEST_CASE_METHOD(Outputs, "Two files of answers open on the prompt that diverges, with nothing about training")
{
    CHECK(!table().isVisible());
    CHECK(!named<QComboBox>(*window, "Metric").isVisible());
    CHECK(verdict().startsWith("✗ FAIL"));
    CHECK(columnOf(*table("Prompts").model(), "Prompt") == "b|a");
    CHECK(label("conclusion").contains("character 7"));
    CHECK(answer("Left").toPlainText() == "<b>天空😀是红色的");
    QTextCursor mark = answer("Right").textCursor();
    mark.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    CHECK(mark.selectedText() == "蓝");
    CHECK(mark.charFormat().fontUnderline());

    choose("Choice of Right answer", named<QComboBox>(*window, "Choice of Left answer").currentText());
    CHECK(answer("Right").toPlainText() == answer("Left").toPlainText());
    CHECK(!renderImage(window->findChild<OutputsPage*>()->figure()->maker({})).isNull());
}

TEST_CASE_METHOD(Outputs, "The logprob tolerance judges equal texts, and keeps the prompt in sight")
{
    click(table("Prompts"), 1, 0);
    CHECK(named<QWidget>(*window, "Logprobs by token").isVisible());
    enter("Logprob tolerance", "0.1");
    CHECK(label("conclusion").contains("0.125, at token 1, beyond"));
    enter("Logprob tolerance", "-3");
    CHECK(window->review().state().outputOptions.logprobTolerance == 0.1);
    enter("Logprob tolerance", "0.125");
    CHECK(label("conclusion").contains("within"));
    enter("Find a text", "nothing has this");
    CHECK(!answer("Left").isVisible());
}

TEST_CASE_METHOD(Outputs, "A set can be removed, and training runs bring their views back")
{
    click(table("Sets of outputs"), 0, 0);
    trigger("Remove Set");
    CHECK(verdict().startsWith("? INCONCLUSIVE"));
    trigger("Undo");
    CHECK(verdict().startsWith("✗ FAIL"));
    writeThreeRuns();
    openFolder();
    CHECK(table().isVisible());
    CHECK(column("Run") == "base|close|spiky");
    turnTo("Views", "Outputs");
    CHECK(results().count('|') == 1);
}

TEST_CASE_METHOD(Driver, "Serving results get a verdict from the least speedup, against the chosen baseline")
{
    scratch.write("baseline.json", vllmResult(2000));
    scratch.write("exact.json", vllmResult(1600));
    openFolder();
    const auto verdict = [&] { return named<QWidget>(*window, "Verdict on serving speed").accessibleDescription(); };
    CHECK(verdict().startsWith("? INCONCLUSIVE. exact against baseline: 0.8"));
    enter("Least speedup", "0.9");
    CHECK(verdict().startsWith("✗ FAIL"));
    click(table("Serving results"), 1, 0);
    trigger("Make Baseline");
    CHECK(verdict().startsWith("✓ PASS. baseline against exact: 1.25"));
}
