#include "models/analysis/diagnosis/Rounding.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string_view>

namespace lockstep::diagnosis {
namespace {

/// Different finite values other than zero: the first ones, where a loss is largest, and an even sample of the rest.
std::vector<double> sampleMagnitudes(const Column<double>& values)
{
    std::vector<double> sample;
    for (std::size_t index = 0; index < values.size(); index += index < 16 ? 1 : 1 + values.size() / 128) {
        if (std::isnormal(values[index]))
            sample.push_back(std::abs(values[index]));
    }
    std::ranges::sort(sample);
    sample.erase(std::unique(sample.begin(), sample.end()), sample.end());
    return sample;
}

int shortestDigitCount(double magnitude)
{
    std::array<char, 32> buffer{};
    const auto end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), magnitude, std::chars_format::scientific);
    const auto mantissaLength = static_cast<int>(std::string_view(buffer.data(), end.ptr).find('e'));
    return std::max(1, mantissaLength - 1);
}

int decimalExponent(double value)
{
    return static_cast<int>(std::floor(std::log10(std::abs(value))));
}

double bfloat16UnitAt(double value)
{
    return std::ldexp(1.0, std::ilogb(value) - 7);
}

} // namespace

Rounding::Rounding(const Column<double>& values)
{
    const std::vector<double> sample = sampleMagnitudes(values);
    for (const double magnitude : sample) {
        const int digits = shortestDigitCount(magnitude);
        m_digits = std::max(m_digits, digits);
        m_decimals = std::max(m_decimals, digits - 1 - decimalExponent(magnitude));
    }
    m_isKnown = sample.size() >= 3;
    // A loss that was computed in bfloat16 is far coarser than its printed digits suggest.
    m_isBfloat16 =
        sample.size() >= 8 && std::ranges::all_of(sample, [this](double magnitude) {
            const double unit = bfloat16UnitAt(magnitude);
            return std::abs(std::remainder(magnitude, unit)) <= std::min(0.51 * decimalUnitAt(magnitude), unit / 8);
        });
}

double Rounding::unitAt(double value, bool trustsFew) const
{
    if (!m_isKnown)
        return trustsFew && m_decimals > 0 ? std::pow(10.0, -m_decimals) : 0;
    if (!std::isnormal(value))
        return std::pow(10.0, -m_decimals);
    return std::max(decimalUnitAt(value), m_isBfloat16 ? bfloat16UnitAt(value) : 0);
}

double Rounding::decimalUnitAt(double value) const
{
    return std::pow(10.0, std::max(-m_decimals, decimalExponent(value) + 1 - m_digits));
}

} // namespace lockstep::diagnosis
