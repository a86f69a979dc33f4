#include "models/text/Wording.h"

namespace lockstep {

// clang-format off
const std::initializer_list<Wording> TensorWordings = {
};
// clang-format on

} // namespace lockstep
