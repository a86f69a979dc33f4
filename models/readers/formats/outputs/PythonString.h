#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lockstep {

/// Takes a string literal, as Python's repr() writes it, from the start of the text, and returns its value in UTF-8.
/// Empty if there is none, it isn't closed on its line, or an escape is malformed; the text is then left as it was.
std::optional<std::string> takePythonString(std::string_view& text);

} // namespace lockstep
