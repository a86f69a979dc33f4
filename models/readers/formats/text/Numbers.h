#pragma once

#include "models/run/Characters.h"

namespace lockstep {

struct ScannedNumber {
    char kind = 0; ///< a marker, or 0 where there is no number
    double value = 0;
    const char* end = nullptr;
};

constexpr bool isWordCharacter(char c)
{
    return isAlphanumeric(c) || c == '_';
}

/// The number, timestamp or clock reading that starts at `at`. `before` is the character in front of it.
ScannedNumber scanNumber(const char* at, const char* end, char before);

} // namespace lockstep
