#include "tests/app/window/Reviewer.h"
#include "tests/support/ServingResults.h"

#include <QAbstractSpinBox>

using namespace lockstep;
using namespace lockstep::test;

namespace {

bool isPartOfAControl(const QWidget& widget)
{
    const QWidget* parent = widget.parentWidget();
    return qobject_cast<const QComboBox*>(parent) || qobject_cast<const QAbstractSpinBox*>(parent);
}

bool hasName(const QWidget& widget)
{
    const auto* asButton = qobject_cast<const QAbstractButton*>(&widget);
    const auto namesIt = [&](const QLabel* label) { return label->buddy() == &widget; };
    return !widget.accessibleName().isEmpty() || (asButton && !asButton->text().isEmpty())
           || std::ranges::any_of(widget.window()->findChildren<QLabel*>(), namesIt);
}

/// Of the controls in sight that Tab reaches.
QStringList unnamedControls(const QWidget& parent)
{
    QStringList unnamed;
    for (const QWidget* widget : parent.findChildren<QWidget*>()) {
        const bool isReached = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0;
        if (isReached && !isPartOfAControl(*widget) && !hasName(*widget))
            unnamed << QString("%1 in %2")
                           .arg(widget->metaObject()->className(), widget->parentWidget()->metaObject()->className());
    }
    return unnamed;
}

} // namespace

TEST_CASE_METHOD(Reviewer, "Every control on every tab has a name for screen readers")
{
    CHECK(unnamedControls(*window).join(", ") == "");
    openSubmission();
    scratch.write("serve/speed.json", vllmResult(2000));
    scratch.write("serve/answers.jsonl", "{\"id\": \"a\", \"text\": \"x\"}\n{\"id\": \"a\", \"text\": \"y\"}\n");
    drop(path("serve"), AsMoreRuns);
    for (const char* view :
         {"Outputs", "Serving", "Performance", "Summary", "Groups", "Config", "Checklist", "Precision"}) {
        turnTo("Views", view);
        INFO(view);
        CHECK(unnamedControls(*window).join(", ") == "");
    }
    for (const char* detail : {"Checks", "Outliers", "Log"}) {
        turnTo("Details", detail);
        INFO(detail);
        CHECK(unnamedControls(*window).join(", ") == "");
    }
}

TEST_CASE_METHOD(Reviewer, "Every control in a dialog has a name for screen readers")
{
    writeThreeRuns();
    openFolder();
    turnTo("Views", "Curves");
    select("spiky");
    const char* command = GENERATE("Edit Rule", "Warm-up Steps", "Export Figure", "Export Report", "Title, Caption",
                                   "Add a Note", "Decide with a Comment", "Read Differently", "Skipped Files");
    INFO(command);
    trigger(command);
    CHECK(unnamedControls(shown<QDialog>()).join(", ") == "");
}

TEST_CASE_METHOD(Driver, "Tab goes round the window in reading order")
{
    writeThreeRuns();
    openFolder();
    turnTo("Views", "Curves");
    table().setFocus();
    QStringList visited;
    do {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        visited << QApplication::focusWidget()->accessibleName();
    } while (!table().hasFocus() && visited.size() < 100);

    const QStringList landmarks{"Details", "Open", "Metric", "Last step", "Views", "Smoothing", "Filter runs", "Runs"};
    visited.removeIf([&](const QString& name) { return !landmarks.contains(name); });
    CHECK(visited.join('|') == landmarks.join('|'));
}
