#include "models/readers/json/JsonValue.h"
#include "tests/support/Catch.h"

#include <QByteArray>

using namespace lockstep;

namespace {
/// Such as `{a:1,b:[x]}`.
std::string inBrief(const JsonValue& value)
{
    if (!value.isObject() && !value.isArray())
        return value.isNumber() ? QByteArray::number(value.number).toStdString() : value.text;
    std::string items;
    for (const JsonValue& item : value.items)
        items.append(items.empty() ? "" : ",").append(value.isObject() ? item.key + ':' : "").append(inBrief(item));
    return value.isObject() ? '{' + items + '}' : '[' + items + ']';
}
} // namespace

TEST_CASE("JSON as programs really write it is read whole")
{
    const auto [text, brief] = GENERATE(table<std::string, std::string>({
        {R"({"a": NaN, "b": -Infinity, "c": [], "d": {}, "e": true})", "{a:nan,b:-inf,c:[],d:{},e:true}"},
        {R"({"a": [1, 2, ], })", "{a:[1,2]}"},
        {"{\"a\tb\": \"c\td\"}\x1A", "{a\tb:c\td}"},
        {R"({"\u00e9\"" : "\ud83d\ude00\\", "": 1})", "{é\":😀\\,:1}"},
        {R"("text")", "text"},
        {"12 ", "12"},
    }));
    INFO(text);
    JsonParser parser(text);
    CHECK(inBrief(parser.next()) == brief);
    CHECK_FALSE(parser.error());
    CHECK(parser.rest().empty());
}

TEST_CASE("What stands before a fault in JSON is kept, and the fault has its line")
{
    const auto [text, brief, line, isCutOff] = GENERATE(table<std::string, std::string, unsigned, bool>({
        {"[1,\n2", "[1]", 2, true},
        {"[1,\n2\n", "[1,2]", 3, true},
        {"[[1, 2]", "[[1,2]]", 1, true},
        {R"({"a": 1, "b": {"c": [)", "{a:1}", 1, true},
        {R"({"a": "x", "b": "y)", "{a:x}", 1, true},
        {"{\"a\": 1,\n\"b\": \"y\n}", "{a:1}", 2, false},
        {"{\"a\": 1,\n\"b\": 2.5{\"a\": 2}}", "{a:1}", 2, false},
        {"{\"a\": 1\n\n\"b\": 2}", "{a:1}", 3, false},
        {"{\"a\": 1,\n\n b: 2}", "{a:1}", 3, false},
        {R"({"a": "x": 2, "b": 3})", "{a:x}", 1, false},
        {"[1,\n2 }", "[1,2]", 2, false},
        {"[1,, 2]", "[1]", 1, false},
        {"] ", "", 1, false},
        {"word {}", "", 1, false},
        {"", "", 1, true},
    }));
    INFO(text);
    JsonParser parser(text);
    CHECK(inBrief(parser.next()) == brief);
    REQUIRE(parser.error());
    CHECK(parser.error()->position.line == line);
    CHECK(parser.error()->isCutOff == isCutOff);
}

TEST_CASE("JSON values follow each other, and other text may follow them")
{
    JsonParser parser("{\"a\": 1}\n[\n 2]\n{\"b\": 3} it's \"done", {.offset = 100, .line = 7});
    CHECK(inBrief(parser.next()) == "{a:1}");
    const Position second = parser.next().items.at(0).position;
    CHECK(second.line == 9);
    CHECK(second.offset == 111);
    CHECK(inBrief(parser.next()) == "{b:3}");
    CHECK_FALSE(parser.error());
    CHECK(parser.rest() == "it's \"done");
}
