#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace lockstep {

/// What matters here of one TensorBoard event. The texts are parts of its bytes.
struct Event {
    struct Scalar {
        std::string_view tag;
        double value = 0;
    };
    struct Text {
        std::string_view tag;
        std::string_view text;
    };

    double wallTime = 0;
    std::int64_t step = 0;
    std::vector<Scalar> scalars;
    std::vector<Text> texts;
};

/// Replaces `event` with the one that the bytes encode. False if they are malformed.
bool decodeEvent(std::string_view bytes, Event& event);

} // namespace lockstep
