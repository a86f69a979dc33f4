#include "models/readers/formats/table/RegularRows.h"

#include "models/readers/formats/table/TableReader.h"
#include "models/sources/Limits.h"
#include "tests/models/readers/formats/table/RandomTables.h"
#include "tests/support/Readings.h"

#include <bit>

using namespace lockstep;
using namespace lockstep::test;

namespace {

using enum RegularRows::Use;

RegularRows scanned(const std::string& text, const std::vector<RegularRows::Use>& uses)
{
    MemoryStream stream(text);
    LinePiece piece;
    REQUIRE(PieceReader(stream, text.size()).next(piece));
    RegularRows rows;
    rows.scan(piece, uses, ',');
    return rows;
}

std::string repeated(const std::string& text, int count)
{
    std::string all;
    while (count-- > 0)
        all += text;
    return all;
}

} // namespace

TEST_CASE("A table read in bulk equals the table read row by row")
{
    constexpr unsigned Tables = 50;
    unsigned withRuns = 0;
    for (unsigned seed = 0; seed < Tables; ++seed) {
        INFO("seed " << seed);
        const std::string text = RandomTable(seed).text(4500);
        const auto shape = findTableShape(text.substr(0, 4000), "a.csv");
        if (!shape)
            continue;
        MemoryStream whole(text);
        MemoryStream inPieces(text, 100 + 7 * seed * seed);
        const Reading plain = readTable(whole, *shape, {.pieceBytes = text.size(), .inBulk = false});
        requireSameFacts(readTable(inPieces, *shape), plain);
        withRuns += plain.runs.empty() ? 0 : 1;
    }
    CHECK(withRuns > Tables * 3 / 4);
}

TEST_CASE("A table that grows reads as it would at once")
{
    for (unsigned seed = 200; seed < 210; ++seed) {
        INFO("seed " << seed);
        const std::string text = RandomTable(seed).text(3000);
        const auto shape = findTableShape(text.substr(0, 4000), "a.csv");
        if (!shape)
            continue;
        const auto reader = tableReader(*shape);
        for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
            end = std::min(text.find_first_of("\r\n", start + text.size() / 4), text.size() - 1) + 1;
            MemoryStream more(text.substr(start, end - start));
            MemoryStream all(text.substr(0, end));
            requireSameFacts(reader->readOn(more), readTable(all, *shape));
        }
    }
}

TEST_CASE("A number in a regular row is the nearest double")
{
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
    const auto digits = [&](std::size_t count) {
        std::string text;
        while (text.size() < count)
            text += static_cast<char>('0' + random() % 10);
        return text;
    };
    std::vector<std::string> cells;
    std::string text;
    while (cells.size() < 50'000) {
        std::string cell = (random() % 4 == 0 ? "-" : "") + digits(1 + random() % (random() % 2 == 0 ? 3 : 22));
        if (random() % 4 != 0)
            cell += '.' + digits(random() % 20);
        if (random() % 3 == 0)
            cell += std::array{"e", "E-", "e+", "e-0"}[random() % 4] + std::to_string(random() % 40);
        text += cells.emplace_back(cell) + '\n';
        // The same shape again, or nearly.
        cell.back() = cell.back() == '.' ? '5' : cell.back();
        std::swap(cell[random() % 2 == 0 ? cell.size() - 1 : cell.size() / 2], cell.back());
        if (plainNumber(cell) && cell.find_first_of("eE") == std::string::npos)
            text += cells.emplace_back(cell) + '\n';
    }
    const RegularRows rows = scanned(text, {Number});
    REQUIRE(rows.stretches().size() == 1);
    const auto numbers = rows.numbers(0, rows.stretches().front());
    REQUIRE(numbers.size() == cells.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (std::bit_cast<std::uint64_t>(numbers[index]) != std::bit_cast<std::uint64_t>(*plainNumber(cells[index])))
            FAIL(cells[index]);
    }
}

TEST_CASE("A stretch ends where a label, an empty cell or the row's form changes")
{
    const RegularRows rows = scanned(repeated("a,x,1,2\n", 9) + "a,y, \"1\" ,nan\r\n" + repeated("b,x,1,2\n", 11)
                                         + repeated("b,x,1,\n", 12) + "b,x,1,oops\n" + repeated("b,x,1,\n", 13),
                                     {Label, Unread, Number, Number});
    std::vector<std::size_t> lengths;
    for (const auto& stretch : rows.stretches())
        lengths.push_back(stretch.endRow - stretch.firstRow);
    CHECK(lengths == std::vector<std::size_t>{10, 11, 12, 13});
}

TEST_CASE("Pieces hold the lines that a line reader gives")
{
    const std::string text = "a\r\n\r\nbb\rc\n\n\r\rlong line\r\nd" + GENERATE(as<std::string>(), "", "\r", "\n");
    MemoryStream whole(text);
    MemoryStream stream(text);
    LineReader lines(whole);
    PieceReader pieces(stream, GENERATE(1, 2, 3, 7, 100));
    Position position{.line = 1};
    for (LinePiece piece; pieces.next(piece);) {
        while (!piece.text.empty()) {
            const SourceLine line = takeLine(piece.text, position);
            const auto expected = lines.next();
            REQUIRE(expected);
            CHECK(line.text == expected->text);
            CHECK(line.position == expected->position);
            CHECK(line.isEnded == expected->isEnded);
        }
    }
    CHECK(!lines.next());
}

TEST_CASE("An endless row far into a table is refused with its line")
{
    const std::string rows = "step,loss\n" + repeated("1,2\n", 3000);
    MemoryStream stream(rows + std::string(limit::RowBytes + 1, '7'), 1000);
    try {
        readTable(stream, *findTableShape(rows, "a.csv"));
        FAIL("it was read");
    } catch (const ReadError& error) {
        CHECK(error.message() == Message("limit/row").with("line", 3002).with("mib", 16));
    }
}
