#pragma once

#include "models/run/Series.h"

#include <array>
#include <string_view>
#include <vector>

namespace lockstep {

/// What a kernel is for. Unlike its name, this holds across vendors. All before `Communication` are compute.
enum class Category {
    Matmul,
    Attention,
    Convolution,
    Norm,
    Embedding,
    Optimizer,
    Reduction,
    Elementwise,
    Other,
    Communication,
    Copies,
};
inline constexpr std::array CategoryNames{"matmul",    "attention",     "convolution", "norm",
                                          "embedding", "optimizer",     "reduction",   "elementwise",
                                          "other",     "communication", "copies"};
inline constexpr auto ComputeCategories = static_cast<std::size_t>(Category::Communication);

/// What the host was doing while its device was idle. Where several hold, the first counts.
enum class HostState { LoadingData, Waiting, Launching, Other };
inline constexpr std::size_t HostStates = 4;

enum class Vendor { Unknown, Nvidia, Amd, Ascend };

/// A stretch of one device's time. The first four add up to it.
struct TimeSplit {
    double computeNs = 0;
    double communicationNs = 0; ///< outside compute
    double copiesNs = 0; ///< outside compute and communication
    double idleNs = 0;
    double hiddenNs = 0; ///< communication inside compute

    double spanNs() const { return computeNs + communicationNs + copiesNs + idleNs; }
    void add(const TimeSplit& other, double factor = 1)
    {
        computeNs += other.computeNs * factor;
        communicationNs += other.communicationNs * factor;
        copiesNs += other.copiesNs * factor;
        idleNs += other.idleNs * factor;
        hiddenNs += other.hiddenNs * factor;
    }
};

struct RecordedStep {
    Step number = 0;
    TimeSplit split;
};

/// All launches of one kernel by one operator.
struct KernelTime {
    std::string name; ///< without a generated suffix
    std::string op; ///< without the vendor's words; empty where it is not known
    Category category = Category::Other;
    double ns = 0;
    double launches = 0;
    Category categoryByName = Category::Other; ///< for comparing with a profile that knows no operators
};

struct DeviceTime {
    int id = 0;
    TimeSplit whole; ///< from the device's first event to its last
    std::vector<RecordedStep> steps;

    // The rest are sums over those steps, or over the whole where no steps are marked.
    TimeSplit measured;
    std::array<double, ComputeCategories> computeNs{}; ///< kernels that run at once count once
    std::array<double, HostStates> idleNs{}; ///< all zero where the host was not recorded
    std::vector<KernelTime> kernels;
    /// The idle time before the first kernel and after the last. Only a profile that sees the host has any.
    double edgeNs = 0;
};

/// What is kept of a profiler's file: sums, and neither its events nor its metadata.
struct Recording {
    std::string format;
    Vendor vendor = Vendor::Unknown;
    std::string deviceName;
    int rank = -1; ///< below 0 where it is not known
    int worldSize = 0; ///< 0 where it is not known
    /// A kernel summary has one device, of which only the kernels are known.
    bool isSummary = false;
    bool isCut = false;
    double brokenEvents = 0;
    std::vector<DeviceTime> devices; ///< by id
    std::vector<RecordedStep> hostSteps; ///< where no device was recorded; all their time is idle
};

/// The `sourceKey` of step times that a profile gave.
inline constexpr std::string_view FromProfile = "profiled step";

} // namespace lockstep
