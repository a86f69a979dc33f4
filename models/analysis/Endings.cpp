#include "models/analysis/Endings.h"

namespace lockstep {
namespace {

std::optional<Message> doubtOf(const Finding& ending, bool isBaseline, bool endIsStated)
{
    const std::string& id = ending.message.id();
    if (ending.code() == "out-of-memory")
        return isBaseline ? Message("out-of-memory/baseline") : Message("out-of-memory/candidate");
    if (ending.code() == "crash" && !(id == "crash/time-limit" && endIsStated))
        return isBaseline ? Message("crash/baseline") : Message("crash/candidate");
    if (endIsStated)
        return {};
    if (ending.code() == "incomplete")
        return isBaseline ? Message("incomplete/baseline-plan") : Message("incomplete/candidate-plan");
    if (id == "bad-record/other-form")
        return Message("incomplete/later-stage");
    if (ending.code() == "stopped-reading" || id == "bad-record/damaged-file")
        return isBaseline ? Message("incomplete/baseline-damaged") : Message("incomplete/candidate-damaged");
    return {};
}

void addDoubts(const Run& run, bool isBaseline, bool endIsStated, std::vector<Finding>& doubts)
{
    for (const Finding& ending : run.findings) {
        auto message = doubtOf(ending, isBaseline, endIsStated);
        // Each rank may tell of the same end.
        if (!message || std::ranges::any_of(doubts, [&](const Finding& d) { return d.message.id() == message->id(); }))
            continue;
        for (const auto& argument : ending.message.arguments()) {
            std::visit([&](const auto& value) { message = std::move(*message).with(argument.first, value); },
                       argument.second);
        }
        // A comparison's places are the candidate's.
        doubts.push_back(
            {std::move(*message), Severity::Warning, ending.step, isBaseline ? std::nullopt : ending.position});
    }
}

} // namespace

bool breaksOff(const Run& run)
{
    // A plan tells by itself whether the run stops short, and a launch that was resumed may well be cut off.
    if (run.plannedLastStep || !run.resumeSteps.empty())
        return false;
    return std::ranges::any_of(run.findings, [](const Finding& finding) {
        // A schedule ends on round numbers, which are shorter than the others.
        if (finding.code() == "cut-off")
            return !metric::hasWord(std::get<std::string>(finding.message.arguments().at("name")),
                                    {"lr", "rate", "epoch"});
        return finding.message.id() == "bad-record/cut-off" || finding.message.id() == "bad-record/cut-off-event"
               || finding.message.id() == "bad-record/no-end";
    });
}

std::vector<Finding> admittedFaults(const Run& baseline, const Run& candidate)
{
    const auto kindOf = [](const Finding& finding) {
        return finding.code() == "fault-reported" ? finding.message.text("kind") : std::string();
    };
    std::vector<Finding> doubts;
    for (const Run* run : {&candidate, &baseline}) {
        const Run& other = run == &candidate ? baseline : candidate;
        for (const Finding& fault : run->findings) {
            const std::string kind = kindOf(fault);
            if (kind.empty() || (kind == "device" && (run == &baseline || metric::mentions(run->name, "cpu")))
                || (kind != "check" && std::ranges::count(other.findings, kind, kindOf) > 0))
                continue;
            doubts.push_back(
                {Message("fault-reported/run").with("name", run->name).with("text", fault.message.text("text")),
                 Severity::Warning, std::nullopt, run == &candidate ? fault.position : std::nullopt});
        }
    }
    return doubts;
}

std::vector<Finding> endingDoubts(const Run& baseline, const Run& candidate, const Window& userWindow)
{
    std::vector<Finding> doubts;
    addDoubts(candidate, false, userWindow.last.has_value(), doubts);
    addDoubts(baseline, true, userWindow.last.has_value(), doubts);
    // Where only one breaks off, the other shows how far it had to go.
    if (doubts.empty() && !userWindow.last && breaksOff(baseline) && breaksOff(candidate)) {
        doubts.push_back({Message("incomplete/candidate-damaged"), Severity::Warning});
        doubts.push_back({Message("incomplete/baseline-damaged"), Severity::Warning});
    }
    // A crash explains the steps that are missing.
    std::ranges::stable_sort(doubts, {}, [](const Finding& doubt) { return doubt.code() == "incomplete"; });
    return doubts;
}

} // namespace lockstep
