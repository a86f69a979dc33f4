#include "models/document/tables/SummaryTable.h"

#include "models/analysis/time/Devices.h"
#include "models/document/tables/DoubtMarks.h"
#include "models/document/tables/RepeatCells.h"
#include "models/document/tables/RunColumns.h"
#include "models/document/tables/SummaryColumns.h"
#include "models/document/tables/SummaryFit.h"
#include "models/review/ReviewText.h"
#include "models/review/results/StudyText.h"
#include "models/review/study/Study.h"
#include "models/run/Ranges.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <ranges>
#include <set>

namespace lockstep {
namespace {

using Row = Table::Row;

bool isSideKey(const std::string& key)
{
    return key == summaryKey::Side || key == summaryKey::Variant || key == summaryKey::Submission;
}

/// What tells a run from the others in its cell.
QString repeatText(const EvaluatedRun& run, const Evaluation& evaluation)
{
    const auto& facets = evaluation.study->places[run.entry].facets;
    const bool isStudysCell = evaluation.summary.down.empty() && evaluation.summary.across.empty();
    return printable(isStudysCell && facets.contains(facet::Repeat) ? facets.at(facet::Repeat) : run.shownName());
}

/// A value such as `cinn` names its column alone; one such as `2` needs its key.
QString columnTitle(const Pivot& pivot, std::size_t column)
{
    QStringList parts;
    for (std::size_t i = 0; i < pivot.across.size(); ++i) {
        const std::string& key = pivot.across[i];
        const Setting value = Setting::fromText(pivot.columns[column][i], Origin::Log);
        if (isSideKey(key))
            parts << sideText(pivot.columns[column][i]);
        else if (key == setting::Compiler && (value.text.empty() || value.text == "none"))
            parts << Tr::tr("no compiler");
        else if (value.text.empty())
            parts << Tr::tr("%1 unknown").arg(summaryKeyLabel(key));
        else if (value.number || value.text == "true" || value.text == "false")
            parts << summaryKeyLabel(key) + ' ' + printable(value.text);
        else
            parts << printable(value.text);
    }
    return parts.join(", ");
}

class SummaryTableMaker {
public:
    explicit SummaryTableMaker(const Summary& summary)
        : m_summary(summary)
        , m_pivot(summary.pivot)
        , m_measures(summaryColumns(summary))
    {
    }

    Table make() &&
    {
        if (m_pivot.rows.empty())
            return {};
        for (const std::string& key : m_pivot.down)
            m_table.columns.push_back({printable(key), summaryKeyLabel(key)});
        for (std::size_t column = 0; column < m_pivot.columns.size(); ++column) {
            const QString group = columnTitle(m_pivot, column);
            m_table.columns.push_back({.id = "run", .title = Tr::tr("Run"), .group = group});
            for (const SummaryColumn& measure : m_measures)
                m_table.columns.emplace_back(measure).group = group;
        }
        for (std::size_t row = 0; row < m_pivot.rows.size(); ++row)
            addCase(row);
        addMeans();
        for (const SummaryReference& typed : m_summary.evaluation->summary.references)
            addReference(typed);
        m_table.dropEmptyColumns();
        const SummarySettings& settings = m_summary.evaluation->summary;
        if (settings.fields.empty() && settings.references.empty())
            fit();
        addFootnotes();
        return std::move(m_table);
    }

private:
    void fit()
    {
        const auto& cases = m_summary.evaluation->study->cases;
        if (m_summary.evaluation->summary.down.empty() && cases.size() == 1 && m_table.has(summaryKey::Side)
            && m_table.has(summaryKey::Case) && std::cmp_equal(m_table.rows.size(), m_pivot.rows.size())) {
            m_table.dropColumn(summaryKey::Case);
            m_table.footnotes << Tr::tr("The case is “%1”.").arg(printable(cases.front().name));
        }
        const auto isLabel = [this](const Table::Column& column) {
            return std::ranges::count(m_pivot.down, column.id.toStdString()) > 0;
        };
        fitSummary(m_table, std::ranges::find_if_not(m_table.columns, isLabel) - m_table.columns.begin());
    }

