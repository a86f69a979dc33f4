#include "widgets/report/Report.h"

#include "models/readers/exports/ExportGuard.h"
#include "models/review/Worker.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"
#include "tests/support/Scratch.h"
#include "widgets/report/ReportPages.h"

#include <QFile>
#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QTest>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// Keeps the texts that are drawn on each page.
struct TextRecorder : QPaintDevice, QPaintEngine {
    std::vector<QStringList> pages;

    TextRecorder()
        : QPaintEngine(AllFeatures)
    {
    }

    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }
    int metric(PaintDeviceMetric kind) const override
    {
        if (kind == PdmDevicePixelRatioScaled)
            return qRound(devicePixelRatioFScale());
        return kind == PdmDevicePixelRatio ? 1 : FigureUnitsPerInch;
    }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPath(const QPainterPath&) override {}
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    using QPaintEngine::drawPolygon;

    void drawTextItem(const QPointF& start, const QTextItem& item) override
    {
        CHECK(start.x() + item.width() <= BodyArea.right() + 1);
        // Of a paragraph that is cut, Qt also draws the line before, where it is clipped.
        if (!painter()->hasClipping() || start.y() > painter()->clipBoundingRect().top())
            pages.back() << item.text();
    }
};

std::vector<QStringList> pagesOf(const Document& document)
{
    TextRecorder recorder;
    QPainter painter(&recorder);
    const ReportFigures figures;
    const ReportPages pages(document, figures);
    recorder.pages.clear();
    for (int page = 0; page < pages.count(); ++page) {
        recorder.pages.emplace_back();
        pages.paint(painter, page);
    }
    return recorder.pages;
}

} // namespace

TEST_CASE("A table repeats its titles on each page, and loses no row")
{
    Table table{.columns = {{"name", "Name"}, {"size", "Size", true}}};
    for (int row = 0; row < 200; ++row)
        table.rows.push_back({{QString("row%1").arg(row)}, {"1"}});
    const auto pages = pagesOf({.blocks = {table}});
    REQUIRE(pages.size() > 3);
    qsizetype rows = 0;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        CHECK(pages[index].count("Name") == 1);
        CHECK(pages[index].back() == QString("Page %1 of %2").arg(index + 1).arg(pages.size()));
        rows += pages[index].filter("row").size();
    }
    CHECK(rows == 200);
}

TEST_CASE("Text of any length wraps inside the body, none is dropped, and none is markup")
{
    const QString name = QString("甲q").repeated(6000) + "<b>q&amp;</b>";
    const Table table{.columns = {{"name", "X"}, {"size", "Y", true}}, .rows = {{{name}, {"1,234,567"}}}};
    QStringList texts;
    for (const QStringList& page : pagesOf({.blocks = {table}}))
        texts += page;
    CHECK(texts.removeAll("1,234,567") == 1);
    CHECK(texts.filter(QRegularExpression("^(?!X$|Y$|Page |Summary$)")).join("") == name);
}

TEST_CASE("A heading stays with a short table, which stays whole, and a page reference finds its section")
{
    for (int filler = 46; filler < 58; ++filler) {
        Document document;
        document.addBullets(std::vector(filler, Cell{"filler"}));
        document.addTable(
            {.columns = {{PageColumnId, "On"}}, .rows = std::vector(3, Table::Row{{.text = "–", .run = RunId{7}}})},
            "Topic");
        document.addHeading("Section", Heading::Level::Section, RunId{7});
        const auto pages = pagesOf(document);
        const auto pageWith = [&](const QString& text) {
            return std::ranges::find_if(pages, [&](const QStringList& page) { return page.contains(text); });
        };
        const QStringList& texts = *pageWith("Topic");
        const QString number = QString::number(pages.size());
        CHECK(texts.mid(texts.indexOf("Topic"), 5) == QStringList{"Topic", "On", number, number, number});
    }
}

TEST_CASE("Text that just fills a page is followed by no blank one")
{
    for (int filler = 52; filler < 57; ++filler) {
        Document document;
        document.addParagraph({"start"});
        document.addBullets(std::vector(filler, Cell{"filler"}));
        CHECK(pagesOf(document).back().contains("filler"));
    }
}

