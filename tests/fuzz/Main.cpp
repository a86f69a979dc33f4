#include "models/sources/ByteStream.h"
#include "tests/fuzz/Targets.h"

#include <cstdint>
#include <iostream>
#include <map>

namespace lockstep::fuzz {
namespace {

using Target = void (*)(std::string_view);

Target chosenTarget = nullptr;

// libFuzzer leaves options that start with two dashes alone.
Target targetNamedIn(std::span<char*> arguments)
{
    const std::map<std::string, Target> targets{
        {"text", text},       {"table", table},       {"events", events}, {"literal", literal}, {"file", file},
        {"dialect", dialect}, {"rule", rule},         {"review", review}, {"wandb", wandb},     {"trace", trace},
        {"ascend", ascend},   {"database", database}, {"timers", timers}, {"dump", dump}};
    for (const auto& [name, target] : targets) {
        if (std::ranges::find(arguments, "--target=" + name) != arguments.end())
            return target;
    }
    std::cerr << "usage: lockstep_fuzz --target=NAME [LIBFUZZER OPTIONS] [FOLDER_OR_FILE...]\ntargets:";
    for (const auto& [name, target] : targets)
        std::cerr << ' ' << name;
    std::cerr << '\n';
    std::_Exit(2);
}

} // namespace

void fail(std::string_view what)
{
    std::cerr << "FAILED: " << what << '\n';
    std::abort();
}

void expectSame(std::string_view what, const std::string& actual, const std::string& expected)
{
    if (actual == expected)
        return;
    const std::size_t same = std::ranges::mismatch(actual, expected).in1 - actual.begin();
    const std::size_t from = same - std::min<std::size_t>(same, 150);
    fail(std::string(what) + "\n-- got\n" + actual.substr(from, 300) + "\n-- expected\n" + expected.substr(from, 300));
}

} // namespace lockstep::fuzz

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own signatures
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    lockstep::fuzz::chosenTarget = lockstep::fuzz::targetNamedIn({*arguments, static_cast<std::size_t>(*count)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    try {
        lockstep::fuzz::chosenTarget({reinterpret_cast<const char*>(data), size});
    } catch (const lockstep::ReadError&) { // NOLINT(bugprone-empty-catch): refusing bad input is right
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
