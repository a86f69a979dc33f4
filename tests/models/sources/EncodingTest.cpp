#include "models/sources/Encoding.h"

#include "models/sources/LineReader.h"
#include "models/sources/Streams.h"
#include "tests/support/Catch.h"

#include <QStringEncoder>

#include <random>

using namespace lockstep;
using namespace std::string_literals;

namespace {

std::string decoded(const std::string& bytes, std::size_t largestRead = std::string::npos)
{
    return readAll(*decodeText(std::make_shared<MemoryStream>(bytes, largestRead)), 1 << 24);
}

std::string encoded(const std::string& utf8, const char* encoding, bool withMark = false)
{
    QStringEncoder encoder(encoding, withMark ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
    return QByteArray(encoder(QString::fromStdString(utf8))).toStdString();
}

std::string repeated(const char* text, int times)
{
    return QByteArray(text).repeated(times).toStdString();
}

std::vector<std::tuple<std::string, std::uint64_t, std::uint32_t>> linesOf(const std::string& text,
                                                                           std::size_t largestRead)
{
    MemoryStream stream(text, largestRead);
    LineReader reader(stream);
    std::vector<std::tuple<std::string, std::uint64_t, std::uint32_t>> lines;
    while (const auto line = reader.next())
        lines.emplace_back(line->text, line->position.offset, line->position.line);
    return lines;
}

} // namespace

TEST_CASE("Every encoding gives the same text")
{
    const std::string text = "step 1 loss 2.5\r\n第 2 步 训练损失：2.25\nstep 3 loss 2\n";
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
        for (const bool withMark : {false, true}) {
            INFO(encoding << withMark);
            CHECK(looksLikeText(encoded(text, encoding, withMark)));
            CHECK(decoded(encoded(text, encoding, withMark)) == text);
        }
    }
    CHECK(decoded(encoded(text, "UTF-32LE", true)) == text);
    CHECK(decoded("\xCB\xF0\xCA\xA7=2.5\n") == "损失=2.5\n");
}

TEST_CASE("The encoding is that of the first text that is not ASCII, however late or short")
{
    const std::string chatter = repeated("the training of the model is in the first of its steps\n", 3000);
    for (const std::string& text : {"step,损失,learning rate\n" + chatter, chatter + "训练完成 ✅ 2.5 訓練損失 3\n",
                                    chatter + repeated("第 2 步 训练损失：2.25 学习率 0.1\n", 5000)}) {
        CHECK((decoded(text) == text));
        CHECK((decoded(encoded(text, "GB18030")) == text));
    }
    CHECK(decoded("step;dur\xE9\x65;\xB0\n1\xA0"s + "000;2,5;3\n")
          == "step;durée;°\n1\u00A0"
             "000;2,5;3\n");
}

TEST_CASE("A stray byte in UTF-8 costs no word and no digit")
{
    const std::string lines = repeated("训练损失：2.5 步数：17\n", 4000);
    for (const std::string stray : {"\xFF", "\xE2\x96", "\xCB\xF0\xCA\xA7"}) {
        for (const std::string& before : {""s, lines}) {
            const std::string text =
                decoded(std::string(before).append("loss ").append(stray).append("3.25\n").append(lines));
            CHECK((text.starts_with(before + "loss ") && text.ends_with("3.25\n" + lines)));
        }
        CHECK(decoded("loss " + stray + "3.25\n").ends_with("3.25\n"));
        const std::string farApart =
            std::string("loss ").append(stray).append("3.25\n").append(repeated("waiting\n", 10'000)).append(lines);
        CHECK(decoded(farApart).ends_with(lines));
    }
}

TEST_CASE("A long run of Chinese is not cut within a character, and joined files lose their marks")
{
    const std::string text = "é" + repeated("训练完成", 15'000);
    CHECK((decoded(text) == text));
    CHECK((decoded(encoded(text, "GB18030"), 999) == text));
    CHECK(decoded("\uFEFFloss 1\n\uFEFFloss 2\n") == "loss 1\nloss 2\n");
}

TEST_CASE("NUL padding goes without joining two numbers")
{
    CHECK(decoded("\0\0loss 1.2\0\0\0"s + "34\n\0\0next 5\0\0"s) == "loss 1.2 34\nnext 5");
    CHECK(decoded("step\0 1 loss 2.5\n"s) == "step  1 loss 2.5\n");
    CHECK(decoded(std::string(2000, 0) + "loss 2.5\n") == "loss 2.5\n");
    CHECK(looksLikeText("loss 1\n" + std::string(4000, 0)));
}

TEST_CASE("Random bytes and zeros are not text")
{
    std::mt19937 random(5);
    std::string bytes(2000, 0);
    CHECK_FALSE(looksLikeText(bytes));
    std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
    CHECK_FALSE(looksLikeText(bytes));
}

TEST_CASE("Decoding and line splitting do not depend on the size of reads")
{
    const std::vector<std::string> pieces{"loss 2.5", " ",        "\n",    "\r\n",     "\r",
                                          "损失",     "\xCB\xF0", "\0\0"s, "\xE2\x96", "😀"};
    std::mt19937 random(11);
    for (int trial = 0; trial < 100; ++trial) {
        std::string bytes;
        for (int count = 0; count < (trial < 5 ? 3000 : 60); ++count)
            bytes += pieces[random() % pieces.size()];
        const std::size_t largestRead = 1 + random() % 17;
        const std::string whole = decoded(bytes);
        CHECK(decoded(bytes, largestRead) == whole);
        CHECK(decoded(encoded(whole, "UTF-16LE", true), largestRead) == whole);
        CHECK(linesOf(whole, largestRead) == linesOf(whole, std::string::npos));
    }
}

TEST_CASE("A bare CR ends a line but only LF counts one")
{
    CHECK(linesOf("a\r\nb\rc\nd", 2) == decltype(linesOf("", 1)){{"a", 0, 1}, {"b", 3, 2}, {"c", 5, 2}, {"d", 7, 3}});
}
