#include "models/analysis/RunHealth.h"

namespace lockstep {
namespace {

using State = RunHealth::State;

State stateToldBy(const Finding& finding)
{
    const std::string_view code = finding.code();
    if (code == "out-of-memory")
        return State::OutOfMemory;
    // A later launch that failed is only noted: it took no step of this run.
    if (code == "crash" && finding.severity != Severity::Info)
        return State::Crashed;
    if (code == "no-steps")
        return State::NoSteps;
    return code == "incomplete" ? State::EndedEarly : State::Complete;
}

} // namespace

RunHealth healthOf(const Run& run)
{
    RunHealth health{run.plannedLastStep ? State::Complete : State::NoError};
    for (const Finding& finding : run.findings) {
        if (const State state = stateToldBy(finding); state > health.state)
            health = {state, finding};
    }
    return health;
}

} // namespace lockstep
