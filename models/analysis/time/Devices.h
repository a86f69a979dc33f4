#pragma once

#include "models/analysis/time/Breakdown.h"
#include "models/run/Run.h"

namespace lockstep {

inline constexpr double NsPerMs = 1e6;

/// One device of a run's profiles.
struct ProfiledDevice {
    const Profile* profile = nullptr;
    const DeviceTime* time = nullptr;

    const Recording& recording() const { return *profile->recording; }
    /// What its sums are divided by to be of one step.
    double steps() const { return static_cast<double>(std::max<std::size_t>(time->steps.size(), 1)); }
};

/// Those of all its recordings, but for devices that were hardly used. They point into the run.
std::vector<ProfiledDevice> recordedDevices(const Run& run);
/// That of its first kernel summary, or none.
std::vector<ProfiledDevice> summarisedDevices(const Run& run);

/// It has no log, so its step times are those of its profiles.
bool isTimedByProfile(const Run& run);
/// Its profiles are all that there is of it, whether or not they mark steps.
bool isOnlyProfiled(const Run& run);
bool marksSteps(const std::vector<ProfiledDevice>& devices);
/// What the sums of all of them are divided by to be of one device, and perhaps of one step.
double divisorOf(const std::vector<ProfiledDevice>& devices, bool isPerStep);

/// What two sides can be compared by: a profile that knows less takes the other down to its level.
struct SharedDetail {
    bool isPerStep = false;
    bool hasOperators = false;
    /// Some see the host and some don't, so the idle time at both ends of each is left out.
    bool dropsEdges = false;
    bool goesByNames = false; ///< some know operators and some don't, so all go by their kernels' names

    SharedDetail(const std::vector<ProfiledDevice>& before, const std::vector<ProfiledDevice>& after);
    Category categoryOf(const KernelTime& kernel) const
    {
        return goesByNames ? kernel.categoryByName : kernel.category;
    }
};

/// What the ratio of two profiles' step times is multiplied by, for the edges that are left out.
double edgeCorrection(const Run& baseline, const Run& candidate);

/// The mean device of each side. Neither may be empty.
Breakdown deviceBreakdown(const std::vector<ProfiledDevice>& before, const std::vector<ProfiledDevice>& after);

/// The device that comes last to the collectives, so that the others wait in them.
struct Straggler {
    int rank = -1; ///< below 0 where the devices are of one file
    int device = 0;
    double waitMs = 0; ///< of a typical other device, per step where steps are marked
};
std::optional<Straggler> findStraggler(const std::vector<ProfiledDevice>& devices);

} // namespace lockstep
