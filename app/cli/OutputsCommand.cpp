#include "app/cli/Commands.h"
#include "app/cli/FigureOutput.h"
#include "app/cli/Inputs.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/OutputsText.h"
#include "app/cli/ReviewOutput.h"
#include "app/cli/Terminal.h"
#include "app/language/LanguageScope.h"
#include "models/review/InputBytes.h"
#include "models/tables/OutputSheet.h"
#include "models/tables/SheetFiles.h"
#include "models/text/MessageText.h"

#include <QCoreApplication>

namespace lockstep {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(OutputsCommand)
};

QString doubtText()
{
    return Text::tr("Some input could not be read, or has changed, so the result as a whole can't be a pass.");
}

void openSets(Inputs& inputs, const std::vector<std::string>& paths)
{
    auto rest = paths.begin();
    if (hasReviewSuffix(pathFromUtf8(paths.front())))
        inputs.open({*rest++});
    if (rest != paths.end())
        inputs.open({rest, paths.end()});
    if (std::ranges::none_of(inputs.state.runs, &Item::is<OutputFile>, &RunEntry::read))
        throw Refusal{Text::tr("No inference outputs could be read.")};
    inputs.applyEdits();
}

void writeTables(const std::vector<std::string>& paths, const OutputComparison& comparison, bool isInDoubt)
{
    for (const std::string& path : paths) {
        const QString file = QString::fromStdString(path);
        const LanguageScope language(file.endsWith(u".csv", Qt::CaseInsensitive) ? currentLanguage()
                                                                                 : preferredLanguage());
        Sheet sheet = outputSheet(comparison);
        if (isInDoubt)
            sheet.footnotes.front() = doubtText();
        if (const auto problem = saveSheet(sheet, file))
            throw Refusal{*problem};
        printError(Text::tr("Wrote %1").arg(printable(path)));
    }
}

/// Exports stand alone, so they must not show a pass that the command withholds.
EvaluationPtr inDoubt(const Evaluation& evaluation)
{
    auto outputs = std::make_shared<OutputComparison>(*evaluation.outputs);
    outputs->totals.verdict = Verdict::Inconclusive;
    outputs->totals.findings.insert(outputs->totals.findings.begin(), {Message("inputs-in-doubt"), Severity::Warning});
    auto copy = std::make_shared<Evaluation>(evaluation);
    copy->outputs = std::move(outputs);
    return copy;
}

} // namespace

ExitStatus outputsCommand(const Arguments& arguments)
{
    // A slip in an option is refused before any file is read.
    const auto tolerance = arguments.abs ? std::optional(numberOption("--abs", *arguments.abs, 0)) : std::nullopt;
    for (const std::string& path : arguments.tables) {
        if (!sheetFormatOf(QString::fromStdString(path)))
            throw Refusal{Text::tr("%1: A table's name must end in .csv, .xlsx or .md.").arg(printable(path))};
    }
    const FigureOutput figures(arguments);
    Inputs inputs(arguments, Inputs::Wanted::Outputs);
    openSets(inputs, arguments.paths);
    inputs.protectFrom(arguments.tables);
    OutputOptions& options = inputs.state.outputOptions;
    options.logprobTolerance = tolerance ? tolerance : options.logprobTolerance;
    options.pairByPosition = options.pairByPosition || arguments.pairByPosition;

    const EvaluationPtr evaluation = evaluate(inputs.state);
    const OutputComparison& comparison = *evaluation->outputs;
    const bool isInDoubt = comparison.totals.verdict == Verdict::Pass && inputs.hasTrouble();
    const Verdict overall = isInDoubt ? Verdict::Inconclusive : comparison.totals.verdict;
    if (arguments.json)
        printOutputsJson(comparison, overall, inputs.state.skipped);
    else
        printOutputs(comparison, overall);
    if (isInDoubt)
        printError(doubtText());
    saveIfAsked(arguments, inputs.state);
    writeTables(arguments.tables, comparison, isInDoubt);
    figures.writeOutputs(isInDoubt ? inDoubt(*evaluation) : evaluation,
                         arguments.save.empty() ? inputs.unchangedReview() : arguments.save);

    if (overall == Verdict::Pass)
        return ExitStatus::Done;
    return overall == Verdict::Fail ? ExitStatus::Failed : ExitStatus::Inconclusive;
}

} // namespace lockstep
