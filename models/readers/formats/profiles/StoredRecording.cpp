#include "models/readers/formats/profiles/ProfileReaders.h"

#include "models/sources/Limits.h"
#include "models/sources/Streams.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace lockstep {

// Bundles hold these names and the numbers of the enumerations, so they must not change.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TimeSplit, computeNs, communicationNs, copiesNs, idleNs, hiddenNs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RecordedStep, number, split)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelTime, name, op, category, ns, launches, categoryByName)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DeviceTime, id, whole, steps, measured, computeNs, idleNs, kernels, edgeNs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Recording, format, vendor, deviceName, rank, worldSize, isCut, brokenEvents, devices,
                                   hostSteps)

namespace {

constexpr std::string_view RecordingKey = "lockstep_recording";

bool hasKnownCategories(const DeviceTime& device)
{
    return std::ranges::all_of(device.kernels, [](const KernelTime& kernel) {
        return std::max(static_cast<std::size_t>(kernel.category), static_cast<std::size_t>(kernel.categoryByName))
               < CategoryNames.size();
    });
}

} // namespace

bool looksLikeStoredRecording(std::string_view head)
{
    return head.starts_with("{\"") && head.substr(2).starts_with(RecordingKey);
}

std::string storedRecording(const Recording& recording)
{
    return nlohmann::json{{RecordingKey, recording}}.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Recording readStoredRecording(ByteStream& bytes)
{
    try {
        auto recording = nlohmann::json::parse(readAll(bytes, limit::DocumentBytes)).at(RecordingKey).get<Recording>();
        if (std::ranges::all_of(recording.devices, hasKnownCategories))
            return recording;
    } catch (const nlohmann::json::exception&) { // NOLINT(bugprone-empty-catch): it is refused below
    }
    throw ReadError(Message("unreadable/recording"));
}

} // namespace lockstep
