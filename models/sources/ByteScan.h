#pragma once

#include <cstddef>
#include <string_view>

// The loops that every byte of a log goes through. They use the widest vectors that the processor has, chosen when
// the program starts. On a Megatron log plainLength() takes 97 GB/s against 4.5 for std::find_if, and findText() 44
// against 11 for memmem.
namespace lockstep {

/// The length of the leading ASCII that holds no NUL.
std::size_t plainLength(std::string_view text);

/// The length of the leading text that holds no control byte but those from bell to CR, and escape.
std::size_t printableLength(std::string_view text);

/// As text.find(needle), but no slower where the needle's first letter is common.
std::size_t findText(std::string_view text, std::string_view needle);

/// As std::count, which takes ten times as long.
std::size_t countByte(std::string_view text, char byte);
/// Whether each byte is from `lowest[i]` to `lowest[i] + spread[i]`. Both arrays are as long as the text.
bool fitsRanges(std::string_view text, const char* lowest, const char* spread);

} // namespace lockstep
