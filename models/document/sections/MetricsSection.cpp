#include "models/document/sections/Sections.h"

namespace lockstep {

void addMetrics(Document& document, const EvaluatedRun& run)
{
    if (!run.comparison->partedMetrics.empty())
        document.blocks.emplace_back(FigurePlace{.candidate = &run, .kind = FigurePlace::Kind::AllMetrics});
}

} // namespace lockstep
