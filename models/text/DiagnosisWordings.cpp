#include "models/text/Wording.h"

namespace lockstep {

std::span<const Wording> diagnosisWordings()
{
    return {};
}

} // namespace lockstep
