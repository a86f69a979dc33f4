#include "widgets/report/Report.h"

#include "models/readers/exports/ExportGuard.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"
#include "tests/support/Scratch.h"
#include "widgets/report/ReportPages.h"

#include <QFile>
#include <QFontMetricsF>

#include <future>

using namespace lockstep;
using namespace lockstep::test;

namespace {

QStringList textsOf(const report::Page& page)
{
    QStringList texts;
    for (const report::Page::Text& text : page.texts)
        texts << text.text;
    return texts;
}

Report recorded(const std::vector<Run>& runs)
{
    Report report(evaluationOf(runs));
    report.recordAll();
    return report;
}

} // namespace

TEST_CASE("A table repeats its titles on each page, and loses no row")
{
    report::Table table{.columns = {{"Name"}, {"Size", true}}};
    for (int row = 0; row < 200; ++row)
        table.rows.push_back({{QString("row %1").arg(row)}, {"1"}});
    const auto pages = report::pagesOf({.blocks = {table}}, {});
    REQUIRE(pages.size() > 3);
    qsizetype rows = 0;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const QStringList texts = textsOf(pages[index]);
        CHECK(texts.front() == "Name");
        CHECK(texts.back() == QString("Page %1 of %2").arg(index + 1).arg(pages.size()));
        rows += texts.filter("row ").size();
    }
    CHECK(rows == 200);
}

TEST_CASE("No row of a table is left alone on a page")
{
    using Rows = std::vector<std::vector<report::Cell>>;
    for (int filler = 40; filler < 58; ++filler) {
        report::Document document;
        document.addTable({.columns = {{}}, .rows = Rows(filler, {report::Cell{"filler"}})});
        document.addTable({.columns = {{"Name"}}, .rows = Rows(4, {report::Cell{"row"}})});
        for (const report::Page& page : report::pagesOf(document, {}))
            CHECK(textsOf(page).count("row") != 1);
    }
}

TEST_CASE("Text of any length wraps inside the body, and none is dropped")
{
    const QString name = QString("甲q").repeated(6000);
    const report::Table table{.columns = {{"Name"}, {"Size", true}}, .rows = {{{name}, {"1,234,567"}}}};
    QString found;
    for (const report::Page& page : report::pagesOf({.blocks = {table}}, {})) {
        for (const report::Page::Text& text : page.texts) {
            if (!text.text.contains(u'q') && !text.text.contains(u'甲'))
                continue;
            found += text.text;
            CHECK(report::BodyArea.contains(text.rect));
            CHECK(QFontMetricsF(text.font).horizontalAdvance(text.text) <= text.rect.width() + 1);
        }
    }
    CHECK(found == name);
}

TEST_CASE("A heading stays with what follows it, and a page reference finds its section")
{
    using Level = report::Heading::Level;
    for (int filler = 48; filler < 58; ++filler) {
        report::Document document;
        document.addTable({.columns = {{}}, .rows = std::vector(filler, std::vector<report::Cell>{{"filler"}})});
        document.addTopic("Topic");
        document.addTable({.columns = {{"Page"}}, .rows = {{{.pageOf = RunId{7}}}}});
        document.blocks.emplace_back(report::Heading{"Section", Level::Section, RunId{7}});
        const auto pages = report::pagesOf(document, {});
        const QStringList texts = textsOf(pages[pages.size() - 2]);
        CHECK(texts.mid(texts.indexOf("Topic"), 3) == QStringList{"Topic", "Page", QString::number(pages.size())});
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
    Report report(evaluationOf(runs));
    report.recordNext();
    CHECK(report.recordedCount() == 1);
    CHECK(report.figureCount() == 50);
    report.recordAll();

    const Scratch scratch;
    QFile file(scratch.path() / "report.pdf");
    REQUIRE_FALSE(std::async(std::launch::async, [&] { return report.save(file.fileName()); }).get());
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
    const Report report = recorded({fallingRun("base"), candidate});
    const QString folder = QString::fromStdString(scratch.path());

    CHECK(report.save(folder + "/no/a.pdf") == folder + "/no/a.pdf can't be written: its folder does not exist.");
    ProtectedPaths inputs;
    inputs.add({log});
    CHECK(report.save(folder + "/new.log").value_or("").contains("one of the inputs"));
    const std::stop_source stop;
    stop.request_stop();
    CHECK(report.save(folder + "/a.pdf", stop.get_token()).value_or("").contains("cancelled"));
    CHECK(std::filesystem::file_size(log) == 4);
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
}
