#include "models/text/Wording.h"

namespace lockstep {

std::span<const Wording> verdictWordings()
{
    return {};
}

} // namespace lockstep
