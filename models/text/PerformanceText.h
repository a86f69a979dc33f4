#pragma once

#include "models/analysis/Performance.h"
#include "models/analysis/RunHealth.h"

#include <QStringList>

// The words for speed, health and markers. All of it is plain text.
namespace lockstep {

/// 1.23–1.27, with enough digits to tell the ends apart and from 1
QString intervalText(Interval interval);
/// 850 ms, 12.4 s, 3.2 min
QString durationText(double ms);
/// "1.25× (95% interval 1.23–1.27), median 1.24×"
QString speedupText(double speedup, const SpeedupDetail& detail);
/// All that is known of a speedup, a line each. The window's is left out where it is the whole run's.
QStringList speedupLines(const Speedup& speedup);
/// "warm-up takes 8 s longer, paid back at step 400"; empty when there is nothing to tell
QString startupText(const Speedup& speedup);
/// "2 stalls lost 3.1 s, the longest at step 40"; empty without stalls
QString stallsText(const std::vector<Stall>& stalls);
/// What a reader must know of a run's timings, such as that they are a running mean.
QStringList timingCaveats(const Performance& performance);
/// Each closing result, by its name.
QStringList resultParts(const Run& run);

/// complete, no error, ended early, no steps, crashed, out of memory
QString healthText(RunHealth::State state);
/// ran, set, not seen
QString markerText(Marker::State state);

} // namespace lockstep
