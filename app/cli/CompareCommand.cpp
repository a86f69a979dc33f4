#include "app/cli/Commands.h"
#include "app/cli/CompareOutput.h"
#include "app/cli/FigureOutput.h"
#include "app/cli/Inputs.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/TableOutput.h"
#include "app/cli/Terminal.h"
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
    const std::vector<RunId> ids = inputs.open({path}, role);
    if (ids.empty())
        throw Refusal{Text::tr("%1 holds no run that can be read.").arg(printable(path))};
    for (const RunId id : ids)
        inputs.state.find(id)->role = role;
}

void openRuns(Inputs& inputs, const Arguments& arguments)
{
    const bool firstIsBaseline = arguments.paths.size() > 1 && arguments.baselines.empty();
    if (firstIsBaseline)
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
    for (const std::string& path : std::span(arguments.paths).subspan(firstIsBaseline ? 1 : 0))
        inputs.open({path}, firstIsBaseline ? Role::Candidate : Role::Automatic);
    inputs.applyEdits();
    for (const auto& [name, role] : byName)
        inputs.named(name).role = role;
}

EvaluationPtr evaluateShifted(ReviewState& state, const std::optional<std::string>& shiftText)
{
    const double shift = shiftText ? numberOption("--shift", *shiftText, -std::numeric_limits<double>::max()) : 0;
    // Which runs are candidates may have to be guessed first.
    EvaluationPtr evaluation = evaluate(state);
    if (shift == 0)
        return evaluation;
    for (const EvaluatedRun* candidate : evaluation->withRole(Role::Candidate))
        state.find(candidate->id)->shift = shift;
    return evaluate(state, evaluation.get());
}

} // namespace

ExitStatus compareCommand(const Arguments& arguments)
{
    const CompareOptions options = compareOptionsOf(arguments);
    const FigureOutput figures(arguments);
    const TableOutput tables(arguments);
    Inputs inputs(arguments);
    openRuns(inputs, arguments);
    // A run without a loss is a result, but a metric that no run has is a slip.
    if (options.metric != metric::Loss)
        inputs.requireMetric(options.metric);
    inputs.state.options = options;
    tables.applyTo(inputs);

    const EvaluationPtr evaluation = evaluateShifted(inputs.state, arguments.shift);
    if (!evaluation->verdict())
        throw Refusal{Text::tr("There is no candidate to compare with %1.").arg(inputs.names())};
    Verdict overall = *evaluation->verdict();
    const bool passIsUnsure = overall == Verdict::Pass && inputs.hasTrouble();
    if (passIsUnsure)
        overall = Verdict::Inconclusive;

    if (arguments.json)
        printCompareJson(*evaluation, overall, inputs.skipped);
    else
        printEvaluation(*evaluation);
    if (passIsUnsure)
        printError(
            Text::tr("The runs that were read pass, but some input could not be read: the result is inconclusive."));
    figures.write(evaluation);
    tables.write(evaluation);

    if (overall == Verdict::Pass)
        return ExitStatus::Done;
    return overall == Verdict::Fail ? ExitStatus::Failed : ExitStatus::Inconclusive;
}

} // namespace lockstep
