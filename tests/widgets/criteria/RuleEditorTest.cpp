#include "widgets/criteria/RuleEditor.h"

#include "models/review/RuleFile.h"
#include "tests/support/Catch.h"
#include "tests/support/Scratch.h"
#include "tests/support/Widgets.h"

#include <QListWidget>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("Looking through a rule in the editor changes nothing")
{
    for (const Rule& rule : availableRules()) {
        RuleEditor editor(rule);
        auto& checks = named<QListWidget>(editor, "Checks");
        for (int row = 0; row < checks.count(); ++row)
            checks.setCurrentRow(row);
        CHECK(editor.rule() == rule);
        CHECK(button(editor, "Use This Rule").isEnabled());
    }
}

TEST_CASE("An edited rule is saved and loaded, and does not keep the name of the one that ships")
{
    const Scratch scratch;
    const QString path = QString::fromStdString(scratch.path() / "mine.json");
    RuleEditor editor(Rule::standard());
    button(editor, "Add a Check").click();
    retype(named<QLineEdit>(editor, "Metric"), "grad_norm");
    retype(named<QLineEdit>(editor, "Relative tolerance"), "10%");
    retype(named<QLineEdit>(editor, "First step"), "5");
    editor.save(path);

    RuleEditor other(Rule{.name = "other"});
    other.load(path);
    const Rule loaded = other.rule();
    CHECK(loaded.name == "default-edited");
    REQUIRE(loaded.checks.size() == 2);
    CHECK(loaded.checks[0] == Rule::standard().checks[0]);
    CHECK(loaded.checks[1].metric == "grad_norm");
    CHECK(loaded.checks[1].tolerance.rel == 0.1);
    CHECK(loaded.checks[1].window.first == 5);
}

TEST_CASE("A problem in the editor or in a file names its field")
{
    RuleEditor editor(Rule::standard());
    const auto* problem = editor.findChild<QLabel*>("problem");

    retype(named<QLineEdit>(editor, "Least forgiven"), "1.5");
    CHECK(problem->text().startsWith("Least forgiven"));
    CHECK_FALSE(button(editor, "Use This Rule").isEnabled());
    retype(named<QLineEdit>(editor, "Least forgiven"), "");
    CHECK(button(editor, "Use This Rule").isEnabled());

    const Scratch scratch;
    editor.load(QString::fromStdString(
        scratch.write("bad.json", R"({"name": "bad", "checks": [{"statistic": "every-step", "rel": "lots"}]})")));
    CHECK(problem->text().contains("rel"));
    CHECK(editor.rule().checks == Rule::standard().checks);
}
