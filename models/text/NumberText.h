#pragma once

#include "models/run/Series.h"

#include <QString>

// Numbers are written the same in every locale, as the logs write them.
namespace lockstep {

/// At most `digits` significant digits without trailing zeros: 0.0229, 6.05e-06, NaN. Whole digits are never cut.
QString numberText(double value, int digits = 4);
/// The shortest text that reads back as the same value.
QString exactText(double value);
/// +0.0229, -0.01, 0
QString signedText(double value, int digits = 3);
/// Of a fraction: 2%, 9.89%
QString percentText(double fraction, int digits = 3);
QString signedPercentText(double fraction, int digits = 3);
/// 1.25×, 0.736×
QString ratioText(double ratio);
/// With thousands separators: 21,722 or 3,224.7
QString countText(double value, int decimals = 0);
/// A time, rate or size for a column: 21,722 or 400.0 or 0.364
QString measureText(double value);
QString stepText(Step step);
/// 1000–2000
QString rangeText(StepRange range);

} // namespace lockstep
