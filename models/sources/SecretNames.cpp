#include "models/sources/SecretNames.h"

#include "models/run/Characters.h"
#include "models/sources/NameTables.h"

#include <re2/re2.h>

#include <algorithm>

namespace lockstep {
namespace {

RE2 compiled(const char* key, const std::string& flags = {})
{
    // Bytes, since binary files are searched too.
    return {flags + namePattern("secrets", key), RE2::Latin1};
}

std::string snakeCase(std::string_view name)
{
    std::string words;
    for (std::size_t index = 0; index < name.size(); ++index) {
        const char c = name[index];
        if (isBeyondAscii(c)) {
            words += c;
            continue;
        }
        if (index > 0 && (isBeyondAscii(name[index - 1]) || (isUpper(c) && isLower(name[index - 1]))))
            words += '_';
        words += isAlphanumeric(c) ? toLower(c) : '_';
    }
    return words;
}

bool looksRandom(std::string_view value)
{
    static const RE2 longWord(R"([\w+/=.-]*[A-Za-z0-9]{16}[\w+/=.-]*|[0-9a-f]{8}(?:-[0-9a-f]{4}){4}[0-9a-f]{8})",
                              RE2::Latin1);
    return !value.starts_with('/') && std::ranges::any_of(value, isDigit) && RE2::FullMatch(value, longWord);
}

} // namespace

Secrecy secrecyOf(std::string_view name)
{
    if (!RE2::PartialMatch(name, secretWords()))
        return Secrecy::None;
    static const RE2 sure = compiled("sure");
    static const RE2 plain = compiled("plain");
    static const RE2 likely = compiled("likely");
    static const RE2 possible = compiled("possible");
    const std::string words = snakeCase(name);
    if (RE2::PartialMatch(words, sure))
        return Secrecy::Sure;
    if (RE2::PartialMatch(words, plain))
        return Secrecy::None;
    if (RE2::PartialMatch(words, likely))
        return Secrecy::Likely;
    return RE2::PartialMatch(words, possible) ? Secrecy::Possible : Secrecy::None;
}

bool standsForSecret(std::string_view value)
{
    static const RE2 placeholders = compiled("placeholders", "(?i)");
    return value.starts_with(SecretMask) || RE2::FullMatch(value, placeholders);
}

bool isSecretValue(Secrecy secrecy, std::string_view value)
{
    if (secrecy == Secrecy::None || standsForSecret(value))
        return false;
    if (secrecy == Secrecy::Sure)
        return true;
    static const RE2 quantity(R"((?i)[-+]?(?:[\d.,]+(?:e[-+]?\d+)?|nan|inf) ?(?:[a-z/%]{0,5}))", RE2::Latin1);
    constexpr std::size_t ShortestToken = 4;
    if (value.size() < ShortestToken || RE2::FullMatch(value, quantity))
        return false;
    return secrecy == Secrecy::Likely || looksRandom(value);
}

const RE2& secretWords()
{
    static const RE2 pattern = compiled("words", "(?i)");
    return pattern;
}

const RE2& secretShapes()
{
    static const RE2 pattern = compiled("shapes");
    return pattern;
}

const RE2& secretPhrases()
{
    static const RE2 pattern = compiled("phrases");
    return pattern;
}

} // namespace lockstep
