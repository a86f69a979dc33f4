#include "models/tables/ValueInLine.h"

#include "models/run/Run.h"

#include <QRegularExpression>

#include <cmath>

namespace lockstep {
namespace {

bool isSameNumber(const QString& text, double value)
{
    if (std::isnan(value))
        return text.endsWith(u"nan", Qt::CaseInsensitive);
    if (std::isinf(value))
        return text.contains(u"inf", Qt::CaseInsensitive);
    return !text.back().isLetter() && std::abs(text.toDouble() - value) <= 1e-9 * std::abs(value);
}

} // namespace

std::optional<TextSpan> findValue(const QString& line, const std::string& metricName, double value)
{
    static const QRegularExpression number(
        QStringLiteral(R"((?<![\w.])-?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|(?:nan|inf|infinity)\b))"),
        QRegularExpression::CaseInsensitiveOption);
    const qsizetype name = line.indexOf(QString::fromStdString(metricName), 0, Qt::CaseInsensitive);
    std::optional<TextSpan> found;
    for (const QRegularExpressionMatch& match : number.globalMatch(line)) {
        const bool isInSeconds = metricName == metric::StepTimeMs && isSameNumber(match.captured(), value / 1000);
        if (!isInSeconds && !isSameNumber(match.captured(), value))
            continue;
        found = {match.capturedStart(), match.capturedLength()};
        if (found->start > name)
            break;
    }
    return found;
}

} // namespace lockstep
