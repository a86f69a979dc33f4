#include "models/readers/json/JsonRepair.h"

#include "models/sources/Limits.h"

#include <algorithm>

namespace lockstep {
namespace {

/// The place of the closing quote, or else of the end of the line or the text.
std::size_t endOfString(std::string_view text, std::size_t at)
{
    while (at < text.size() && text[at] != '"' && text[at] != '\n')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at, text.size());
}

} // namespace

JsonRepair appendRepaired(std::string_view text, std::string& outline)
{
    const std::size_t base = outline.size();
    JsonRepair repair;
    std::string closers;
    std::size_t keptDepth = 0;
    std::size_t last = 0; // the start of the token before
    std::size_t commas = 0; // A value that is too large needs only as much outline as shows that.
    for (std::size_t& at = repair.end; at < text.size() && !repair.isWhole && commas <= 2 * limit::JsonValues;) {
        const std::size_t start = at++;
        const char first = text[start];
        if (isJsonBlank(first)) {
            outline += ' ';
            continue;
        }
        // An item that was only begun is left out.
        bool isKept = true;
        if (first == '{' || first == '[') {
            closers += first == '{' ? '}' : ']';
            outline += first;
            isKept = closers.size() == 1 || closers.size() > limit::JsonDepth;
        } else if (first == '}' || first == ']') {
            closers.resize(std::max<std::size_t>(closers.size(), 1) - 1);
            if (text[last] == ',')
                outline[base + last] = ' ';
            outline += first;
        } else if (first == ',' || first == ':') {
            outline += first;
            commas += first == ',' ? 1 : 0;
            isKept = false;
        } else if (first == '"') {
            at = endOfString(text, at);
            if (at == text.size() || text[at] != '"')
                break;
            outline.append(1, '"').append(at++ - start - 1, ' ') += '"';
            isKept = !closers.ends_with('}') || text[last] == ':';
        } else {
            at = std::find_if(text.begin() + at, text.end(), endsJsonWord) - text.begin();
            // Digits at the very end may be only the first of a number.
            if (at == text.size())
                break;
            outline.append(at - start, '0');
        }
        last = start;
        repair.isWhole = closers.empty();
        if (isKept) {
            repair.kept = at;
            keptDepth = closers.size();
        }
    }
    outline.resize(base + repair.kept);
    outline.append(closers.rend() - static_cast<std::ptrdiff_t>(keptDepth), closers.rend());
    return repair;
}

} // namespace lockstep
