#pragma once

#include <QString>

#include <optional>

namespace lockstep {

struct TextSpan {
    qsizetype start = 0;
    qsizetype length = 0;
};

/// Where a line prints a metric's value. Of several such numbers it is the first after the metric's name.
std::optional<TextSpan> findValue(const QString& line, const std::string& metricName, double value);

} // namespace lockstep
