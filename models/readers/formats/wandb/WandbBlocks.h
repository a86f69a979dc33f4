#pragma once

#include "models/sources/ByteStream.h"

#include <functional>
#include <optional>

// A W&B run file is a header and then records, cut into chunks so that none crosses the end of a block.
namespace lockstep {

inline constexpr std::string_view WandbMagic = ":W&B\xE1\xBE";

struct WandbFaults {
    std::optional<std::uint64_t> firstDamage; ///< its byte
    bool isCutOff = false;
};

/// Gives each sound record to `take`, which returns false if it is malformed. After damage, reading goes on in the
/// next block.
WandbFaults readWandbRecords(ByteStream& bytes, const std::function<bool(std::string_view)>& take);

/// A file of these records, which ends in the same kinds of fault.
std::string wandbFileOf(std::span<const std::string> records, const WandbFaults& faults = {});

} // namespace lockstep
