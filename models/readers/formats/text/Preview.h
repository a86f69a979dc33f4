#pragma once

#include "models/run/Run.h"

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace lockstep {

struct PreviewSpan {
    enum class Use { Counter, Loss, Time, Rate, Memory, Other };

    std::size_t begin = 0; ///< in bytes
    std::size_t end = 0;
    Use use = Use::Other;
};

PreviewSpan::Use useOfMetric(std::string_view metricName);

/// A number on a line, with the name that a dialect would know it by.
struct NamedNumber {
    std::size_t begin = 0; ///< in bytes
    std::size_t end = 0;
    std::string name;
};

struct PreviewLine {
    std::uint32_t number = 0;
    std::string text; ///< without colour codes
    std::vector<PreviewSpan> spans; ///< the numbers that were taken, from left to right
    std::uint64_t offset = 0;
    std::vector<NamedNumber> numbers; ///< taken or not
};

/// How a text is read.
struct TextPreview {
    Run run;
    std::string builtInDialect; ///< that reads it, or that the user's dialect extends
    std::string stepField; ///< the log's name for the step; empty if it has none
    std::string timeTotalOf; ///< as in a dialect file
    std::vector<PreviewLine>
        lines; ///< from just before the first record, or else the first line with numbers that recurs
    std::optional<Message> problem; ///< with the dialect; the text is then shown with nothing taken
};

/// Reads the text with the dialect in `dialectJson`, or by detection if that is empty.
TextPreview previewText(const std::string& text, const std::string& dialectJson = {}, std::stop_token stop = {});

} // namespace lockstep
