#include "app/cli/Commands.h"
#include "app/cli/DocumentOutput.h"
#include "app/cli/Exports.h"
#include "app/cli/FigureOutput.h"
#include "app/cli/Inputs.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/TableOutput.h"
#include "models/document/Contents.h"
#include "models/review/RunIdentity.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

void openSets(Inputs& inputs, const std::vector<std::string>& paths)
{
    auto rest = paths.begin();
    if (hasReviewSuffix(pathFromUtf8(paths.front())))
        inputs.open({*rest++});
    if (rest != paths.end())
        inputs.open({rest, paths.end()});
    if (std::ranges::none_of(inputs.state.runs, &Item::is<OutputFile>, &RunEntry::read))
        throw Refusal{Tr::tr("No inference outputs could be read.")};
    inputs.applyEdits();
}

} // namespace

ExitStatus outputsCommand(const Arguments& arguments)
{
    // A slip in an option is refused before any file is read.
    const auto tolerance = arguments.abs ? std::optional(numberOption("--abs", *arguments.abs, 0)) : std::nullopt;
    const TableOutput tables(arguments);
    const FigureOutput figures(arguments, "outputs");
    Inputs inputs(arguments, Inputs::Wanted::Outputs);
    openSets(inputs, arguments.paths);
    OutputOptions& options = inputs.state.outputOptions;
    options.logprobTolerance = tolerance ? tolerance : options.logprobTolerance;
    options.pairByPosition = options.pairByPosition || arguments.pairByPosition;

    inputs.state.options.waived.insert(arguments.waived.begin(), arguments.waived.end());
    const EvaluationPtr evaluation = evaluate(inputs.state);

    if (arguments.json)
        printOutputsJson(*evaluation);
    else
        printDocument(overviewOf(*evaluation));
    saveIfAsked(arguments, inputs.state);
    writeCiFiles(arguments, *evaluation);
    tables.writeOutputs(*evaluation);
    figures.write(evaluation, arguments.save.empty() ? inputs.unchangedReview() : arguments.save);
    return exitStatusOf(*evaluation->verdict);
}

} // namespace lockstep
