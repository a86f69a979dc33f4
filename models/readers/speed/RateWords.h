#pragma once

#include <re2/re2.h>

namespace lockstep {

/// The patterns of resources/names/rates.json. Each is to match the whole of a normalName().
struct RateWords {
    RE2 wholeJob;
    RE2 oneDevice;
    RE2 bareThroughput;
    RE2 clock;
    RE2 epochTime;
    RE2 sampleCount;
    RE2 tokenCount;
    RE2 result;
    RE2 notResult;
    RE2 accuracy;
    RE2 resultFile;
    /// These three are searched for in a name. One of their groups holds the number.
    RE2 deviceCount;
    RE2 likelyDeviceCount;
    RE2 batchSize;
};

const RateWords& rateWords();

} // namespace lockstep
