#include "models/readers/files/FormatReader.h"

#include "models/readers/follow/Follower.h"
#include "models/readers/records/RecordCollector.h"
#include "tests/models/readers/formats/Inputs.h"
#include "tests/support/Loading.h"
#include "tests/support/Places.h"

#include <QFile>
#include <QtEndian>

using namespace lockstep;
using namespace lockstep::test;

namespace {

// The example of CONTRIBUTING.md.
Match probeNpy(OpenFile& file)
{
    const std::string_view head = file.head(128);
    if (!head.starts_with("\x93NUMPY\x01") || head.find("'<f4'") == std::string_view::npos
        || head.find(",)") == std::string_view::npos)
        return {};
    const std::size_t start = 10 + qFromLittleEndian<std::uint16_t>(head.data() + 8);
    const auto read = [start](ByteStream& stream) {
        const std::string bytes = readAll(stream, 1 << 28);
        RecordCollector records("npy");
        const FieldId loss = records.field("loss");
        for (std::size_t at = start; at + 4 <= bytes.size(); at += 4) {
            records.addNumber(loss, qFromLittleEndian<float>(bytes.data() + at));
            records.endRecord({.offset = at});
        }
        return contentsOf(records.finish());
    };
    return {Score::Certain, read};
}

std::string sourceText(const QString& path)
{
    QFile file(sourceFolder + ('/' + path));
    REQUIRE(file.open(QIODevice::ReadOnly));
    return file.readAll().simplified().toStdString();
}

std::string manyLines(const std::string& line, int count)
{
    std::string text;
    for (int index = 0; index < count; ++index)
        text += line;
    return text;
}

const std::string PrintedResult = "============ Serving Benchmark Result ============\n"
                                  "Successful requests:                     10\n"
                                  "Output token throughput (tok/s):         250.5\n"
                                  "==================================================\n";

} // namespace

TEST_CASE("the format that CONTRIBUTING adds is read once it is listed")
{
    const std::string own = sourceText("tests/models/readers/files/FormatReaderTest.cpp");
    const std::size_t start = own.find("Match probeNpy");
    const std::string example = own.substr(start, own.find(" std::string sourceText") - start);
    CHECK(sourceText("CONTRIBUTING.md").find(example) != std::string::npos);

    std::string bytes("\x93NUMPY\x01\0\x76\0{'descr': '<f4', 'fortran_order': False, 'shape': (3,), }", 67);
    bytes.resize(127, ' ');
    bytes += std::string("\n\0\0\x40\x40\0\0\x20\x40\0\0\0\x40", 13);
    CHECK(FormatReader(inputOf("loss.npy", bytes)).read().skip.is(Skip::Binary));

    std::vector<Format> formats{{.probe = probeNpy, .input = Format::Input::Bytes}};
    std::ranges::copy(allFormats(), std::back_inserter(formats));
    const Points points = pointsOf(*FormatReader(inputOf("loss.npy", bytes), formats).read().runs().at(0));
    REQUIRE(points.size() == 3);
    CHECK(points[0].second == 3);
    CHECK(points[2].second == 2);
}

TEST_CASE("a block far into a log is found in the one pass, and its cut line is told")
{
    const std::string whole =
        manyLines("warming the cache up\n", 5000) + PrintedResult.substr(0, PrintedResult.find("\n=") + 1);
    const std::string text = whole + "Total input tokens: 12";
    OpenFile file = inputOf("bench.log", text, GENERATE(37, 1 << 20));
    file.source.pastedText.reset(); // so that it can't be opened again
    const auto results = itemsOf<Serving>(FormatReader(file).read().items);
    REQUIRE(results.size() == 1);
    CHECK(results[0]->outputTokensPerS == 250.5);
    CHECK(results[0]->findings.back().position == Position{whole.size(), 5004});
}

TEST_CASE("a followed log that goes on to print a serving result gives it")
{
    const Scratch folder;
    Follower follower({folder.write("bench.log", manyLines("warming the cache up\n", 5000))}, {});
    follower.poll();
    CHECK(follower.result().items.empty());
    folder.append("bench.log", PrintedResult);
    follower.poll();
    CHECK(itemsOf<Serving>(follower.result().items).size() == 1);
}

TEST_CASE("a dialect is offered for logs, wrapped or not, and not for tables")
{
    const auto isTable = [](const std::string& name, const std::string& text) {
        return needsNoDialect(inputOf(name, text).source);
    };
    CHECK(isTable("a.csv", "step,loss\n1,2.5\n2,2.4\n"));
    CHECK(isTable("a.log", "{\"step\": 1, \"loss\": 2.5}\n{\"step\": 2, \"loss\": 2.4}\n"));
    CHECK_FALSE(isTable("a.log", "{\"log\": \"step 1 loss 2.5\"}\n{\"log\": \"step 2 loss 2.4\"}\n"));
    CHECK_FALSE(isTable("a.log", "step 1 loss 2.5\nstep 2 loss 2.4\n"));
}
