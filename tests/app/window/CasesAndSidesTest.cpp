#include "models/review/study/Study.h"
#include "models/text/ComparisonText.h"
#include "tests/app/window/Driver.h"
#include "widgets/layout/LayoutDialog.h"
#include "widgets/layout/RunsDialog.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// Two cards, each in two precisions.
struct Cards : Driver {
    Cards()
    {
        for (int run = 0; const char* name : {"a100/owl_fp16", "a100/owl_fp32", "v100/owl_fp16", "v100/owl_fp32"})
            writeRun(name, [shift = 0.001 * run++](int step) { return wigglyLoss(step) + shift; });
        openFolder();
    }

    LayoutDialog& openLayout() const
    {
        trigger("Cases and Sides");
        LayoutDialog& dialog = *window->findChild<LayoutDialog*>();
        waitUntil([&] { return button(dialog, "OK").isEnabled(); });
        return dialog;
    }

    std::string previewedCases() const { return columnOf(*table("Cases and sides").model(), "Case").toStdString(); }

    std::string baselines() const
    {
        std::string names;
        for (const EvaluatedRun* run : window->review().evaluation()->withRole(Role::Baseline))
            names += run->run->name + ' ';
        return names;
    }
};

} // namespace

TEST_CASE_METHOD(Cards, "Cases and sides: moving a facet and choosing the baseline side is previewed, and is one edit")
{
    LayoutDialog& dialog = openLayout();
    const auto awaitPreview = [&] { waitUntil([&] { return button(dialog, "OK").isEnabled(); }); };
    CHECK(previewedCases() == "fp16|fp32");
    choose(settingLabel(setting::Dtype), "Side");
    awaitPreview();
    CHECK(previewedCases() == "A100|V100");
    choose("Baseline side", "fp16");
    awaitPreview();
    CHECK(window->review().state().layout == StudyLayout());

    button(dialog, "OK").click();
    settle();
    CHECK(baselines() == "a100/owl_fp16 v100/owl_fp16 ");
    trigger("Undo");
    CHECK(window->review().state().layout == StudyLayout());
    CHECK(baselines() == "a100/owl_fp16 a100/owl_fp32 ");
}

TEST_CASE_METHOD(Cards, "Cases and sides: a pattern is previewed as it is typed, and one that fits nothing is refused")
{
    LayoutDialog& dialog = openLayout();
    const auto type = [&](const QString& pattern, const QString& remark) {
        retype(named<QLineEdit>(dialog, "Path pattern"), pattern);
        waitUntil([&] { return std::ranges::count(dialog.findChildren<QLabel*>(), remark, &QLabel::text) > 0; });
    };
    type("{case}/elk_{side}", "0 of 4 paths fit.");
    CHECK_FALSE(button(dialog, "OK").isEnabled());
    type("{case}/owl_{side}", "4 of 4 paths fit.");
    CHECK(previewedCases() == "a100|v100");
    button(dialog, "OK").click();
    CHECK(window->review().state().layout.pattern == "{case}/owl_{side}");
}

TEST_CASE_METHOD(Cards, "Cases and sides: several runs get a side and a setting at once")
{
    turnTo("Views", "Precision");
    select("v100/owl_fp16");
    select("v100/owl_fp32", Qt::ControlModifier);
    trigger("Edit Runs");
    RunsDialog& dialog = *window->findChild<RunsDialog*>();
    named<QComboBox>(dialog, "Side").setCurrentText("Acme");
    named<QPlainTextEdit>(dialog, "Settings").setPlainText("global_batch");
    CHECK_FALSE(button(dialog, "OK").isEnabled());
    named<QPlainTextEdit>(dialog, "Settings").setPlainText("global_batch = 8");
    button(dialog, "OK").click();
    settle();
    const Evaluation& evaluation = *window->review().evaluation();
    REQUIRE(evaluation.study->sides.size() == 2);
    CHECK(evaluation.study->sides[1].name == "Acme");
    for (const EvaluatedRun* run : evaluation.withRole(Role::Candidate))
        CHECK(run->run->config.find(setting::GlobalBatch)->text == "8");
}
