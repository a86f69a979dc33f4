#include "models/readers/formats/outputs/PythonValue.h"
#include "tests/support/Catch.h"

using namespace lockstep;

namespace {
std::string valueOf(std::string_view literal)
{
    return takePythonString(literal).value_or("none");
}
} // namespace

TEST_CASE("Python's string literals are read with either quote and every escape")
{
    CHECK(valueOf(R"('a "b" \'c\'', x)") == "a \"b\" 'c'");
    CHECK(valueOf(R"("it's\n\t\\n")") == "it's\n\t\\n");
    CHECK(valueOf(R"('\xe9\u4f60\U0001f600\101\0')") == std::string("é你😀A") + '\0');
    CHECK(valueOf(R"('\ud83d\ude00')") == "😀");
    CHECK(valueOf(R"('\ud83d')") != valueOf(R"('\ud83e')"));
    CHECK(valueOf(R"('\d')") == "\\d");
    CHECK(valueOf("''").empty());
    for (const char* bad : {"", "'open", "'a\\", "'a\nb'", R"('\x4')", R"('\U00110000')", R"('\u-123')", "bare"})
        CHECK(valueOf(bad) == "none");
}

TEST_CASE("What Python prints becomes a value, and the rest of the line is left")
{
    std::string_view text = "R(a=[{5: np.float32(-0.5)}], b=(None, True), c=<Mode.X: 2>, d=tensor([1., ...], x='y')) z";
    const auto value = takePythonValue(text);
    REQUIRE(value);
    CHECK((*value)["a"].items.at(0)["5"].number == -0.5);
    CHECK((*value)["b"].items.at(1).text == "true");
    CHECK((*value)["c"].text == "<Mode.X: 2>");
    CHECK((*value)["d"].items.size() == 2);
    CHECK(text.ends_with('z'));
    for (std::string_view bad : {"[1, 2", "{'a': }x", "[)", "R(a='"}) {
        INFO(bad);
        CHECK_FALSE(takePythonValue(bad));
    }
    const std::string deep(5000, '[');
    text = deep;
    CHECK(!takePythonValue(text));
}
