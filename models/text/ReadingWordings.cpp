#include "models/text/Wording.h"

namespace lockstep {

std::span<const Wording> readingWordings()
{
    return {};
}

} // namespace lockstep
