#include "models/readers/formats/outputs/FailedRequests.h"

#include "models/readers/formats/outputs/ReplyRecords.h"
#include "models/readers/formats/outputs/TokenLists.h"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>

namespace lockstep {

std::optional<std::string> errorOf(const JsonValue& record)
{
    const JsonValue& error = record["object"].text == "error" ? record : record["error"];
    const bool isStated = !error.text.empty() && error.text != "false" && error.text != "False" && error.text != "0"
                          && error.text != "None" && error.text != "null";
    if (isStated || !error.items.empty() || error.number != 0)
        return textOf(error["message"].isString() ? error["message"] : error);
    if (const auto status = wholeNumberOf(record["status_code"]); status && (*status < 200 || *status >= 300))
        return errorOf(record["body"]).value_or("HTTP " + std::to_string(*status));
    if (record["success"].text == "false" || record["success"].text == "False")
        return "";
    return {};
}

std::optional<std::string> faultBesideReply(const JsonValue& record)
{
    static const RE2 status("(?:http_|request_|response_)?status(?:_code)?|http_code");
    static const RE2 bad("(?i)[45]\\d\\d|fail(?:ed|ure)?|error|aborted|cancell?ed|time(?:d[ _])?out");
    static const RE2 other("prob|time|latenc|itl");
    const auto isNaN = [](const JsonValue& item) { return item.isNumber() && std::isnan(item.number); };
    for (const JsonValue& field : record.items) {
        // Logprobs have a test of their own, and a time may be unknown.
        if (field.isArray() && !RE2::PartialMatch(field.key, other) && std::ranges::any_of(field.items, isNaN))
            return field.key + ": NaN";
        if (field.items.empty() && RE2::FullMatch(field.key, status) && RE2::FullMatch(textOf(field), bad))
            return field.key + ": " + textOf(field);
    }
    return {};
}

} // namespace lockstep
