#include "widgets/report/Export.h"

#include "models/scene/FigureText.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"
#include "tests/support/Scratch.h"
#include "widgets/export/ExportDialog.h"
#include "widgets/plot/TextStyle.h"
#include "widgets/report/FigurePreview.h"
#include "widgets/report/Figures.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFontDatabase>
#include <QLabel>
#include <QMessageBox>
#include <QSettings>
#include <QSpinBox>
#include <QTest>
#include <QThread>
#include <QXmlStreamReader>

#include <latch>

using namespace lockstep;
using namespace lockstep::test;

namespace {

EvaluationPtr failingPair(const std::string& name = "new")
{
    return evaluationOf({fallingRun("base"), fallingRun(name, 200, {{120, 0.5}})}, within({.abs = 0.01}));
}

QString pathIn(const Scratch& scratch, const char* name)
{
    return QString::fromStdString(scratch.path() / name);
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    REQUIRE(file.open(QIODevice::ReadOnly));
    return file.readAll();
}

QString textOfSvg(const Figure& figure)
{
    const Scratch scratch;
    REQUIRE_FALSE(saveFigure(figure, pathIn(scratch, "figure.svg")));
    QXmlStreamReader reader(contentOf(pathIn(scratch, "figure.svg")));
    QString text;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            text += reader.readElementText();
    }
    REQUIRE_FALSE(reader.hasError());
    return text;
}

} // namespace

TEST_CASE("A PNG has the chosen size and DPI")
{
    const Scratch scratch;
    const Figure figure = comparisonFigure(failingPair(), {}, {.size = {1000, 600}});
    REQUIRE_FALSE(saveFigure(figure, pathIn(scratch, "figure.PNG"), 192));
    const QImage image(pathIn(scratch, "figure.PNG"));
    CHECK(image.size() == QSize(2000, 1200));
    CHECK(image.dotsPerMeterX() == 7559);
}

TEST_CASE("A size that is too small for the content is enlarged")
{
    CHECK(comparisonFigure(failingPair(), {}, {.size = {100, 100}}).size().height() > 300);
}

TEST_CASE("An SVG holds the figure's words as text, whatever the names")
{
    const QString text = textOfSvg(comparisonFigure(failingPair("<b>&8x7b")));
    for (const char* words : {"<b>&8x7b against base", "FAIL", "1 of 200 points outside", "120: +0.5", "+0.01", "step",
                              "base (baseline)", "Δ loss = <b>&8x7b − base", "not logged"})
        CHECK(text.contains(words));
}

TEST_CASE("A matrix exports like any figure")
{
    std::vector<RunPtr> runs;
    for (const int ga : {8, 16, 8, 16}) {
        Run run = fallingRun("run" + std::to_string(runs.size()), 200, {{50, ga}});
        configure(run, {{"ga", ga}});
        runs.push_back(std::make_shared<const Run>(run));
    }
    const QString text = textOfSvg(matrixFigure(compareAll(runs, {}), {}));
    for (const char* words : {"GA 8", "GA 16", "2 groups", "✓", "✗"})
        CHECK(text.contains(words));
}

