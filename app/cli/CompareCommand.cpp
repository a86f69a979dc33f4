#include "app/cli/Commands.h"
#include "app/cli/DocumentOutput.h"
#include "app/cli/Exports.h"
#include "app/cli/FigureOutput.h"
#include "app/cli/Following.h"
#include "app/cli/Inputs.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/TableOutput.h"
#include "app/cli/Terminal.h"
#include "models/document/Contents.h"
#include "models/review/RecipeRuns.h"
#include "models/review/RunIdentity.h"
#include "models/review/study/Study.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <QFileInfo>

#include <algorithm>
#include <limits>
#include <span>

namespace lockstep {
namespace {

/// Their rest is unread, so they can't pass yet.
void markUnfinished(ReviewState& state)
{
    const std::vector<Study::Place> places = studyOf(state).places;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (places[i].baseline && places[i].role == Role::Candidate)
            state.updateSkipped({{state.runs[i].read->sources.front(), Message("follow/stopped"), true}}, {});
    }
}

void openAs(Inputs& inputs, const std::string& path, Role role)
{
    const std::vector<RunId> ids = inputs.open({path}, {role});
    if (ids.empty())
        throw Refusal{Tr::tr("%1 holds no run that can be read.").arg(printable(path))};
    for (const RunId id : ids)
        inputs.state.find(id)->role = role;
}

void openRuns(Inputs& inputs, const Arguments& arguments)
{
    if (arguments.paths.empty() && arguments.baselines.empty())
        throw Refusal{Tr::tr("compare needs a baseline and a candidate, a folder, or a saved review.")};
    const bool firstIsReview = !arguments.paths.empty() && hasReviewSuffix(pathFromUtf8(arguments.paths.front()));
    const bool firstIsBaseline =
        arguments.baselines.empty() && (arguments.paths.size() > 1 || !arguments.submissions.empty());
    if (firstIsReview)
        inputs.open({arguments.paths.front()});
    else if (firstIsBaseline)
        openAs(inputs, arguments.paths.front(), Role::Baseline);

    // --baseline and --repeat take a path, or else the name of a run among the others.
    std::vector<std::pair<std::string, Role>> byName;
    for (const auto& [targets, role] :
         {std::pair(&arguments.baselines, Role::Baseline), {&arguments.repeats, Role::Repeat}}) {
        for (const std::string& target : *targets) {
            if (QFileInfo::exists(QString::fromStdString(target)))
                openAs(inputs, target, role);
            else
                byName.emplace_back(target, role);
        }
    }
    // One by one, so that two logs named side by side are never taken for two ranks of one run.
    for (const std::string& path : std::span(arguments.paths).subspan(firstIsReview || firstIsBaseline ? 1 : 0))
        inputs.open({path}, {firstIsBaseline ? Role::Candidate : Role::Automatic});
    for (const std::string& path : arguments.submissions)
        inputs.open({path}, {.submission = submissionNameFor(absolutePath(pathFromUtf8(path)))});
    inputs.applyEdits();
    for (const auto& [name, role] : byName)
        inputs.named(name).role = role;
}

EvaluationPtr evaluateShifted(ReviewState& state, const std::optional<std::string>& shiftText,
                              const Evaluation* previous)
{
    const double shift = shiftText ? numberOption("--shift", *shiftText, -std::numeric_limits<double>::max()) : 0;
    // Which runs are candidates may have to be guessed first.
    EvaluationPtr evaluation = evaluate(state, previous);
    if (shift == 0)
        return evaluation;
    for (const EvaluatedRun* candidate : evaluation->withRole(Role::Candidate))
        state.find(candidate->id)->shift = shift;
    return evaluate(state, evaluation.get());
}

void refuseMisusedServing(const Inputs& inputs, const Arguments& arguments, const Evaluation& evaluation)
{
    if (!evaluation.runs.empty()) {
        if (inputs.servingOnlyRoles.contains(Role::Baseline) || inputs.servingOnlyRoles.contains(Role::Repeat))
            throw Refusal{Tr::tr("A serving result can't be the baseline of a training run.")};
    } else if (!arguments.figures.empty()) {
        throw Refusal{Tr::tr("Serving results have no figure. Use --table or --report.")};
    } else if (arguments.follow) {
        throw Refusal{Tr::tr("Serving results have no steps to follow.")};
    }
}

} // namespace

ExitStatus compareCommand(const Arguments& arguments)
{
    // A slip in an option is refused before any log is read.
    compareOptionsOf(arguments);
    const FigureOutput figures(arguments);
    const TableOutput tables(arguments);
    std::optional<Following> following;
    auto end = Following::End::Finished;
    const auto evaluateInputs = [&](Inputs& inputs, const Evaluation* previous) {
        openRuns(inputs, arguments);
        inputs.state.options = compareOptionsOf(arguments, inputs.state.options);
        // A run without a loss is a result, but a metric that no run has is a slip.
        if (arguments.metric.value_or(metric::Loss) != metric::Loss)
            inputs.requireMetric(*arguments.metric);
        tables.applyTo(inputs);

        if (std::ranges::all_of(inputs.state.runs, &Item::is<OutputFile>, &RunEntry::read))
            throw Refusal{Tr::tr("These are inference outputs. Compare them with lockstep outputs.")};
        const bool awaitsJob = following && following->setAsideOldLogs(inputs.state);
        if (end == Following::End::Interrupted)
            markUnfinished(inputs.state);
        EvaluationPtr evaluation = evaluateShifted(inputs.state, arguments.shift, previous);
        refuseMisusedServing(inputs, arguments, *evaluation);
        const bool hasUnpairedRuns = evaluation->runs.size() > 1 && !evaluation->study->gaps.empty();
        if (!evaluation->verdict || (!evaluation->comparesAnything() && !hasUnpairedRuns && !awaitsJob))
            throw Refusal{Tr::tr("There is no candidate to compare with %1.").arg(inputs.names())};
        return evaluation;
    };

    const InputLoader loadFollowed = [&following](const auto& paths) { return following->load(paths); };
    if (arguments.follow) {
        end = following.emplace(arguments).waitForEnd([&](const Evaluation* previous) {
            Inputs inputs(arguments, Inputs::Wanted::All, loadFollowed);
            return evaluateInputs(inputs, previous);
        });
    }
    // Logs that have ended are read as they would be without --follow, to their last byte.
    Inputs inputs(arguments, Inputs::Wanted::All, end == Following::End::Finished ? InputLoader() : loadFollowed);
    const EvaluationPtr evaluation = evaluateInputs(inputs, nullptr);

    if (arguments.json)
        printCompareJson(*evaluation);
    else
        printDocument(overviewOf(*evaluation));
    if (end == Following::End::OnlyFail)
        printError(Tr::tr("No later step can mend this, so following has stopped."));
    saveIfAsked(arguments, inputs.state);
    writeCiFiles(arguments, *evaluation);
    figures.write(evaluation, arguments.save.empty() ? inputs.unchangedReview() : arguments.save);
    tables.write(evaluation);

    return exitStatusOf(*evaluation->verdict);
}

} // namespace lockstep
