#include "app/cli/Commands.h"
#include "app/cli/CompareOutput.h"
#include "app/cli/FigureOutput.h"
#include "app/cli/Inputs.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/ReviewOutput.h"
#include "app/cli/Terminal.h"
#include "app/cli/VerdictOutput.h"
#include "app/language/LanguageScope.h"
#include "models/review/InputBytes.h"
#include "models/tables/OutputSheet.h"
#include "models/tables/SheetFiles.h"
#include "models/text/MessageText.h"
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

void writeTables(const std::vector<std::string>& paths, const Evaluation& evaluation)
{
    for (const std::string& path : paths) {
        const QString file = QString::fromStdString(path);
        const LanguageScope language(file.endsWith(u".csv", Qt::CaseInsensitive) ? currentLanguage()
                                                                                 : preferredLanguage());
        if (const auto problem = saveSheet(forExport(outputSheet(*evaluation.outputs), evaluation), file))
            throw Refusal{*problem};
        printError(Tr::tr("Wrote %1").arg(printable(path)));
    }
}

} // namespace

ExitStatus outputsCommand(const Arguments& arguments)
{
    // A slip in an option is refused before any file is read.
    const auto tolerance = arguments.abs ? std::optional(numberOption("--abs", *arguments.abs, 0)) : std::nullopt;
    for (const std::string& path : arguments.tables) {
        if (!sheetFormatOf(QString::fromStdString(path)))
            throw Refusal{Tr::tr("%1: A table's name must end in .csv, .xlsx or .md.").arg(printable(path))};
    }
    const FigureOutput figures(arguments);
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
        printEvaluation(*evaluation);
    saveIfAsked(arguments, inputs.state);
    writeTables(arguments.tables, *evaluation);
    figures.writeOutputs(evaluation, arguments.save.empty() ? inputs.unchangedReview() : arguments.save);
    return exitStatusOf(*evaluation);
}

} // namespace lockstep