TEST_CASE("A PDF is vectors and text, and stays small with a million outliers")
{
    const auto evaluation =
        evaluationOf({runOf("a", seriesOver(1, 1'000'000, [](Step) { return 2; })),
                      runOf("b", seriesOver(1, 1'000'000, [](Step step) { return 4 + std::sin(step); }))});
    REQUIRE(evaluation->runs[1].comparison->outliers.size() == 1'000'000);
    const Scratch scratch;
    REQUIRE_FALSE(saveFigure(comparisonFigure(evaluation), pathIn(scratch, "figure.pdf")));
    const QByteArray pdf = contentOf(pathIn(scratch, "figure.pdf"));
    CHECK(pdf.startsWith("%PDF"));
    CHECK(pdf.contains("/ToUnicode"));
    CHECK_FALSE(pdf.contains("/Subtype /Image"));
    CHECK(pdf.size() < 400'000);
}

TEST_CASE("Chinese in a PDF is searchable as it is typed, not as the radicals that look the same")
{
    if (!QFontDatabase::hasFamily(TextStyle::ChineseFamily)) {
        WARN("The Chinese font is not installed.");
        return;
    }
    const Scratch scratch;
    REQUIRE_FALSE(saveFigure(comparisonFigure(failingPair("一号长序列")), pathIn(scratch, "figure.pdf")));
    const QByteArray pdf = contentOf(pathIn(scratch, "figure.pdf"));
    CHECK(pdf.contains("<4E00> <53F7> <957F>"));
    CHECK_FALSE(pdf.contains("<2F00>"));
}

TEST_CASE("A failed export names the file and the cause, and leaves things as they were")
{
    const Scratch scratch;
    const Figure figure = comparisonFigure(failingPair());
    const auto errorFor = [&](const char* name, int dpi = DefaultDpi) {
        const QString error = saveFigure(figure, pathIn(scratch, name), dpi).value_or(QString());
        CHECK(error.contains(name));
        return error;
    };
    scratch.write("old.png", "kept");
    scratch.write("folder.pdf/inside", "");
    CHECK(errorFor("missing/figure.png").contains("folder does not exist"));
    CHECK(errorFor("folder.pdf").contains("it is a folder"));
    CHECK(errorFor("figure.jpg").contains(".png, .pdf or .svg"));
    CHECK(errorFor("old.png", 9600).contains("pixels"));
    CHECK(contentOf(pathIn(scratch, "old.png")) == "kept");
    CHECK(QDir(pathIn(scratch, "")).entryList(QDir::Files | QDir::Hidden) == QStringList{"old.png"});
}

TEST_CASE("The dialog stays open after an error, saves, and remembers its choices")
{
    QSettings().remove("export");
    const auto maker = [evaluation = failingPair()](const FigureOptions& options) {
        return comparisonFigure(evaluation, {}, options);
    };
    const Scratch scratch;
    ExportDialog dialog(maker, "figure");
    dialog.show();
    dialog.findChild<QSpinBox*>("width")->setValue(900);
    dialog.findChild<QSpinBox*>("height")->setValue(700);
    dialog.findChild<QSpinBox*>("dpi")->setValue(96);

    dialog.saveTo(pathIn(scratch, "missing/figure.png"));
    REQUIRE(QTest::qWaitFor([&] { return dialog.findChild<QLabel*>("error")->isVisible(); }, 60'000));
    dialog.saveTo(pathIn(scratch, "figure.png"));
    REQUIRE(QTest::qWaitFor([&] { return !dialog.isVisible(); }, 60'000));
    CHECK(QImage(pathIn(scratch, "figure.png")).size() == QSize(900, 700));

    ExportDialog next(maker, "figure");
    next.copyToClipboard();
    REQUIRE(QTest::qWaitFor([&] { return next.result() == QDialog::Accepted; }, 60'000));
    CHECK(QApplication::clipboard()->image().size() == QSize(900, 700));
    QSettings().remove("export");
}

TEST_CASE("The dialog leaves out the parts that are switched off, but never the verdict or the decision")
{
    QSettings().remove("export");
    ReviewState state = stateOf({fallingRun("base"), fallingRun("new", 200, {{120, std::nan("")}})});
    state.annotate({.run = state.runs[1].id, .step = 50, .text = "pinned words"});
    state.decide(state.runs[1].id, Decision::Accept, "a known fault");
    const auto evaluation = evaluate(state);
    const ExportDialog dialog(ComparisonSubject{evaluation, evaluation}, "figure");
    const auto previewed = [preview = dialog.findChild<FigurePreview*>()] {
        REQUIRE(QTest::qWaitFor([&] { return !preview->isBusy(); }, 60'000));
        return preview->figure();
    };

    const auto finding = notesOf(*buildScene(evaluation, {})).at(0).text.left(30);
    for (const auto& [part, words] : {std::pair<QString, QString>("legend", "base (baseline)"),
                                      {"table", "at step 200"},
                                      {"findings", finding},
                                      {"annotations", "pinned words"}}) {
        CHECK(textOfSvg(previewed()).contains(words));
        dialog.findChild<QCheckBox*>(part)->click();
        CHECK_FALSE(textOfSvg(previewed()).contains(words));
    }
    const QString bare = textOfSvg(previewed());
    CHECK((bare.contains("FAIL") && bare.contains("Reviewer: Accepted") && !bare.contains("a known fault")));
    const int height = previewed().size().height();
    dialog.findChild<QComboBox*>("layout")->setCurrentText("Stacked");
    CHECK(previewed().size().height() > height);
}

TEST_CASE("The dialog makes its figure off the GUI thread, and cancelling stops that and writes nothing")
{
    const Scratch scratch;
    std::latch started(2);
    std::atomic<int> stoppedElsewhere = 0;
    const auto maker = [&, evaluation = failingPair()](const FigureOptions& options) {
        started.count_down();
        // This waits for the GUI thread, which takes no events here.
        Figure figure = comparisonFigure(evaluation, {}, options);
        stoppedElsewhere += options.stop.stop_requested() && QThread::currentThread() != qApp->thread() ? 1 : 0;
        return figure;
    };
    {
        ExportDialog dialog(maker, "figure");
        dialog.saveTo(pathIn(scratch, "figure.png"));
        started.wait();
        dialog.reject();
        CHECK_FALSE(dialog.findChild<FigurePreview*>()->isBusy());
    }
    CHECK(stoppedElsewhere == 2);
    CHECK_FALSE(QFile::exists(pathIn(scratch, "figure.png")));
}

TEST_CASE("A log axis has ticks to read by, over a fraction of a decade as over many")
{
    const auto [highest, tick] = GENERATE(table<double, QString>({{1.5, "1.2"}, {30, "20"}, {1e6, "10000"}}));
    const Run run = runOf("a", seriesOver(7, 9, [top = highest](Step step) { return step == 7 ? top : 1; }));
    CHECK(textOfSvg(comparisonFigure(evaluationOf({run}), {.logScale = true}, {.parts = {.table = false}}))
              .contains(tick));
}

TEST_CASE("Each candidate gets a file with a safe name of its own, and none is replaced unasked")
{
    QSettings().remove("export");
    const auto evaluation =
        evaluationOf({fallingRun("base"), fallingRun("../up"), fallingRun("a:b", 200, {{9, 1}}), fallingRun("A?b")});
    const Scratch scratch;
    scratch.write("case-a_b.svg", "kept");
    ExportDialog dialog(ComparisonSubject{evaluation, evaluation}, "figure");
    dialog.findChild<QComboBox*>("figures")->setCurrentIndex(1);
    dialog.saveTo(pathIn(scratch, "case.svg"));
    auto* question = dialog.findChild<QMessageBox*>();
    REQUIRE(question);
    CHECK(contentOf(pathIn(scratch, "case-a_b.svg")) == "kept");
    question->button(QMessageBox::Yes)->click();
    REQUIRE(QTest::qWaitFor([&] { return dialog.result() == QDialog::Accepted; }, 60'000));
    CHECK(QDir(pathIn(scratch, "")).entryList(QDir::Files, QDir::Name)
          == QStringList{"case-A_b-2.svg", "case-__up.svg", "case-a_b.svg"});
    CHECK(contentOf(pathIn(scratch, "case-a_b.svg")).contains("✗ FAIL"));
    CHECK_FALSE(contentOf(pathIn(scratch, "case-A_b-2.svg")).contains("✗ FAIL"));
    CHECK(contentOf(pathIn(scratch, "case-A_b-2.svg")).contains("Overall verdict: FAIL"));
    QSettings().remove("export");
}
