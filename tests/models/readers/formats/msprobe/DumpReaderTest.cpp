#include "models/readers/formats/msprobe/DumpReader.h"
#include "tests/support/Dumps.h"
#include "tests/support/Loading.h"

#include <cmath>

namespace lockstep::test {
namespace {

DumpFile entriesIn(std::string text)
{
    MemoryStream stream(std::move(text));
    return readDumpFile(stream, DumpFile::Kind::Entries, "dump.json");
}

const std::string LogBesideDump = "step 1 loss 2.5\nstep 2 loss 2.4\nstep 3 loss 2.3\n";

TEST_CASE("A dump's tensors are found in lists and dictionaries, with NaN and null statistics")
{
    const DumpFile file = entriesIn(R"({"level": "mix", "data": {"Functional.pad.3.forward": {
        "input_args": [[null, {"dtype": "BFloat16", "shape": [2, "3"], "Max": NaN, "Min": -Infinity, "Mean": null, "md5": "0a"}],
                       {"type": "float", "value": 0.5}, {"type": "str", "value": "private"}],
        "input_kwargs": {"mask": {"dtype": "torch.bool", "shape": [], "Max": true, "Min": false}},
        "is_recompute": false, "output": []}}})");
    REQUIRE(file.entries.size() == 1);
    const DumpEntry& entry = file.entries[0];
    REQUIRE(entry.tensors.size() == 2);
    const TensorStats& tensor = *entry.find("input_args.0.1");
    CHECK(tensor.dtype == "bfloat16");
    CHECK(tensor.count() == 6);
    CHECK(std::isnan(tensor.max.value()));
    CHECK(tensor.min == -INFINITY);
    CHECK(!tensor.mean);
    CHECK(tensor.checksum == "0a");
    CHECK(entry.find("input_kwargs.mask")->max == 1);
    CHECK(entry.scalars == decltype(entry.scalars){{"input_args.1", "0.5"}});
    CHECK(!file.damage);
}

TEST_CASE("A dump that is longer than the reader's buffer keeps every entry and its line")
{
    constexpr std::uint32_t Count = 9000;
    std::string text = R"({"data": {)";
    for (std::uint32_t i = 0; i < Count; ++i) {
        text.append(i > 0 ? "," : "").append("\n\"Torch.add.").append(std::to_string(i));
        text.append(R"(.forward": {"output": [{"dtype": "torch.float32", "shape": [4], "Norm": 1234567.25}]})");
    }
    const DumpFile file = entriesIn(text + "}}");
    CHECK(!file.damage);
    REQUIRE(file.entries.size() == Count);
    CHECK(file.entries.back().line == Count + 1);
    CHECK(std::ranges::all_of(file.entries,
                              [](const DumpEntry& entry) { return entry.tensors.at(0).norm == 1234567.25; }));
}

TEST_CASE("A dump that is cut anywhere says so, and keeps only whole entries")
{
    const std::string text = dumpText();
    for (std::size_t length = 1; length < text.rfind('}'); length += 7) {
        const DumpFile file = entriesIn(text.substr(0, length));
        CAPTURE(length);
        REQUIRE(file.damage);
        CHECK(file.damage->id() == "damaged-dump/cut-off");
        CHECK(std::ranges::all_of(file.entries, [](const DumpEntry& entry) { return entry.tensors.size() == 2; }));
    }
    const Run run = onlyRun(loadFiles({{"gpu/step0/rank0/dump.json", dumpText("6?4")}}));
    CHECK(run.dump->parts[0].data->entries.size() == 1);
    CHECK(run.findings.at(0).message
          == Message("damaged-dump/syntax").with("file", "step0/rank0/dump.json").with("line", 7));
}

TEST_CASE("A dump's steps, ranks and processes make one run")
{
    const LoadResult result = loadFiles({{"gpu/dump_path/step10/rank1/dump.json", dumpText()},
                                         {"gpu/dump_path/step10/rank0/dump.json", dumpText()},
                                         {"gpu/dump_path/step2/rank0/dump.json", dumpText()},
                                         {"npu/step0/proc10002/dump.json", dumpText("2")},
                                         {"npu/step0/proc9999/dump.json", dumpText("1")},
                                         {"npu/step1/proc9999/dump.json", ""}});
    REQUIRE(namesOf(result) == Names{"gpu", "npu"});
    Points places;
    for (const DumpPart& part : result.runs()[0]->dump->parts)
        places.emplace_back(part.step, part.rank);
    CHECK(places == Points{{2, 0}, {10, 0}, {10, 1}});
    CHECK(result.runs()[1]->dump->parts.at(1).process == "10002");
    CHECK(result.runs()[1]->dump->parts.at(1).rank == 1);
    REQUIRE(result.skipped.size() == 1);
    CHECK(result.skipped[0].isTrouble);
}

TEST_CASE("A dump that is named alone takes the tree and the call stacks beside it, without their secrets")
{
    const std::string frame =
        R"json("File /opt/model.py, line 12, in forward, \n y = self.fc(x, password='hunter2hunter2')")json";
    const std::string shared = R"({"0": [["Module.fc.Linear.forward.0"], [)" + frame + "]]}";
    const std::string byName = R"({"Module.fc.Linear.forward.0": [)" + frame + "]}";
    for (const std::string& stack : {shared, byName}) {
        const Run run = onlyRun(
            loadFiles({{"step0/rank0/dump.json", dumpText()},
                       {"step0/rank0/construct.json", R"({"Module.fc.Linear.forward.0": ["Module.Net.forward.0", 0]})"},
                       {"step0/rank0/stack.json", stack}},
                      "step0/rank0/dump.json"));
        const DumpPart& part = run.dump->parts.at(0);
        CHECK(run.sources.size() == 3);
        CHECK(part.construct->parents.at("Module.fc.Linear.forward.0") == "Module.Net.forward.0");
        const auto* frames = part.stackOf("Module.fc.Linear.backward.0");
        REQUIRE(frames);
        CHECK(frames->at(0).file == "/opt/model.py");
        CHECK(frames->at(0).line == "12");
        CHECK(frames->at(0).code.starts_with("y = self.fc(x"));
        CHECK(frames->at(0).code.find("hunter2") == std::string::npos);
    }
}

TEST_CASE("A dump joins the log beside it, and no other")
{
    const auto dumpsOf = [](const Members& files) {
        Names runs;
        for (const RunPtr& run : loadFiles(files).runs())
            runs.push_back(run->name + (run->metrics.empty() ? "" : " log") + (run->dump ? " dump" : ""));
        return runs;
    };
    CHECK(dumpsOf({{"gpu/train.log", LogBesideDump}, {"gpu/dump/step0/rank0/dump.json", dumpText()}})
          == Names{"gpu log dump"});
    CHECK(dumpsOf({{"gpu/train.log", LogBesideDump}, {"gpu/step0/rank0/dump.json", dumpText()}})
          == Names{"gpu log dump"});
    CHECK(dumpsOf(
              {{"gpu.log", LogBesideDump}, {"npu.log", LogBesideDump}, {"npu_dump/step0/rank0/dump.json", dumpText()}})
          == Names{"gpu log", "npu log dump"});
    CHECK(dumpsOf({{"gpu.log", LogBesideDump}, {"npu_dump/step0/rank0/dump.json", dumpText()}})
          == Names{"gpu log", "npu_dump dump"});
}

} // namespace
} // namespace lockstep::test
