#include "models/readers/speed/RateWords.h"

#include "models/sources/OwnJson.h"

namespace lockstep {

const RateWords& rateWords()
{
    static const RateWords words = [] {
        const nlohmann::json& table = builtInJson("names/rates");
        const auto whole = [&](const char* key) { return patternOf(table.at(key)); };
        const auto amongOthers = [&](const char* key) { return "(?:.*_)?(?:" + whole(key) + ")(?:_.*)?"; };
        const auto word = [&](const char* key) { return "(?:^|_)(" + whole(key) + ")(?:_|$)"; };
        return RateWords{
            whole("wholeJob"),          whole("oneDevice"),    whole("bareThroughput"), whole("clocks"),
            whole("epochTimes"),        whole("sampleCounts"), whole("tokenCounts"),    amongOthers("results"),
            amongOthers("notResults"),  whole("accuracies"),   whole("resultFiles"),    word("deviceCounts"),
            word("likelyDeviceCounts"), word("batchSizes")};
    }();
    return words;
}

} // namespace lockstep
