#pragma once

#include "tests/support/Catch.h"
#include "tests/support/Facts.h"

namespace lockstep::test {

inline void requireSameFacts(const Reading& actual, const Reading& expected)
{
    const std::string got = Facts(actual).text();
    const std::string wanted = Facts(expected).text();
    const std::size_t same = std::ranges::mismatch(got, wanted).in1 - got.begin();
    const std::size_t from = same - std::min<std::size_t>(same, 100);
    REQUIRE(got.substr(from, 200) == wanted.substr(from, 200));
}

} // namespace lockstep::test
