#include "models/readers/formats/text/Preview.h"

#include "models/readers/formats/text/Dialect.h"
#include "models/readers/formats/text/DialectDraft.h"
#include "tests/models/readers/formats/text/Texts.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("a preview marks the numbers that were taken")
{
    const TextPreview preview = previewText("hello\n\x1b[1mstep 1 loss 2.5 acc 0.1\nstep 2 loss 2.25 acc 0.2\n");
    REQUIRE(preview.lines.size() == 3);
    CHECK(preview.stepField == "step");
    CHECK(preview.lines[0].spans.empty());
    const PreviewLine& line = preview.lines[1];
    REQUIRE(line.spans.size() == 3);
    CHECK(line.spans[1].use == PreviewSpan::Use::Loss);
    CHECK(line.text.substr(line.spans[1].begin, line.spans[1].end - line.spans[1].begin) == "2.5");
}

TEST_CASE("a drafted dialect overrules the usual choice, and fits no log with other fields")
{
    const std::string text = "step 1 loss 2.5 aux 0.5\nstep 2 loss 2.25 aux 0.25\n";
    const std::string json = dialectJson({.name = "mine", .step = "step", .loss = "aux"}, takeCensus(text));
    CHECK(valuesOf(previewText(text, json).run) == Numbers{0.5, 0.25});
    const LineRule rule = parseDialect(json, "").lines.at(0);
    CHECK(rule.fits(std::vector<std::string>{"step", "loss", "aux"}));
    CHECK_FALSE(rule.fits(std::vector<std::string>{"step", "loss", "aux", "lr"}));
}

TEST_CASE("a dialect drafted over a built-in one keeps the rest of it, and names itself")
{
    const std::string text = megatronLine(1, "lm loss: 4.5 | mtp loss: 0.5 | ")
                             + "[Rank 0] (after 1 iterations) memory (MB) | allocated: 50.5 | max allocated: 70.5\n"
                             + megatronLine(2, "lm loss: 4.25 | mtp loss: 0.25 | ") + megatronLine(3, "");
    const TextPreview detected = previewText(text);
    const DialectDraft draft{.name = "mine", .step = "iteration", .loss = "mtp loss", .base = detected.builtInDialect};
    const Run run = previewText(text, dialectJson(draft, takeCensus(text))).run;
    REQUIRE(stepsOf(run) == Numbers{1, 2, 3});
    CHECK(valuesOf(run)[1] == 0.25);
    CHECK(hasFinding(run, "hidden-nan/left-out"));
    CHECK(run.peakMemoryMib.at(MemoryKind::Allocated) == 70.5);
    CHECK(settingOf(run.config, setting::Framework) == "megatron");
    CHECK(hasFinding(run, "dialect/own"));
    CHECK_FALSE(hasFinding(detected.run, "dialect/own"));
    CHECK(
        previewText(text, dialectJson({.name = "mine", .loss = "lm loss", .base = "gone"}, takeCensus(text))).problem);
}
