#include "models/analysis/tensors/TensorVerdict.h"
#include "models/readers/formats/msprobe/DumpReader.h"
#include "tests/fuzz/Targets.h"

#include <string>

namespace lockstep::fuzz {

namespace {

// The same text is read as each of the three files, and as two steps.
Run dumpRunOf(std::string_view text, const char* path)
{
    const auto read = [&](DumpFile::Kind kind) {
        MemoryStream stream{std::string(text)};
        return std::make_shared<const DumpFile>(readDumpFile(stream, kind, path));
    };
    const DumpPart first{.source = {.path = path},
                         .data = read(DumpFile::Kind::Entries),
                         .construct = read(DumpFile::Kind::Parents),
                         .stack = read(DumpFile::Kind::Stacks)};
    DumpPart second = first;
    second.step = 1;
    for (const DumpEntry& entry : first.data->entries)
        first.stackOf(entry.name);
    Run run;
    run.dump = std::make_shared<const TensorDump>(TensorDump{{first, second}});
    return run;
}

} // namespace

// A NUL parts the baseline from the candidate.
void dump(std::string_view input)
{
    const std::size_t middle = input.find('\0');
    const Run baseline = dumpRunOf(input.substr(0, middle), "baseline");
    const Run candidate = dumpRunOf(input.substr(middle + 1), "candidate");
    if (compareTensors(baseline.dump, baseline.dump).faultyPart())
        fail("a dump has a fault against itself");
    if (compare(baseline, candidate).verdict == Verdict::Pass && candidate.dump->parts.front().data->damage)
        fail("a damaged dump passes");
}

} // namespace lockstep::fuzz
