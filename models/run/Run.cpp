#include "models/run/Run.h"

#include <algorithm>

namespace lockstep::metric {

bool mentions(std::string_view name, std::string_view word)
{
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; };
    return !std::ranges::search(name, word, {}, lower).empty();
}

bool isLoss(std::string_view name)
{
    return (mentions(name, "loss") || mentions(name, "损失")) && !mentions(name, "scale");
}

} // namespace lockstep::metric
