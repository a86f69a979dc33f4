#include "models/run/Source.h"

namespace lockstep {

std::string Source::displayPath() const
{
    std::string text = toUtf8(path);
    for (const auto& member : members)
        text.append("/").append(member);
    return text;
}

std::string Source::fileName() const
{
    const std::string text = displayPath();
    return text.substr(text.rfind('/') + 1);
}

std::string toUtf8(const std::filesystem::path& path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path pathFromUtf8(std::string_view text)
{
    return std::u8string(text.begin(), text.end());
}

} // namespace lockstep
