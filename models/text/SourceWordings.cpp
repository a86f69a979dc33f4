#include "models/text/Wording.h"

namespace lockstep {

std::span<const Wording> sourceWordings()
{
    return {};
}

} // namespace lockstep