TEST_CASE("A row stays on one page, no page is nearly blank, and the lines to sign are on the first")
{
    for (int rows = 14; rows < 42; ++rows) {
        Table table{.columns = {{"name", "Name"}, {"size", "Size", true}}};
        table.rows.assign(rows, {{"head\nmiddle\nfoot"}, {"1"}});
        INFO(rows);
        const auto pages = pagesOf({.blocks = {table, Blanks{{"Signature"}}}});
        CHECK(pages.front().contains("Signature"));
        for (const QStringList& page : pages) {
            CHECK(page.count("head") == page.count("foot"));
            CHECK(page.count("head") >= 5);
        }
    }
}

TEST_CASE("Short sections share a page, but not the summary's")
{
    Document document;
    document.addParagraph({"start"});
    for (const char* name : {"one", "two", "three"}) {
        document.addHeading(name, Heading::Level::Section);
        document.addParagraph({"words"});
    }
    const auto pages = pagesOf(document);
    REQUIRE(pages.size() == 2);
    CHECK(pages.back().count("words") == 3);
}

TEST_CASE("The first page's and a candidate's plots take a third of a page")
{
    const ReportMaterials materials = gatherReport(evaluationOf({fallingRun("base"), fallingRun("new")}), {});
    REQUIRE(materials.figures.size() == 2);
    for (const auto& [place, figure] : materials.figures) {
        const QSize inner = figure.size().shrunkBy(FigureMargins);
        CHECK(inner.height() * BodyArea.width() / inner.width() > PageSize.height() / 3);
    }
}

TEST_CASE("Fifty candidates of 5,000 steps make a report under 10 MB, saved on another thread")
{
    std::vector<Run> runs{fallingRun("base", 5000)};
    for (int index = 1; index <= 50; ++index) {
        std::map<Step, double> errors;
        for (int step = 1; step <= 5000; ++step)
            errors[step] = 0.002 * index * std::sin(1.0 * index * step * step);
        runs.push_back(fallingRun("run " + std::to_string(index), 5000, errors));
    }
    const Scratch scratch;
    QFile file(scratch.path() / "report.pdf");
    std::vector<std::size_t> left;
    const auto write = [&](std::stop_token stop) {
        const auto progress = [&](std::size_t drawn, std::size_t figures) { left.push_back(figures - drawn); };
        return saveReport(evaluationOf(runs), file.fileName(), {.stop = std::move(stop), .progress = progress});
    };
    Worker worker;
    worker.start(write, [](const std::optional<QString>& problem) { CHECK_FALSE(problem); });
    REQUIRE(QTest::qWaitFor([&] { return !worker.isBusy(); }, 600'000));
    REQUIRE(left.size() > 51);
    CHECK(left.front() == left.size() - 1);
    CHECK(left.back() == 0);
    REQUIRE(file.open(QIODevice::ReadOnly));
    const QByteArray pdf = file.readAll();
    CHECK(pdf.size() < 10'000'000);
    CHECK(pdf.count("/Type /Page\n") > 51);
    CHECK_FALSE(pdf.contains("/Subtype /Image"));
}

TEST_CASE("A report that can't be saved names the file and the cause, and harms nothing")
{
    const Scratch scratch;
    const std::filesystem::path log = scratch.write("new.log", "kept");
    Run candidate = fallingRun("new");
    candidate.sources = {{.path = log, .size = 4, .modified = std::filesystem::last_write_time(log)}};
    const EvaluationPtr evaluation = evaluationOf({fallingRun("base"), candidate});
    const QString folder = QString::fromStdString(scratch.path());

    CHECK(saveReport(evaluation, folder + "/no/a.pdf")
          == folder + "/no/a.pdf can't be written: its folder does not exist.");
    ProtectedPaths inputs;
    inputs.add({log});
    CHECK(saveReport(evaluation, folder + "/new.log").value_or("").contains("one of the inputs"));
    const std::stop_source stop;
    stop.request_stop();
    CHECK(saveReport(evaluation, folder + "/a.pdf", {.stop = stop.get_token()}).value_or("").contains("cancelled"));
    CHECK(std::filesystem::file_size(log) == 4);
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
}