    Row& addRow() { return m_table.rows.emplace_back(m_table.columns.size()); }

    /// Of the column that names the runs; the figures follow it.
    std::size_t startOf(std::size_t column) const { return m_pivot.down.size() + column * (m_measures.size() + 1); }

    void addCase(std::size_t index)
    {
        const auto& cells = m_summary.cells[index];
        std::size_t lines = 0;
        for (const Summary::Cell& cell : cells)
            lines = std::max(lines, holdsRepeats(cell) ? 1 : cell.size());
        for (std::size_t line = 0; line < lines; ++line) {
            Row& row = addRow();
            for (std::size_t key = 0; key < m_pivot.down.size(); ++key) {
                const std::string& label = m_pivot.rows[index].labels[key];
                row[key].toolTip = row[key].text = isSideKey(m_pivot.down[key]) ? sideText(label) : printable(label);
                row[key].tone = line == 0 ? Tone::Normal : Tone::Dim;
                if (isSideKey(m_pivot.down[key]) && m_areSidesRuns && cells.size() == 1)
                    nameByRun(row[key], *cells.front().front().run);
            }
            for (std::size_t column = 0; column < cells.size(); ++column) {
                if (holdsRepeats(cells[column]) && line == 0)
                    fillWithRepeats(std::span(row).subspan(startOf(column)), cells[column]);
                else if (!holdsRepeats(cells[column]) && line < cells[column].size())
                    fill(std::span(row).subspan(startOf(column)), cells[column][line], cells[column].size() > 1);
                else if (line == 0)
                    markGap(std::span(row).subspan(startOf(column)), m_pivot.rows[index].gaps[column]);
            }
        }
    }

    /// A headline that speaks of sides needs them named, so there the run's name only follows. A script gets the side.
    void nameByRun(Cell& side, const EvaluatedRun& run) const
    {
        side.copyText = side.text;
        if (const QString name = printable(run.shownName()); m_namesRuns)
            side.text = name;
        else if (name.compare(side.text, Qt::CaseInsensitive) != 0)
            side.note = name;
    }

    /// In place of the verdict, or else in the notes.
    void markGap(std::span<Cell> place, Gap gap) const
    {
        const auto isWord = [](const SummaryColumn& column) { return column.id == "verdict" || column.id == "notes"; };
        const auto figure = std::ranges::find_if(m_measures, isWord) - m_measures.begin();
        if (gap == Gap::Missing)
            place[figure + 1] = {.text = Tr::tr("missing"), .tone = Tone::Caution};
        else if (gap == Gap::LeftOut)
            place[figure + 1] = dimCell(Tr::tr("left out"));
    }

    void fill(std::span<Cell> place, const SummaryEntry& entry, bool sharesCell) const
    {
        const QString name = printable(entry.run->run->name);
        place[0] = {.text = sharesCell ? repeatText(*entry.run, *m_summary.evaluation) : QString(),
                    .toolTip = name,
                    .run = entry.run->id};
        for (std::size_t i = 0; i < m_measures.size(); ++i) {
            Cell& cell = place[i + 1] = m_measures[i].ofRun(entry);
            cell.run = entry.run->id;
            cell.toolTip = (name + '\n' + cell.toolTip).trimmed();
            cell.isStrong = entry.isBest && m_measures[i].showsBest;
            cell.tone = cell.isStrong ? Tone::Good : cell.tone;
            markDoubt(cell, m_measures[i].id, *entry.run, *m_summary.evaluation);
        }
    }

    bool holdsRepeats(const Summary::Cell& cell) const
    {
        return areRepeats(mapped(cell, &SummaryEntry::run), *m_summary.evaluation->study);
    }

