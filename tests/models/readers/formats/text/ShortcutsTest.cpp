#include "models/readers/formats/text/ChunkScanner.h"
#include "models/readers/formats/text/FixedTemplate.h"
#include "tests/models/readers/formats/text/MadeUpLogs.h"

#include <bit>

using namespace lockstep;
using namespace lockstep::test;

namespace {

std::string withOtherDigits(std::string line, std::mt19937& random)
{
    const unsigned oneIn = 1 + random() % 6;
    const unsigned kinds = random() % 2 == 0 ? 2 : 10;
    for (char& c : line) {
        if (c >= '0' && c <= '9' && random() % oneIn == 0)
            c = static_cast<char>('0' + random() % kinds);
    }
    return line;
}

} // namespace

TEST_CASE("a line that fits a fixed template has the very numbers that the plain lexer finds")
{
    const std::vector<std::string> numbers{"7",
                                           "12",
                                           "-3",
                                           "+0",
                                           "0.5",
                                           ".25",
                                           "-1.25e-07",
                                           "1.E+05",
                                           "3e2",
                                           "9.1E+25",
                                           "1.234567E+01",
                                           "12345678",
                                           "1234567890123",
                                           "1234567890123456789",
                                           "0.12345678",
                                           "0.123456789012",
                                           "12345678.1234567",
                                           "1,234",
                                           "0,500",
                                           "1.5k",
                                           "nan",
                                           "-inf",
                                           "1.#INF",
                                           "12:34",
                                           "1:02:03",
                                           "12/31",
                                           "2031-04-17 10:00:05",
                                           "2031-04-17T23:59:59.123456",
                                           "2031/04/17 1:00:05,123",
                                           "20310417 10:00:05",
                                           "04/17 10:00:05.1234567891",
                                           "1.2.3",
                                           "10:00:05",
                                           "1e-400"};
    const std::vector<std::string> between{" ", " | loss: ", "=",     "/",   ",", ", ",    "-",
                                           "[", "] ",        " step", "ms ", ":", " top1 "};
    std::mt19937 random(1);
    std::size_t fitted = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string line = round % 2 == 0 ? "" : "iteration ";
        for (unsigned count = 1 + random() % 4; count > 0; --count)
            line += numbers[random() % numbers.size()]
                    + (count > 1 || round % 3 > 0 ? between[random() % between.size()] : "");
        if (!FixedTemplate::suits(line))
            continue;
        std::string lineTemplate;
        std::vector<Token> tokens;
        lexLine(line, lineTemplate, tokens);
        const FixedTemplate fixed(line, tokens);
        std::vector<double> values(tokens.size());
        INFO(line);
        REQUIRE(fixed.read(line, values.data()));

        for (int variant = 0; variant < 8; ++variant) {
            const std::string other = variant == 0 ? line : withOtherDigits(line, random);
            if (!fixed.read(other, values.data()))
                continue;
            ++fitted;
            std::string otherTemplate;
            lexLine(other, otherTemplate, tokens);
            const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
            const auto bitsOfToken = [&](const Token& token) { return bits(token.value); };
            if (otherTemplate != lineTemplate || !std::ranges::equal(values, tokens, {}, bits, bitsOfToken))
                FAIL("misread: " << other);
        }
    }
    CHECK(fitted > 10'000);
}

TEST_CASE("the shortcuts give the same run as reading each line by itself")
{
    for (unsigned seed = 0; seed < 48; ++seed) {
        std::mt19937 random(seed);
        const std::string text = madeUpLog(seed, 700, random);
        const Run plain = readLog(text, {.threads = 1, .takesShortcuts = false});
        INFO("seed " << seed);
        REQUIRE(plain.series(metric::Loss));
        CHECK((describe(readLog(text)) == describe(plain)));
        CHECK((describe(readLog(text, {.chunkBytes = 5000 + random() % 9000, .threads = 3})) == describe(plain)));
    }
}

