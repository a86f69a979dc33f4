#include "models/text/NumberText.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

QString nonFiniteText(double value)
{
    if (std::isnan(value))
        return QStringLiteral("NaN");
    return value > 0 ? QStringLiteral("inf") : QStringLiteral("-inf");
}

int wholeDigits(double value)
{
    return value == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
}

} // namespace

QString numberText(double value, int digits)
{
    if (!std::isfinite(value))
        return nonFiniteText(value);
    if (value == 0)
        return QStringLiteral("0");
    if (wholeDigits(value) >= digits && wholeDigits(value) <= 12)
        return QString::number(value, 'f', 0);
    return QString::number(value, 'g', digits);
}

QString exactText(double value)
{
    if (!std::isfinite(value))
        return nonFiniteText(value);
    if (value == std::trunc(value) && std::abs(value) < 1e15)
        return QString::number(static_cast<qint64>(value));
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

QString signedText(double value, int digits)
{
    return (value > 0 ? QStringLiteral("+") : QString()) + numberText(value, digits);
}

QString percentText(double fraction, int digits)
{
    return std::isfinite(fraction) ? numberText(fraction * 100, digits) + u'%' : nonFiniteText(fraction);
}

QString signedPercentText(double fraction, int digits)
{
    return (fraction > 0 ? QStringLiteral("+") : QString()) + percentText(fraction, digits);
}

QString ratioText(double ratio)
{
    if (!std::isfinite(ratio))
        return nonFiniteText(ratio);
    // 0.9996 is 1.00, and not 1.000.
    const double rounded = QString::number(ratio, 'g', 3).toDouble();
    return QString::number(ratio, 'f', std::clamp(3 - wholeDigits(rounded), 0, 6)) + u'×';
}

QString countText(double value, int decimals)
{
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    return std::isfinite(value) ? english.toString(value, 'f', decimals) : nonFiniteText(value);
}

QString measureText(double value)
{
    if (!std::isfinite(value))
        return nonFiniteText(value);
    const int whole = wholeDigits(value);
    return countText(value, whole > 4 ? 0 : std::clamp(3 - whole, 1, 6));
}

QString stepText(Step step)
{
    return numberText(step, 12);
}

QString rangeText(StepRange range)
{
    return range.first == range.last ? stepText(range.first) : stepText(range.first) + u'–' + stepText(range.last);
}

} // namespace lockstep