    /// A run that failed has a say in the verdict and the notes, but none in a mean.
    void fillWithRepeats(std::span<Cell> place, const Summary::Cell& repeats)
    {
        m_hasRepeats = true;
        place[0] = {.text = Tr::tr("%1 runs").arg(repeats.size()), .run = repeats.front().run->id};
        std::vector<std::vector<Cell>> byMeasure(m_measures.size());
        for (SummaryEntry entry : repeats) {
            entry.isBest = std::ranges::any_of(repeats, &SummaryEntry::isBest);
            Row own(m_measures.size() + 1);
            fill(own, entry, false);
            for (std::size_t i = 0; i < m_measures.size(); ++i)
                byMeasure[i].push_back(m_measures[i].isNumeric && entry.health.hasFailed() ? Cell() : own[i + 1]);
        }
        for (std::size_t i = 0; i < m_measures.size(); ++i)
            place[i + 1] = mergedCell(m_measures[i], std::move(byMeasure[i]));
    }

    void addMeans()
    {
        if (std::ranges::count(m_summary.fields, SummaryField::Speedup) == 0
            || std::ranges::none_of(m_summary.means, &SummaryMean::isTelling))
            return;
        Row& row = addRow();
        row.front() = {.text = Tr::tr("Geometric mean"), .isStrong = true};
        for (std::size_t column = 0; column < m_summary.means.size(); ++column) {
            for (std::size_t i = 0; i < m_measures.size(); ++i) {
                if (const auto& ofMean = m_measures[i].ofMean) {
                    Cell& cell = row[startOf(column) + i + 1] = ofMean(m_summary.means[column]);
                    cell.isStrong = m_measures[i].isNumeric;
                }
            }
        }
    }

    void addReference(const SummaryReference& typed)
    {
        Row& row = addRow();
        row.front().toolTip = row.front().text = Tr::tr("%1 (typed)").arg(printable(typed.label));
        for (std::size_t i = 0; i < m_measures.size(); ++i) {
            if (const auto& ofReference = m_measures[i].ofReference)
                row[startOf(0) + i + 1] = ofReference(typed);
        }
    }

    /// Empty where nothing is compared.
    QString baselineFootnote() const
    {
        const Evaluation& evaluation = *m_summary.evaluation;
        std::set<const EvaluatedRun*> baselines;
        std::set<std::optional<std::size_t>> sides;
        bool areInFirstColumn = m_pivot.columns.size() > 1;
        for (const auto& row : m_summary.cells) {
            for (const SummaryEntry& entry : row | std::views::join) {
                if (!entry.against)
                    continue;
                baselines.insert(entry.against);
                sides.insert(evaluation.study->places[entry.against->entry].sideIndex);
                areInFirstColumn &= std::ranges::count(row.front(), entry.against, &SummaryEntry::run) > 0;
            }
        }
        if (baselines.empty())
            return {};
        if (areInFirstColumn)
            return Tr::tr("Speedups and verdicts are against “%1” in the same row.").arg(columnTitle(m_pivot, 0));
        const QString against = Tr::tr("Speedups and verdicts are against %1.");
        if (const auto side = *sides.begin();
            sides.size() == 1 && side && evaluation.study->sides.size() > 1 && !m_namesRuns)
            return against.arg(sideText(evaluation.study->sides[*side].shortName));
        return baselines.size() == 1 ? against.arg(printable((*baselines.begin())->shownName()))
                                     : Tr::tr("Speedups and verdicts are against each run's own baseline.");
    }

