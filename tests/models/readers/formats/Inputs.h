#pragma once

#include "models/readers/formats/OpenFile.h"

namespace lockstep::test {

/// A file in memory, which gives no more than `largestRead` bytes at a time.
inline OpenFile inputOf(const std::string& name, const std::string& bytes, std::size_t largestRead = std::string::npos)
{
    return {{.path = name, .pastedText = std::make_shared<const std::string>(bytes), .size = bytes.size()},
            std::make_shared<PeekStream>(std::make_shared<MemoryStream>(bytes, largestRead)),
            std::make_shared<ReadBudget>(bytes.size()),
            {.isNamed = true}};
}

} // namespace lockstep::test
