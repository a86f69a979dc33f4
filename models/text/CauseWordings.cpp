#include "models/text/Wording.h"

namespace lockstep {

// clang-format off
const std::initializer_list<Wording> CauseWordings = {
};
// clang-format on

} // namespace lockstep
