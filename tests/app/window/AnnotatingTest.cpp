#include "tests/app/window/Driver.h"
#include "widgets/annotations/AnnotationDialog.h"
#include "widgets/annotations/NotesDialog.h"
#include "widgets/export/ExportDialog.h"
#include "widgets/plot/PrecisionPlot.h"

#include <QApplication>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProcess>
#include <QStandardPaths>

using namespace lockstep;
using namespace lockstep::test;

namespace {

struct Annotating : Driver {
    Annotating()
    {
        writeThreeRuns();
        openFolder();
        redraw();
    }

    PrecisionPlot& plot() const { return *window->findChild<PrecisionPlot*>(); }
    QWidget* canvas() const { return &plot(); }
    const std::vector<Annotation>& annotations() const { return window->review().state().notes.annotations; }

    /// By fractions of the canvas.
    QPoint at(double x, double y) const { return QPointF(canvas()->width() * x, canvas()->height() * y).toPoint(); }

    QRect textRect(std::size_t index = 0) const
    {
        const PlacedAnnotation* placed = plot().placed(annotations().at(index).id);
        REQUIRE(placed);
        return placed->box.toRect();
    }

    void redraw() const
    {
        settle();
        QTest::qWait(10);
        QCoreApplication::processEvents();
    }

    AnnotationDialog& dialog() const
    {
        return childWhere<AnnotationDialog>(*window, "dialog", [](const QWidget* each) { return each->isVisible(); });
    }

    void write(const QString& text) const
    {
        auto& edit = named<QPlainTextEdit>(dialog(), "Text");
        edit.setPlainText(text);
        QTest::keyClick(&edit, Qt::Key_Return);
        redraw();
    }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}) const
    {
        QTest::mousePress(canvas(), Qt::LeftButton, keys, from);
        QTest::mouseMove(canvas(), (from + to) / 2);
        QTest::mouseMove(canvas(), to);
        QTest::mouseRelease(canvas(), Qt::LeftButton, keys, to);
        redraw();
    }

    void addArrowAtOutlier(const QString& text) const
    {
        select("spiky");
        trigger("Next Outlier");
        trigger("Add an Arrow");
        write(text);
    }
};

} // namespace

TEST_CASE_METHOD(Annotating, "A note is added from the plot's menu, dragged, edited and deleted, one undo each")
{
    QTest::mouseClick(canvas(), Qt::RightButton, {}, at(0.25, 0.5));
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    REQUIRE(menu);
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
    write("");
    CHECK(annotations().empty());
    write("warm-up ends");
    REQUIRE(annotations().size() == 1);
    const Annotation added = annotations().front();
    CHECK(added.pane == Annotation::Pane::Values);
    CHECK((added.step > 15 && added.step < 45));

    const QPoint target = at(0.2, 0.6);
    drag(textRect().center(), target);
    CHECK((textRect().center() - target).manhattanLength() <= 3);
    CHECK(annotations().front().step == added.step);
    CHECK_FALSE(plot().isZoomed());

    QTest::mouseDClick(canvas(), Qt::LeftButton, {}, target);
    write("decay starts");
    CHECK(annotations().front().text == "decay starts");
    QTest::keyClick(canvas(), Qt::Key_Delete);
    CHECK(annotations().empty());

    trigger("Undo");
    CHECK(annotations().at(0).text == "decay starts");
    trigger("Undo");
    trigger("Undo");
    CHECK(annotations().at(0) == added);
    trigger("Undo");
    CHECK(annotations().empty());
}

TEST_CASE_METHOD(Annotating, "An arrow goes to the chosen outlier, follows the zoom and stays inside its pane")
{
    addArrowAtOutlier("a bad batch");
    REQUIRE(annotations().size() == 1);
    CHECK(annotations().front().step == 20);
    CHECK(annotations().front().pane == Annotation::Pane::Delta);

    drag(textRect().center(), at(0.72, 0.3));
    const int before = textRect().center().x();
    plot().setVisibleRange({1, 22});
    redraw();
    CHECK(textRect().center().x() > before + 100);
    drag(textRect().center(), at(0.02, 0.5));
    CHECK(textRect().left() > canvas()->width() / 2);
    plot().setVisibleRange({30, 60});
    redraw();
    CHECK_FALSE(plot().placed(annotations().front().id));
}

TEST_CASE_METHOD(Annotating, "Escape puts a dragged annotation back")
{
    addArrowAtOutlier("here");
    const QRect before = textRect();
    QTest::mousePress(canvas(), Qt::LeftButton, {}, before.center());
    QTest::mouseMove(canvas(), at(0.9, 0.6));
    QTest::keyClick(canvas(), Qt::Key_Escape);
    QTest::mouseRelease(canvas(), Qt::LeftButton, {}, at(0.9, 0.6));
    redraw();
    CHECK(textRect() == before);
    CHECK(window->review().undoLabel() == "Add Annotation");
}

TEST_CASE_METHOD(Annotating, "A range comes from the steps in sight or from a box, and is dragged whole")
{
    plot().setVisibleRange({10, 25});
    trigger("Shade the Steps");
    write("first");
    CHECK((annotations().at(0).step == 10 && annotations().at(0).lastStep == 25));

    plot().fit();
    redraw();
    drag(textRect().center(), textRect().center() + QPoint(100, 0));
    CHECK(annotations().at(0).step > 15);
    CHECK(annotations().at(0).lastStep - annotations().at(0).step == 15);

    drag(at(0.85, 0.5), at(0.95, 0.5), Qt::ControlModifier);
    retype(named<QLineEdit>(dialog(), "Last step"), "soon");
    write("second");
    CHECK(dialog().findChild<QLabel*>("error")->isVisible());
    retype(named<QLineEdit>(dialog(), "Last step"), "58");
    write("second");
    CHECK(annotations().at(1).pane == Annotation::Pane::Delta);
    CHECK((annotations().at(1).step > 30 && annotations().at(1).lastStep == 58));
    CHECK_FALSE(plot().isZoomed());
}

TEST_CASE_METHOD(Annotating, "The title, the caption and the annotations are in the exported PDF as typed")
{
    addArrowAtOutlier("<b>bad</b> &amp; batch");
    trigger("Title, Caption");
    auto& notes = *window->findChild<NotesDialog*>();
    CHECK(named<QListWidget>(notes, "Annotations").item(0)->text().endsWith("<b>bad</b> &amp; batch"));
    retype(named<QLineEdit>(notes, "Title"), "Second attempt");
    QTest::keyClicks(&named<QPlainTextEdit>(notes, "Caption"), "Measured on eight cards.");
    notes.close();
    redraw();
    CHECK(window->review().state().notes.figures.at("comparison").title == "Second attempt");
    CHECK(window->review().state().notes.title.empty());

    trigger("Export Figure");
    window->findChild<ExportDialog*>()->saveTo(path("figure.pdf"));
    waitUntil([this] { return QFile::exists(path("figure.pdf")); });
    if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
        WARN("pdftotext is not installed.");
        return;
    }
    QProcess reader;
    reader.start("pdftotext", {path("figure.pdf"), "-"});
    REQUIRE(reader.waitForFinished(60'000));
    const QString text = QString::fromUtf8(reader.readAllStandardOutput());
    for (const char* words : {"<b>bad</b> &amp; batch", "Second attempt", "Measured on eight cards."})
        CHECK(text.contains(words));
}
