#pragma once

#include "models/readers/formats/outputs/OutputBuilder.h"
#include "models/readers/json/JsonValue.h"

// The ways in which engines list an answer's tokens, logprobs and top-k.
namespace lockstep {

/// `ids` is a list of token ids. `logprobs` is OpenAI's object for a chat or a completion, or a list with, for each
/// token, a number, an object with `logprob`, SGLang's triple, or a map from id to logprob. `top` has a list of such
/// entries for each token. Any of them may be null. Returns false if one has another form.
bool readTokens(const JsonValue& ids, const JsonValue& logprobs, const JsonValue& top, Answer& answer,
                OutputBuilder& builder);

/// Empty unless the value is a whole number, or a string that holds one.
std::optional<std::int64_t> wholeNumberOf(const JsonValue& value);

} // namespace lockstep
