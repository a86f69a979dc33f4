#include "models/readers/formats/text/DialectCatalog.h"
#include "models/text/MessageText.h"
#include "tests/models/readers/formats/text/Texts.h"
#include "tests/support/Scratch.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace lockstep;
using namespace lockstep::test;

namespace {

Numbers numbersOf(const QJsonValue& array)
{
    Numbers numbers;
    for (const auto& entry : array.toArray())
        numbers.push_back(entry.toDouble());
    return numbers;
}

void checkSample(const Dialect& dialect, const QJsonObject& sample)
{
    static const std::map<QString, MemoryKind> kinds{
        {"allocated", MemoryKind::Allocated}, {"reserved", MemoryKind::Reserved}, {"device", MemoryKind::Device}};
    const Run run = readLog((sample["lines"].toVariant().toStringList().join('\n') + '\n').toStdString());
    CHECK(run.format == dialect.name);
    // The steps of a sample with no loss are those of its rate, if it lists any.
    const bool isOfRate = !run.series(metric::Loss) && !sample["steps"].toArray().isEmpty();
    CHECK(stepsOf(run, isOfRate ? metric::SamplesPerS : metric::Loss) == numbersOf(sample["steps"]));
    CHECK_FALSE(findingOf(run.findings, "guess"));
    for (const QString& name : sample["values"].toObject().keys()) {
        INFO(name.toStdString());
        CHECK_THAT(valuesOf(run, name.toStdString()),
                   Catch::Matchers::Approx(numbersOf(sample["values"][name])).epsilon(1e-12));
    }
    for (const QString& key : sample["config"].toObject().keys())
        CHECK(settingOf(run.config, key.toStdString()) == sample["config"][key].toString().toStdString());
    for (const QString& kind : sample["memory"].toObject().keys()) {
        REQUIRE(run.peakMemoryMib.contains(kinds.at(kind)));
        CHECK(run.peakMemoryMib.at(kinds.at(kind)) == Approx(sample["memory"][kind].toDouble()));
    }
    if (sample.contains("plannedLastStep"))
        CHECK(run.plannedLastStep.value_or(-1) == sample["plannedLastStep"].toDouble());
}

QString refusalOf(const std::string& json)
{
    try {
        parseDialect(json, "mine.json");
    } catch (const ReadError& error) {
        return sentence(error.message());
    }
    return {};
}

} // namespace

TEST_CASE("every built-in dialect is detected in its own samples and reads them as they state")
{
    REQUIRE(builtInDialects().dialects.size() > 20);
    for (const Dialect& dialect : builtInDialects().dialects) {
        QFile file(QString::fromStdString(":/dialects/" + dialect.name + ".json"));
        REQUIRE(file.open(QIODevice::ReadOnly));
        const QJsonArray samples = QJsonDocument::fromJson(file.readAll()).object().value("samples").toArray();
        DYNAMIC_SECTION(dialect.name)
        {
            CHECK_FALSE(samples.isEmpty());
            for (const auto& sample : samples)
                checkSample(dialect, sample.toObject());
        }
    }
}

TEST_CASE("a malformed dialect is refused by the name of the field")
{
    const auto [json, expected] = GENERATE(table<std::string, QString>({
        {"{\n\"format\": 1,\n}", "line 3"},
        {R"({"format": 2})", "“format”: 1"},
        {R"({"format": 1, "name": "x", "line": []})", "“line”"},
        {R"({"format": 1, "name": "x", "lines": [{"has": "k"}]})", "“lines[0].has”"},
        {R"({"format": 1, "name": "x", "lines": [{"pattern": "(?P<loss>"}]})", "“lines[0].pattern”"},
        {R"({"format": 1, "name": "x", "averaging": "mean"})", "interval-mean"},
        {R"({"format": 1, "name": "x", "fields": {"t": {"is": "step_time_ms", "unit": "ticks"}}})", "“fields.t.unit”"},
    }));
    INFO(refusalOf(json).toStdString());
    CHECK(refusalOf(json).contains(expected));
    CHECK(refusalOf(json).contains("mine.json"));
}

TEST_CASE("a dialect can be named by its file, and an unknown one is refused")
{
    const Scratch scratch;
    const auto file = scratch.write("odd.json", R"json({"format": 1, "name": "odd",
        "lines": [{"pattern": "^<(?P<step>\\d+)> (?P<loss>\\S+)"}]})json");
    const Run run = readLog("<1> 3.5\n<2> 3.25\n", {.dialect = toUtf8(file)});
    CHECK(run.format == "odd");
    CHECK(valuesOf(run) == Numbers{3.5, 3.25});
    CHECK_THROWS_AS(readLog("x\n", {.dialect = "no-such-dialect"}), ReadError);
    CHECK(hasFinding(readLog("step 1 loss 2.5\n", {.dialect = "megatron"}), "dialect/no-match"));
}

TEST_CASE("no built-in dialect has a pattern that every line of every log must be tried on")
{
    for (const Dialect& dialect : builtInDialects().dialects) {
        INFO(dialect.name);
        CHECK(std::ranges::none_of(dialect.lines,
                                   [](const LineRule& rule) { return rule.pattern && rule.text.empty(); }));
    }
}
