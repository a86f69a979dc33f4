#include "models/readers/formats/text/AdmittedFaults.h"

namespace lockstep {

void AdmittedFaults::add(const Note& note)
{
    ++m_byKind.try_emplace(note.name, Told{note}).first->second.count;
}

void AdmittedFaults::finish(Run& run) const
{
    constexpr double FewestDropped = 10;
    constexpr double LeastShare = 0.05;
    const Series* loss = run.series(metric::Loss);
    const double steps = loss && run.stepAxis == StepAxis::Steps ? loss->steps.back() - loss->steps.front() : 0;
    for (const auto& [kind, told] : m_byKind) {
        // Any long job drops a batch now and then.
        if (kind == "dropped" && told.count < std::max(FewestDropped, LeastShare * steps))
            continue;
        run.findings.push_back({Message("fault-reported").with("kind", kind).with("text", told.first.text),
                                Severity::Info, std::nullopt, told.first.position, told.count});
    }
}

} // namespace lockstep
