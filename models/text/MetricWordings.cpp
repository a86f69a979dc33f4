#include "models/text/Wording.h"

namespace lockstep {

// clang-format off
const std::initializer_list<Wording> MetricWordings = {
};
// clang-format on

} // namespace lockstep
