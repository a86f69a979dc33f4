#include "models/run/Config.h"

#include "models/run/Characters.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace lockstep {

bool setting::isCommon(std::string_view key)
{
    return !key.starts_with(ArgumentPrefix) && !key.starts_with(EnvironmentPrefix) && !key.starts_with(VersionPrefix);
}

namespace {

/// Python prints an object as `<function gelu at 0x7f3a1c>`. Its address differs in every process and is no setting.
std::string withoutAddresses(std::string text)
{
    constexpr std::string_view Mark = " at 0x";
    constexpr std::size_t FewestDigits = 6;
    for (std::size_t at = text.find(Mark); at != std::string::npos;) {
        const std::size_t digits = at + Mark.size();
        const std::size_t end = std::min(text.find_first_not_of("0123456789abcdefABCDEF", digits), text.size());
        if (end - digits >= FewestDigits && text.find('<') < at)
            text.erase(at, end - at);
        else
            at = end;
        at = text.find(Mark, at);
    }
    return text;
}

} // namespace

Setting Setting::fromText(std::string text, Origin origin)
{
    Setting result{.text = withoutAddresses(std::move(text)), .origin = origin};
    const char* end = result.text.data() + result.text.size();
    double number = 0;
    const auto parsed = fast_float::from_chars(result.text.data(), end, number);
    if (parsed.ec == std::errc() && parsed.ptr == end && std::isfinite(number))
        result.number = number;
    return result;
}

Setting Setting::fromNumber(double number, Origin origin)
{
    std::array<char, 32> buffer{};
    char* const limit = buffer.data() + buffer.size();
    const bool whole = number == std::trunc(number) && std::abs(number) < 1e15;
    char* const end = whole ? std::to_chars(buffer.data(), limit, static_cast<std::int64_t>(number)).ptr
                            : std::to_chars(buffer.data(), limit, number).ptr;
    return fromText({buffer.data(), end}, origin);
}

bool Setting::sameValue(const Setting& other) const
{
    if (number && other.number)
        return *number == *other.number;
    return std::ranges::equal(text, other.text, {}, toLower, toLower);
}

void Config::set(const std::string& key, Setting value)
{
    auto& statements = m_settings[key];
    const auto place = std::ranges::find_if(statements, [&](const Setting& s) { return s.origin <= value.origin; });
    if (place != statements.end() && place->origin == value.origin)
        *place = std::move(value);
    else
        statements.insert(place, std::move(value));
}

void Config::merge(const Config& other)
{
    for (const auto& [key, statements] : other.m_settings) {
        for (const auto& statement : statements)
            set(key, statement);
    }
}

const Setting* Config::find(std::string_view key) const
{
    const auto found = m_settings.find(key);
    return found == m_settings.end() ? nullptr : &found->second.front();
}

std::optional<double> Config::number(std::string_view key) const
{
    const Setting* value = find(key);
    return value ? value->number : std::nullopt;
}

bool Config::hasConflict(std::string_view key) const
{
    const auto found = m_settings.find(key);
    return found != m_settings.end()
           && std::ranges::any_of(found->second, [&](const Setting& s) { return !s.sameValue(found->second.front()); });
}

void Config::derive()
{
    using namespace setting;
    for (auto& [key, statements] : m_settings)
        std::erase_if(statements, [](const Setting& s) { return s.origin == Origin::Derived; });
    std::erase_if(m_settings, [](const auto& entry) { return entry.second.empty(); });

    // A quotient that is not a whole number means that the inputs don't belong together.
    const auto offer = [this](const char* key, double value) {
        if (!find(key) && std::isfinite(value) && value >= 1 && value == std::trunc(value))
            set(key, Setting::fromNumber(value, Origin::Derived));
    };
    const auto known = [this](const char* key) { return number(key).value_or(std::nan("")); };
    const double modelParallel = number(Tp).value_or(1) * number(Pp).value_or(1) * number(Cp).value_or(1);
    offer(Dp, known(WorldSize) / modelParallel);
    offer(Ga, known(GlobalBatch) / (known(MicroBatch) * known(Dp)));
    offer(GlobalBatch, known(MicroBatch) * known(Dp) * known(Ga));
}

} // namespace lockstep
