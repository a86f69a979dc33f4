#pragma once

#include "app/cli/Arguments.h"
#include "app/cli/CommandLine.h"

// Each subcommand is in a file of its own. They throw Refusal.
namespace lockstep {

ExitStatus inspectCommand(const Arguments& arguments);
ExitStatus seriesCommand(const Arguments& arguments);
ExitStatus compareCommand(const Arguments& arguments);
ExitStatus matrixCommand(const Arguments& arguments);
ExitStatus outputsCommand(const Arguments& arguments);
ExitStatus rulesCommand(const Arguments& arguments);

inline ExitStatus exitStatusOf(Verdict verdict)
{
    if (verdict == Verdict::Pass)
        return ExitStatus::Done;
    return verdict == Verdict::Fail ? ExitStatus::Failed : ExitStatus::Inconclusive;
}

} // namespace lockstep
