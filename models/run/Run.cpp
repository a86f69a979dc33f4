#include "models/run/Run.h"

#include "models/run/Characters.h"

#include <algorithm>

namespace lockstep::metric {

bool mentions(std::string_view name, std::string_view word)
{
    return !std::ranges::search(name, word, {}, toLower).empty();
}

bool hasWord(std::string_view name, std::initializer_list<std::string_view> words)
{
    std::string plain = "_";
    for (const char c : name)
        plain += c >= 'a' && c <= 'z' ? c : c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : '_';
    plain += '_';
    return std::ranges::any_of(words, [&](std::string_view word) {
        return plain.find(std::string("_").append(word).append("_")) != std::string::npos;
    });
}

bool isLoss(std::string_view name)
{
    return (mentions(name, "loss") || mentions(name, "损失")) && !mentions(name, "scale");
}

} // namespace lockstep::metric
