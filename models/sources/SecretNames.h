#pragma once

#include <string_view>

namespace re2 {
class RE2;
}

namespace lockstep {

// What resources/names/secrets.json says.

/// How surely a name's value is a secret, in rising order.
enum class Secrecy { None, Possible, Likely, Sure };

/// The name may be a flag, a variable or a dotted path, in any case.
Secrecy secrecyOf(std::string_view name);
bool isSecretValue(Secrecy secrecy, std::string_view value);
/// Such as None, $HF_TOKEN or a mask.
bool standsForSecret(std::string_view value);

/// Finds a part of each name that has any secrecy.
const re2::RE2& secretWords();
/// Finds keys that are known by their own form.
const re2::RE2& secretShapes();
/// Finds words around a secret, which is the one group that matched.
const re2::RE2& secretPhrases();

/// A plain word, since the copy of a file must still be valid YAML, XML or shell.
inline constexpr std::string_view SecretMask = "MASKED";

} // namespace lockstep