TEST_CASE("a run that fills several blocks is the same with and without the shortcuts")
{
    std::string text;
    for (int step = 1; step <= 10'000; ++step)
        text += megatronLine(step, "lm loss: " + std::to_string(9.0 / step) + " | ");
    const Run run = readLog(text);
    CHECK(run.series(metric::Loss)->size() == 10'000);
    CHECK((describe(run) == describe(readLog(text, {.takesShortcuts = false}))));
}

TEST_CASE("chatter that was set aside on disk still counts")
{
    std::string text;
    for (int step = 1; step <= 40; ++step) {
        for (int channel = 0; channel < 40; ++channel)
            text += "batch " + std::to_string(channel) + "/40 of the queue holds " + std::to_string(step) + ".5\n";
        text += "step " + std::to_string(step) + " loss " + std::to_string(5.0 / step) + '\n';
    }
    const Run run = readLog(text, {.chunkBytes = 4000, .chatterBytesInMemory = 0});
    CHECK(stepsOf(run).size() == 40);
    CHECK((describe(run) == describe(readLog(text))));
}

TEST_CASE("a text read in any pieces, as it grows, is each time the run of the text so far")
{
    for (unsigned seed = 0; seed < 12; ++seed) {
        std::mt19937 random(seed);
        const std::string text = seed % 2 == 0 ? untidyLog(random) : madeUpLog(seed / 2, 200, random);
        TextReader reader({.mayGrow = true, .chunkBytes = 3000});
        for (std::size_t end = 0; end < text.size();) {
            const std::size_t begin = std::exchange(end, std::min(end + 1 + random() % 6000, text.size()));
            MemoryStream more(text.substr(begin, end - begin));
            INFO("seed " << seed << ", " << end << " bytes");
            REQUIRE((describe(reader.read(more).run) == describe(readLog(text.substr(0, end)))));
        }
    }
}

TEST_CASE("chatter with an address on each line hides neither the steps nor a failure among it")
{
    std::string text;
    for (int line = 1; line <= 2000; ++line) {
        text += QString::asprintf("node%d INFO AllReduce: opCount %x sendbuff 0x7f%08x\n", line % 4, line, line * 4099)
                    .toStdString();
        if (line % 10 == 0)
            text += QString::asprintf("job 0x%x step %d loss %.4f\n", 0xa000 + line, line, 90.0 / line).toStdString();
    }
    text += "node1 INFO AllReduce: opCount 9a9 sendbuff 0x7f00aa CUDA out of memory\n";
    const Run run = readLog(text);
    CHECK(stepsOf(run).size() == 200);
    CHECK(hasFinding(run, "out-of-memory"));
    CHECK((describe(run) == describe(readLog(text, {.takesShortcuts = false}))));
}

TEST_CASE("chatter hides no line that differs from it in a telling digit")
{
    std::string chatter;
    for (int node = 100; node < 400; ++node) {
        const std::string host = "node" + std::to_string(node);
        chatter.append(host).append(" NCCL INFO comm 0x7f3a").append(std::to_string(node * 7)).append(" ready\n");
        chatter.append("  seed ............ ").append(node % 2 == 0 ? "1\n" : "2\n");
        chatter.append(host).append(" Process 3 exited with code 0\n");
    }
    const std::string host = GENERATE("node100", "node399", "node999");
    const std::string text = chatter + "step 1 loss 2.5\nstep 2 loss 2.4\nstep 3 loss 2.3\nsaving\n" + host
                             + " Process 3 exited with code 1\n";
    const Run run = readLog(text);
    CHECK(std::ranges::any_of(run.findings, [](const Finding& finding) { return finding.message.id() == "crash"; }));
    CHECK(run.config.number(setting::Seed) == 2);
    CHECK((describe(run) == describe(readLog(text, {.takesShortcuts = false}))));
}

TEST_CASE("the later chunks of a long log, whose repeated numbers are left out, lose nothing")
{
    std::string text;
    for (int step = 1; step <= 1500; ++step) {
        const std::string loss = step % 97 < 2 ? "nan" : std::to_string(9.0 / (1 + std::floor(step / 3.0)));
        text += "step " + std::to_string(step) + "/1500 | loss " + loss + " | lr 0.001 | drift "
                + (step % 5 == 0 ? "-0.0\n" : "0.0\n");
        if (step % 50 == 0)
            text += "step " + std::to_string(step) + " | eval loss 3.5\n";
    }
    const Run run = readLog(text, {.chunkBytes = 1000});
    CHECK(run.series(metric::Loss)->size() == 1500);
    CHECK((describe(run) == describe(readLog(text, {.takesShortcuts = false}))));
}

TEST_CASE("a list of ratios in the chatter is not kept as a record, but one beside a loss is")
{
    const auto keptLines = [](const std::string& text) {
        return ChunkScanner(*allDialects(), true).scan({text}).kept.lineCount();
    };
    CHECK(keptLines(
              "n7:1:2 [0] NCCL INFO Trees [0] 1/-1/-1->0->-1 [1] 1/-1/-1->0->9 [2] 3/-1/-1->0->4 [3] 1/2/-1->0->5\n")
          == 0);
    CHECK(keptLines("[1/5][2/9][3/40]\n") == 1);
    CHECK(keptLines("[1/5][2/9][3/40][4/100] loss 2.5\n") == 1);
}
