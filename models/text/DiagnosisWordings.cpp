#include "models/text/Wording.h"

namespace lockstep {

std::span<const Wording> diagnosisWordings()
{
    static constexpr Wording wordings[] = {
        {"identical", QT_TRANSLATE_NOOP("Message", "All {count:count} shared steps are equal as logged.")},
    };
    return wordings;
}

} // namespace lockstep