    void addFootnotes()
    {
        const Evaluation& evaluation = *m_summary.evaluation;
        QStringList& notes = m_table.footnotes;
        if (const QString against = baselineFootnote(); !against.isEmpty())
            notes << against << Tr::tr("Rule: %1.").arg(ruleText(evaluation.options));
        const bool isTimed =
            m_table.has("samples") || m_table.has("tokens") || m_table.has("step-time") || m_table.has("speedup");
        // All of a profile's steps count.
        const auto isProfile = [](const EvaluatedRun& run) { return isTimedByProfile(*run.run); };
        if (isTimed && evaluation.options.warmupSteps > 0 && !std::ranges::all_of(evaluation.runs, isProfile)) {
            const auto isShort = [](const EvaluatedRun& run) { return run.performance.shortWarmup; };
            notes << (std::ranges::any_of(evaluation.runs, isShort)
                          ? Tr::tr("Timings leave out the first %1 steps, or two records of a short run.")
                          : Tr::tr("Timings leave out the first %1 steps."))
                         .arg(evaluation.options.warmupSteps);
        }
        if (evaluation.memoryKind && m_table.has("memory"))
            notes << Tr::tr("Memory is the peak, %1.").arg(memoryKindText(*evaluation.memoryKind));
        if (m_hasRepeats)
            notes << Tr::tr("Repeats show their mean ± standard deviation.");
        if (m_table.has("standing"))
            notes << Tr::tr("Against the baseline is the difference of the means ± its 95% interval.");
        if (m_table.has("scaling"))
            notes << Tr::tr("Scaling is each device's throughput against that on the fewest devices.");
        RunList runs;
        for (const SummaryEntry& entry : m_summary.cells | std::views::join | std::views::join)
            runs.push_back(entry.run);
        notes << doubtFootnotes(runs) << profileFootnotes(evaluation, runs);
        if (m_pivot.usesFileTimes)
            notes << Tr::tr("Where no name has a date, that of the log file is used.");
        for (const Study::Side& side : evaluation.study->sides) {
            if (side.shortName != side.name)
                notes << Tr::tr("“%1” is %2.").arg(printable(side.shortName), printable(side.name));
        }
        if (!evaluation.summary.references.empty())
            notes << Tr::tr("Typed rows were entered by hand, not read from a log.");
    }

    const Summary& m_summary;
    const Pivot& m_pivot;
    std::vector<SummaryColumn> m_measures;
    Table m_table;
    bool m_hasRepeats = false;
    bool m_areSidesRuns = !m_pivot.rows.empty() && areSidesRuns(*m_summary.evaluation);
    bool m_namesRuns = m_areSidesRuns && studyLead(*m_summary.evaluation).isEmpty();
};

} // namespace

Table summaryTable(const Summary& summary)
{
    return SummaryTableMaker(summary).make();
}

std::vector<SummaryField> shownFields(const Summary& summary, const Table& table)
{
    const std::vector<SummaryColumn> columns = summaryColumns(summary);
    return filtered(summary.fields, [&](SummaryField field) {
        const auto isShown = [&](const SummaryColumn& column) { return column.field == field && table.has(column.id); };
        return !summary.evaluation->summary.fields.empty() || std::ranges::any_of(columns, isShown);
    });
}

QString summaryKeyLabel(const std::string& key)
{
    const std::map<std::string, QString> labels{
        {summaryKey::Case, Tr::tr("Case")},       {summaryKey::Side, Tr::tr("Side")},
        {summaryKey::Variant, Tr::tr("Variant")}, {summaryKey::Folder, Tr::tr("Folder")},
        {summaryKey::Date, Tr::tr("Date")},       {summaryKey::Submission, Tr::tr("Submission")},
        {summaryKey::RunName, Tr::tr("Run")}};
    return labels.contains(key) ? labels.at(key) : settingLabel(key);
}

QString summaryFieldLabel(SummaryField field)
{
    const QStringList labels{Tr::tr("Memory"),     Tr::tr("Throughput"),         Tr::tr("Step time"), Tr::tr("Speedup"),
                             Tr::tr("Final loss"), Tr::tr("Evaluation metrics"), Tr::tr("Verdict")};
    return labels.value(static_cast<int>(field));
}

} // namespace lockstep
