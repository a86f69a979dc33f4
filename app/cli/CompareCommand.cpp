#include "app/cli/Commands.h"
#include "app/cli/CompareOutput.h"
#include "app/cli/FigureOutput.h"
#include "app/cli/Following.h"
#include "app/cli/Inputs.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/ReviewOutput.h"
#include "app/cli/TableOutput.h"
#include "app/cli/Terminal.h"
#include "app/language/LanguageScope.h"
#include "models/review/InputBytes.h"
#include "models/review/Opening.h"
#include "models/review/RunIdentity.h"
#include "models/text/MessageText.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <limits>
#include <span>

namespace lockstep {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CompareCommand)
};

void openAs(Inputs& inputs, const std::string& path, Role role)
{
    const std::vector<RunId> ids = inputs.open({path}, {role});
    if (ids.empty())
        throw Refusal{Text::tr("%1 holds no run that can be read.").arg(printable(path))};
    for (const RunId id : ids)
        inputs.state.find(id)->role = role;
}

void openRuns(Inputs& inputs, const Arguments& arguments)
{
    if (arguments.paths.empty() && arguments.baselines.empty())
        throw Refusal{Text::tr("compare needs a baseline and a candidate, a folder, or a saved review.")};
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
            throw Refusal{Text::tr("A serving result can't be the baseline of a training run.")};
    } else if (!arguments.figures.empty()) {
        throw Refusal{Text::tr("Serving results have no figure. Use --table or --report.")};
    } else if (arguments.follow) {
        throw Refusal{Text::tr("Serving results have no steps to follow.")};
    }
}

/// What keeps the whole from passing, even if every candidate does.
QString overallDoubt(const Inputs& inputs, const Evaluation& evaluation)
{
    if (inputs.hasTrouble())
        return Text::tr("Some input could not be read, or has changed, so the result as a whole can't be a pass.");
    if (!evaluation.runs.empty() && !inputs.servingOnlyRoles.empty())
        return Text::tr(
            "A path holds only serving results, which get no verdict beside training runs, so the result as "
            "a whole can't be a pass. Compare them on their own.");
    const auto isDamaged = [](const Skipped& file) { return file.reason.id() == "not-a-log/serving"; };
    if (const auto file = std::ranges::find_if(inputs.state.skipped, isDamaged);
        file != inputs.state.skipped.end() && evaluation.runs.empty())
        return Text::tr("%1 could not be read, so the result as a whole can't be a pass.")
            .arg(printable(file->source.displayPath()));
    const auto isMissing = [](const ChecklistItem& item) { return item.status == ChecklistItem::Status::Missing; };
    if (!evaluation.submissions.empty() && std::ranges::any_of(evaluation.submissions.back().checklist, isMissing))
        return Text::tr("The submission lacks a case, so the result as a whole can't be a pass.");
    return {};
}

void noteIdleBaselines(const Evaluation& evaluation)
{
    for (const EvaluatedRun* baseline : evaluation.withRole(Role::Baseline)) {
        const auto isHeldToIt = [&](const EvaluatedRun* run) { return run->baseline == baseline->id; };
        if (evaluation.submissions.empty() && std::ranges::none_of(evaluation.withRole(Role::Candidate), isHeldToIt))
            printError(Text::tr("No candidate matches the baseline %1.").arg(printable(baseline->run->name)));
    }
}

/// Exports stand alone, so they must carry the doubt too.
EvaluationPtr withCaption(const EvaluationPtr& evaluation, const Inputs& inputs)
{
    const LanguageScope language(preferredLanguage());
    const QString doubt = overallDoubt(inputs, *evaluation);
    auto copy = std::make_shared<Evaluation>(*evaluation);
    copy->notes.caption = (QString::fromStdString(copy->notes.caption) + u' ' + doubt).trimmed().toStdString();
    return copy;
}

} // namespace

ExitStatus compareCommand(const Arguments& arguments)
{
    // A slip in an option is refused before any log is read.
    compareOptionsOf(arguments);
    const FigureOutput figures(arguments);
    const TableOutput tables(arguments);
    const auto evaluateInputs = [&](Inputs& inputs, const Evaluation* previous) {
        openRuns(inputs, arguments);
        inputs.state.options = compareOptionsOf(arguments, inputs.state.options);
        // A run without a loss is a result, but a metric that no run has is a slip.
        if (arguments.metric.value_or(metric::Loss) != metric::Loss)
            inputs.requireMetric(*arguments.metric);
        inputs.protectFrom(arguments.tables);
        tables.applyTo(inputs);

        EvaluationPtr evaluation = evaluateShifted(inputs.state, arguments.shift, previous);
        refuseMisusedServing(inputs, arguments, *evaluation);
        if (!evaluation->verdict())
            throw Refusal{Text::tr("There is no candidate to compare with %1.").arg(inputs.names())};
        return evaluation;
    };

    std::optional<Following> following;
    const InputLoader loadFollowed = [&following](const auto& paths) { return following->load(paths); };
    auto end = Following::End::Finished;
    if (arguments.follow) {
        end = following.emplace(arguments).waitForEnd([&](const Evaluation* previous) {
            Inputs inputs(arguments, loadFollowed);
            const EvaluationPtr evaluation = evaluateInputs(inputs, previous);
            return Following::Look{evaluation, !overallDoubt(inputs, *evaluation).isEmpty()};
        });
    }
    // Logs that have ended are read as they would be without --follow, to their last byte.
    Inputs inputs = end == Following::End::Finished ? Inputs(arguments) : Inputs(arguments, loadFollowed);
    const EvaluationPtr evaluation = evaluateInputs(inputs, nullptr);
    const QString doubt = end == Following::End::Interrupted
                              ? Text::tr("Following was stopped before the logs ended, so the result can't be a pass.")
                              : overallDoubt(inputs, *evaluation);
    const EvaluationPtr judged = evaluation;
    const Verdict overall =
        judged->verdict() == Verdict::Pass && !doubt.isEmpty() ? Verdict::Inconclusive : *judged->verdict();

    if (arguments.json)
        printCompareJson(*evaluation, overall, inputs.state.skipped);
    else
        printEvaluation(*evaluation);
    noteIdleBaselines(*judged);
    if (!doubt.isEmpty())
        printError(doubt);
    if (end == Following::End::OnlyFail)
        printError(Text::tr("No later step can mend this, so following has stopped."));
    saveIfAsked(arguments, inputs.state);
    figures.write(doubt.isEmpty() ? evaluation : withCaption(evaluation, inputs),
                  arguments.save.empty() ? inputs.unchangedReview() : arguments.save);
    tables.write(evaluation);

    if (overall == Verdict::Pass)
        return ExitStatus::Done;
    return overall == Verdict::Fail ? ExitStatus::Failed : ExitStatus::Inconclusive;
}

} // namespace lockstep
