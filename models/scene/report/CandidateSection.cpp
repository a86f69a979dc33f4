#include "models/readers/assemble/SettingNames.h"
#include "models/scene/report/Sections.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep::report {
namespace {

constexpr std::size_t MostOutliers = 5;
/// Two dumps of arguments may differ in hundreds of settings that have no known effect.
constexpr std::size_t MostOtherSettings = 15;
constexpr int ValueDigits = 7;

/// What the reviewer has laid over the log.
QString editsOf(const Evaluation& evaluation, RunId id)
{
    const auto entry = std::ranges::find(evaluation.entries, id, &RunEntry::id);
    if (entry == evaluation.entries.end())
        return {};
    QStringList edits;
    if (entry->shift != 0)
        edits << Tr::tr("steps shifted by %1").arg((entry->shift > 0 ? "+" : "") + stepText(entry->shift));
    for (const auto& [key, value] : entry->overrides)
        edits << Tr::tr("%1 set to %2").arg(settingLabel(key), printable(value));
    return joinedStatements(edits);
}

void addStanding(Document& document, const Evaluation& evaluation, const EvaluatedRun& run)
{
    std::vector<std::string> waived;
    for (const SettingDifference& difference : run.comparison->differences) {
        if (difference.waived)
            waived.push_back(difference.key);
    }
    const auto& sources = run.run->sources;
    document.addFacts({{Tr::tr("Computed verdict"), verdictCell(run.comparison->verdict)},
                       {Tr::tr("Reviewer's decision"), decisionCell(run.decision)},
                       {Tr::tr("Comment"), {typedText(run.comment)}},
                       {Tr::tr("Waived"), {settingLabels(waived), Verdict::Inconclusive}},
                       {Tr::tr("Set by hand"), {editsOf(evaluation, run.id)}},
                       {Tr::tr("Set in the baseline"), {editsOf(evaluation, *run.baseline)}},
                       {Tr::tr("Submission"), {submissionOf(evaluation, run)}},
                       {Tr::tr("Log"), {sources.empty() ? QString() : printable(sources.front().displayPath())}}});
}

Cell outcomeCell(CheckResult::Outcome outcome)
{
    using enum CheckResult::Outcome;
    if (outcome == NotApplicable)
        return dim(outcomeText(outcome));
    const Verdict unheld = outcome == Broken ? Verdict::Fail : Verdict::Inconclusive;
    return {outcomeText(outcome), outcome == Held ? Verdict::Pass : unheld, Cell::Weight::Strong};
}

void addChecks(Document& document, const Comparison& comparison)
{
    if (comparison.checks.empty())
        return;
    Table table{.columns = {{Tr::tr("Check")}, {Tr::tr("Steps")}, {Tr::tr("Measured")}, {Tr::tr("Outcome")}}};
    for (const CheckResult& result : comparison.checks) {
        table.rows.push_back({{checkText(result.check)},
                              {result.range ? rangeText(*result.range) : QString()},
                              {measuredText(result)},
                              outcomeCell(result.outcome)});
    }
    document.addTopic(Tr::tr("Checks"));
    document.addTable(std::move(table));
}

void addFindings(Document& document, const Evaluation& evaluation, const EvaluatedRun& run)
{
    std::vector<Cell> items;
    std::ranges::transform(run.comparison->findings, std::back_inserter(items), findingCell);
    for (const auto& [id, pattern] : {std::pair(run.id, Tr::tr("In the candidate's log: %1")),
                                      std::pair(*run.baseline, Tr::tr("In the baseline's log: %1"))}) {
        for (const Finding& finding : evaluation.find(id)->run->findings) {
            items.push_back(findingCell(finding));
            items.back().text = pattern.arg(items.back().text);
        }
    }
    document.addTopic(Tr::tr("Findings"));
    if (items.empty())
        document.addParagraph(dim(Tr::tr("None.")));
    document.addList(items);
}

/// Whether it is the log's own argument from which a common key, listed already, was taken.
bool repeatsCommonKey(const SettingDifference& argument, const std::vector<SettingDifference>& differences)
{
    if (!argument.key.starts_with(setting::ArgumentPrefix)
        || !isKnownSetting(argument.key.substr(setting::ArgumentPrefix.size())))
        return false;
    const auto isSame = [](const std::optional<Setting>& one, const std::optional<Setting>& other) {
        return one && other && one->file == other->file && one->line == other->line && one->sameValue(*other);
    };
    return std::ranges::any_of(differences, [&](const SettingDifference& common) {
        return setting::isCommon(common.key) && isSame(common.baseline, argument.baseline)
               && isSame(common.candidate, argument.candidate);
    });
}

void addDifferences(Document& document, const Comparison& comparison)
{
    Table table{.columns = {{Tr::tr("Setting")}, {Tr::tr("Baseline")}, {Tr::tr("Candidate")}, {Tr::tr("Effect")}}};
    std::size_t others = 0;
    std::size_t unlisted = 0;
    std::size_t oneSided = 0;
    for (const SettingDifference& difference : comparison.differences) {
        if (repeatsCommonKey(difference, comparison.differences))
            continue;
        const SettingClass kind = difference.settingClass;
        if (!difference.isKnownOnBothSides()) {
            ++oneSided;
        } else if (kind == SettingClass::Noise || (kind == SettingClass::Other && ++others > MostOtherSettings)) {
            ++unlisted;
        } else {
            const QString effect = settingClassText(kind);
            const bool matters = difference.waived || kind == SettingClass::Work;
            table.rows.push_back(
                {{settingLabel(difference.key)},
                 {printable(difference.baseline->text)},
                 {printable(difference.candidate->text)},
                 matters ? Cell{difference.waived ? Tr::tr("%1; waived").arg(effect) : effect, Verdict::Inconclusive}
                         : dim(effect)});
        }
    }
    QStringList remarks;
    if (table.rows.empty() && unlisted == 0)
        remarks << (comparison.comparable ? Tr::tr("None.") : Tr::tr("Too little of the config is known to tell."));
    if (unlisted > 0)
        remarks << Tr::tr("Paths, hosts and other settings of no known effect that are not listed: %1.").arg(unlisted);
    if (oneSided > 0)
        remarks << Tr::tr("Settings known for only one of the runs: %1.").arg(oneSided);
    document.addTopic(Tr::tr("Config differences"));
    document.addTable(std::move(table));
    document.addParagraph(dim(remarks.join(u' ')));
}

/// The first non-finite one, then the largest.
std::vector<std::size_t> worstOutliers(const Comparison& comparison)
{
    const Aligned& aligned = comparison.aligned;
    const auto firstNonFinite =
        std::ranges::find_if(comparison.outliers, [&](std::size_t index) { return !aligned.isFinite(index); });
    const auto rank = [&](std::size_t index) {
        if (aligned.isFinite(index))
            return std::pair(-std::abs(aligned.delta(index)), index);
        return std::pair(index == *firstNonFinite ? -HUGE_VAL : HUGE_VAL, index);
    };
    std::vector<std::size_t> worst(std::min(MostOutliers, comparison.outliers.size()));
    std::ranges::partial_sort_copy(comparison.outliers, worst, {}, rank, rank);
    return worst;
}

void addOutliers(Document& document, const EvaluatedRun& run)
{
    const Comparison& comparison = *run.comparison;
    if (comparison.outliers.empty())
        return;
    const Aligned& aligned = comparison.aligned;
    const Series& logged = *run.run->series(comparison.metric);
    Table table{.columns = {{Tr::tr("Step")},
                            {Tr::tr("Baseline"), true},
                            {Tr::tr("Candidate"), true},
                            {Tr::tr("Candidate − baseline"), true},
                            {Tr::tr("Relative"), true},
                            {Tr::tr("Line in the log"), true}}};
    for (const std::size_t index : worstOutliers(comparison)) {
        const auto record = logged.indexOf(aligned.steps[index]);
        const std::uint32_t line = record ? logged.positions[*record].line : 0;
        const bool isFinite = aligned.isFinite(index);
        table.rows.push_back({{stepText(aligned.steps[index])},
                              {numberText(aligned.baseline[index], ValueDigits)},
                              {numberText(aligned.candidate[index], ValueDigits)},
                              {isFinite ? signedText(aligned.delta(index)) : QString()},
                              {isFinite ? signedPercentText(aligned.relative(index)) : QString()},
                              dim(line > 0 ? QString::number(line) : QString())});
    }
    document.addTopic(
        Tr::tr("Worst outliers (%1 of %2)").arg(countText(table.rows.size()), countText(comparison.outliers.size())));
    document.addTable(std::move(table));
}

void addNotes(Document& document, const Evaluation& evaluation, const EvaluatedRun& run)
{
    std::vector<Cell> notes;
    for (const Annotation& annotation : evaluation.notes.annotations) {
        if (annotation.run == run.id)
            notes.push_back(annotationCell(annotation));
    }
    if (notes.empty())
        return;
    document.addTopic(Tr::tr("Notes"));
    document.addList(notes);
}

} // namespace

void addCandidate(Document& document, const Evaluation& evaluation, const EvaluatedRun& run, std::size_t number)
{
    document.blocks.emplace_back(
        Heading{QStringLiteral("%1.  %2").arg(QString::number(number), nameOf(evaluation, run.id)),
                Heading::Level::Section, run.id});
    addStanding(document, evaluation, run);
    document.blocks.emplace_back(FigurePlace{run.id});
    addChecks(document, *run.comparison);
    addFindings(document, evaluation, run);
    addDifferences(document, *run.comparison);
    addOutliers(document, run);
    addNotes(document, evaluation, run);
}

} // namespace lockstep::report
