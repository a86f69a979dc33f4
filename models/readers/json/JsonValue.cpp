#include "models/readers/json/JsonValue.h"

#include "models/readers/numbers/Numbers.h"

#include <cmath>

namespace lockstep {

const JsonValue& JsonValue::operator[](std::string_view name) const
{
    static const JsonValue null;
    const auto found = std::ranges::find(items, name, &JsonValue::key);
    return found == items.end() ? null : *found;
}

bool JsonValue::takeNumber(std::string_view word)
{
    const auto parsed = plainNumber(word);
    if (!parsed)
        return false;
    kind = Kind::Number;
    number = *parsed;
    // Neighbouring ids of 19 digits round to one double.
    if (std::abs(number) >= 0x1p53 && word.find_first_not_of("-.0123456789") == std::string_view::npos)
        text = word;
    return true;
}

std::optional<double> JsonValue::asNumber() const
{
    return isNumber() ? number : isString() ? plainNumber(text) : std::nullopt;
}

} // namespace lockstep
