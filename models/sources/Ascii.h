#pragma once

namespace lockstep {

// Unlike <cctype>, these ignore the locale and take any char.

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isLower(char c)
{
    return c >= 'a' && c <= 'z';
}

} // namespace lockstep
