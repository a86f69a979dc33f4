#include "models/sources/ByteScan.h"
#include "tests/support/Catch.h"

using namespace lockstep;

TEST_CASE("A byte is counted in a text of any length")
{
    const std::size_t lines = GENERATE(as<std::size_t>{}, 0, 1, 127, 128, 129, 1000);
    CHECK(countByte(std::string(lines, '\n'), '\n') == lines);
    CHECK(countByte("ab" + std::string(lines, '\n') + std::string(200, 'c') + '\n', '\n') == lines + 1);
}
