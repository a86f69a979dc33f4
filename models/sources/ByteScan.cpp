#include "models/sources/ByteScan.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

// The choice is made by the dynamic linker, before a sanitizer is ready for it.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(LOCKSTEP_SANITIZED)
#define WIDEST_VECTORS [[gnu::target_clones("avx2", "default")]]
#else
#define WIDEST_VECTORS
#endif

namespace lockstep {
namespace {

constexpr std::size_t Width = 32;

/// Loops over one of these have a fixed length, which compilers turn into vector instructions.
struct Marks {
    std::array<std::uint8_t, Width> bytes{};

    template <typename Mark>
    [[gnu::always_inline]] void add(std::size_t from, Mark mark)
    {
        for (std::size_t i = 0; i < Width; ++i)
            bytes[i] |= static_cast<std::uint8_t>(mark(from + i));
    }

    [[gnu::always_inline]] bool any() const
    {
        std::array<std::uint64_t, Width / 8> words{};
        std::memcpy(words.data(), bytes.data(), Width);
        return (words[0] | words[1] | words[2] | words[3]) != 0;
    }
};

/// The start of the first stretch that has a mark, or of the rest that is too short for one.
template <typename Mark>
[[gnu::always_inline]] inline std::size_t skipUnmarked(std::size_t from, std::size_t end, Mark mark)
{
    for (; from + 4 * Width <= end; from += 4 * Width) {
        Marks marks;
        marks.add(from, mark);
        marks.add(from + Width, mark);
        marks.add(from + 2 * Width, mark);
        marks.add(from + 3 * Width, mark);
        if (marks.any())
            break;
    }
    return from;
}

template <typename Mark>
[[gnu::always_inline]] inline std::size_t unmarkedLength(std::size_t size, Mark mark)
{
    if (size == 0 || mark(0))
        return 0;
    std::size_t length = skipUnmarked(0, size, mark);
    while (length < size && !mark(length))
        ++length;
    return length;
}

} // namespace

WIDEST_VECTORS std::size_t plainLength(std::string_view text)
{
    const auto isOther = [data = text.data()](std::size_t i) { return static_cast<signed char>(data[i]) <= 0; };
    return unmarkedLength(text.size(), isOther);
}

WIDEST_VECTORS std::size_t printableLength(std::string_view text)
{
    return unmarkedLength(text.size(), [data = text.data()](std::size_t i) {
        const auto byte = static_cast<std::uint8_t>(data[i]);
        return static_cast<int>(byte < ' ') & static_cast<int>(static_cast<std::uint8_t>(byte - '\a') > '\r' - '\a')
               & static_cast<int>(byte != '\x1B');
    });
}

WIDEST_VECTORS std::size_t findText(std::string_view text, std::string_view needle)
{
    if (needle.size() < 2 || text.size() < needle.size())
        return text.find(needle);
    const auto mayStart = [data = text.data(), first = needle[0], second = needle[1], last = needle.back(),
                           gap = needle.size() - 1](std::size_t i) {
        return static_cast<int>(data[i] == first) & static_cast<int>(data[i + 1] == second)
               & static_cast<int>(data[i + gap] == last);
    };
    const std::size_t starts = text.size() - needle.size() + 1;
    for (std::size_t at = 0; at < starts; at += 4 * Width) {
        at = skipUnmarked(at, starts, mayStart);
        if (const std::size_t found = text.substr(at, 4 * Width + needle.size() - 1).find(needle); found != text.npos)
            return at + found;
    }
    return text.npos;
}

WIDEST_VECTORS std::size_t countByte(std::string_view text, char byte)
{
    std::size_t count = 0;
    for (; text.size() >= 4 * Width; text.remove_prefix(4 * Width)) {
        std::uint8_t inStretch = 0;
        for (std::size_t i = 0; i < 4 * Width; ++i)
            inStretch += text[i] == byte ? 1 : 0;
        count += inStretch;
    }
    return count + std::ranges::count(text, byte);
}

WIDEST_VECTORS bool fitsRanges(std::string_view text, const char* lowest, const char* spread)
{
    const auto excess = [data = text.data(), lowest, spread](std::size_t i) {
        const auto above = static_cast<std::uint8_t>(data[i] - lowest[i]);
        const auto allowed = static_cast<std::uint8_t>(spread[i]);
        return std::max(above, allowed) ^ allowed;
    };
    if (text.size() < Width) {
        int marks = 0;
        for (std::size_t i = 0; i < text.size(); ++i)
            marks |= excess(i);
        return marks == 0;
    }
    Marks marks;
    for (std::size_t at = 0; at + Width < text.size(); at += Width)
        marks.add(at, excess);
    marks.add(text.size() - Width, excess);
    return !marks.any();
}

} // namespace lockstep
