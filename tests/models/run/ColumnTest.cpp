#include "models/run/Column.h"
#include "tests/support/Catch.h"

using namespace lockstep;

namespace {
constexpr std::size_t Block = Column<double>::BlockSize;

Column<double> counting(std::size_t count)
{
    Column<double> column;
    for (std::size_t i = 0; i < count; ++i)
        column.append(static_cast<double>(i));
    return column;
}
} // namespace

TEST_CASE("A snapshot shares full blocks and is not changed by later writes")
{
    auto column = counting(Block + 10);
    const auto snapshot = column;
    column.append(-1);
    column.set(Block, -2);
    CHECK(snapshot.block(0).data() == column.block(0).data());
    CHECK(snapshot.size() == Block + 10);
    CHECK(snapshot[Block] == Block);
    CHECK(column[Block] == -2);
    CHECK(column.back() == -1);
}

TEST_CASE("A column can be cut anywhere and appended to again")
{
    const std::size_t kept = GENERATE(as<std::size_t>{}, 0, 1, Block, Block + 1);
    auto column = counting(2 * Block);
    const auto snapshot = column;
    column.truncate(kept);
    column.append(-1);
    CHECK(column.size() == kept + 1);
    CHECK(column[kept] == -1);
    CHECK(snapshot.toVector() == counting(2 * Block).toVector());
}

TEST_CASE("Bounds are found across blocks")
{
    const auto column = counting(3 * Block);
    CHECK(column.lowerBound(5000) == 5000);
    CHECK(column.upperBound(5000) == 5001);
    CHECK(column.lowerBound(-1) == 0);
    CHECK(column.lowerBound(1e9) == column.size());
}

TEST_CASE("Blocks that repeat take the memory of one, until they are written to")
{
    Column<double> column;
    column.append(std::vector<double>(2 * Block, 7));
    for (std::size_t i = 0; i < 2 * Block; ++i)
        column.append(i + 1 < 2 * Block ? 7 : 8);
    CHECK(column.block(0).data() == column.block(2).data());
    CHECK(column.back() == 8);
    column.set(Block, -1);
    CHECK(column[0] == 7);
    CHECK(column[Block] == -1);
    CHECK(column[2 * Block] == 7);
}

TEST_CASE("A compacted column shares the blocks that are equal, and keeps its elements")
{
    const auto other = counting(2 * Block + 5);
    auto column = counting(2 * Block + 4);
    column.set(Block, -1);
    const std::vector<double> before = column.toVector();
    column.compactBeside(other);
    CHECK(column.toVector() == before);
    CHECK(column.sharesBlock(other, 0));
    CHECK_FALSE(column.sharesBlock(other, 1));
    CHECK_FALSE(column.sharesBlock(other, 2));
    column.set(0, -1);
    CHECK(other[0] == 0);
}
