#pragma once

#include "models/readers/formats/Format.h"
#include "models/run/TensorDump.h"

#include <optional>
#include <string>
#include <string_view>

namespace lockstep {

/// msprobe's dump.json, construct.json and stack.json.
Match probeDump(OpenFile& file);

/// Keeps what stands before any damage. `name` is for the message that tells of it.
DumpFile readDumpFile(ByteStream& text, DumpFile::Kind kind, const std::string& name);

/// What a file of that name holds in a dump.
std::optional<DumpFile::Kind> dumpFileKindOf(std::string_view path);

/// What the folders above a dump's file say, as in `gpu/step3/rank1/dump.json`.
struct DumpPlace {
    explicit DumpPlace(std::string_view path);

    std::string root; ///< the folder of the whole dump
    std::optional<Step> step;
    std::optional<int> rank;
    std::string process;
};

} // namespace lockstep
