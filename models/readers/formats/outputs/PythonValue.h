#pragma once

#include "models/readers/json/JsonValue.h"

namespace lockstep {

/// Takes a string literal, as Python's repr() writes it, from the start of the text, and returns its value in UTF-8.
/// Empty if there is none, it isn't closed on its line, or an escape is malformed; the text is then left as it was.
std::optional<std::string> takePythonString(std::string_view& text);

/// Takes a value, as Python's repr() writes it, from the start of the text. A tuple becomes an array, and
/// `Name(key=value)` an object. What has no literal form, such as `torch.float16`, becomes a string.
/// Empty if it is malformed or cut off.
std::optional<JsonValue> takePythonValue(std::string_view& text);

} // namespace lockstep
