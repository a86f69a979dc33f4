#pragma once

#include "models/run/Column.h"

namespace lockstep::diagnosis {

/// How coarsely a log wrote its numbers, worked out from the numbers themselves.
class Rounding {
public:
    explicit Rounding(const Column<double>& values);

    /// The distance between neighbouring values that the log could write near this one. It is 0 for a series with
    /// too few different values to tell: a constant 0.1 need not have been rounded.
    /// With `trustsFew`, the decimals of even one value count.
    double unitAt(double value, bool trustsFew = false) const;
    bool isKnown() const { return m_isKnown; }
    int significantDigits() const { return m_digits; }

private:
    double decimalUnitAt(double value) const;

    int m_digits = 0;
    int m_decimals = 0;
    bool m_isKnown = false;
    bool m_isBfloat16 = false;
};

} // namespace lockstep::diagnosis
