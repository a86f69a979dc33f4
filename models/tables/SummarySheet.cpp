#include "models/tables/SummarySheet.h"

#include "models/tables/SummaryFigures.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

using Row = std::vector<Sheet::Entry>;

QString submissionTitle(const std::string& name)
{
    if (name.empty())
        return Tr::tr("baseline");
    return name == NoSubmission ? Tr::tr("other runs") : printable(name);
}

/// A value such as `cinn` names its column alone; one such as `2` needs its key.
QString columnTitle(const Pivot& pivot, std::size_t column)
{
    QStringList parts;
    for (std::size_t i = 0; i < pivot.across.size(); ++i) {
        const std::string& key = pivot.across[i];
        const Setting value = Setting::fromText(pivot.columns[column][i], Origin::Log);
        if (key == summaryKey::Submission)
            parts << submissionTitle(pivot.columns[column][i]);
        else if (key == setting::Compiler && (value.text.empty() || value.text == "none"))
            parts << Tr::tr("no compiler");
        else if (value.text.empty())
            parts << (key == summaryKey::Variant ? Tr::tr("plain") : Tr::tr("%1 unknown").arg(summaryKeyLabel(key)));
        else if (value.number || value.text == "true" || value.text == "false")
            parts << summaryKeyLabel(key) + ' ' + printable(value.text);
        else
            parts << printable(value.text);
    }
    return parts.join(", ");
}

class SheetMaker {
public:
    explicit SheetMaker(const Summary& summary)
        : m_summary(summary)
        , m_pivot(summary.pivot)
        , m_figures(summaryFigures(summary))
    {
    }

    Sheet make() &&
    {
        if (m_pivot.rows.empty())
            return {};
        for (const std::string& key : m_pivot.down)
            m_sheet.columns.push_back({{}, summaryKeyLabel(key)});
        for (std::size_t column = 0; column < m_pivot.columns.size(); ++column) {
            const QString group = columnTitle(m_pivot, column);
            m_sheet.columns.push_back({group, Tr::tr("Run")});
            for (const SummaryFigure& figure : m_figures)
                m_sheet.columns.push_back({group, figure.title, figure.isNumeric});
        }
        for (std::size_t row = 0; row < m_pivot.rows.size(); ++row)
            addCase(row);
        addMeans();
        for (const SummaryReference& typed : m_summary.evaluation->summary.references)
            addReference(typed);
        m_sheet.dropEmptyColumns();
        addFootnotes();
        return std::move(m_sheet);
    }

private:
    Row& addRow() { return m_sheet.rows.emplace_back(m_sheet.columns.size()); }

    /// Of the column that names the runs; the figures follow it.
    std::size_t startOf(std::size_t column) const { return m_pivot.down.size() + column * (m_figures.size() + 1); }

    void addCase(std::size_t index)
    {
        const auto& cells = m_summary.cells[index];
        const std::size_t lines = std::ranges::max_element(cells, {}, &Summary::Cell::size)->size();
        for (std::size_t line = 0; line < lines; ++line) {
            Row& row = addRow();
            for (std::size_t key = 0; key < m_pivot.down.size(); ++key) {
                row[key].toolTip = row[key].text = printable(m_pivot.rows[index].labels[key]);
                row[key].tone = line == 0 ? Tone::Normal : Tone::Dim;
            }
            for (std::size_t column = 0; column < cells.size(); ++column) {
                if (line < cells[column].size())
                    fill(std::span(row).subspan(startOf(column)), cells[column][line], cells[column].size() > 1);
                else if (line == 0)
                    markGap(std::span(row).subspan(startOf(column)), m_summary.coverage.gaps[index][column]);
            }
        }
    }

    /// In place of the verdict, or else in the notes.
    void markGap(std::span<Sheet::Entry> place, Gap gap) const
    {
        const auto figure = std::ranges::find(m_figures, false, &SummaryFigure::isNumeric) - m_figures.begin();
        if (gap == Gap::Missing)
            place[figure + 1] = {{.text = Tr::tr("missing"), .tone = Tone::Caution}};
        else if (gap == Gap::LeftOut)
            place[figure + 1] = {{.text = Tr::tr("left out"), .tone = Tone::Dim}};
    }

    void fill(std::span<Sheet::Entry> place, const SummaryEntry& entry, bool sharesCell) const
    {
        const QString name = printable(entry.run->run->name);
        place[0] = {{.text = sharesCell ? name : QString(), .toolTip = name}, entry.run->id};
        for (std::size_t i = 0; i < m_figures.size(); ++i) {
            Sheet::Entry& cell = place[i + 1] = {m_figures[i].ofRun(entry), entry.run->id};
            cell.toolTip = (name + '\n' + cell.toolTip).trimmed();
            cell.isStrong = entry.isBest && m_figures[i].showsBest;
            cell.tone = cell.isStrong ? Tone::Good : cell.tone;
        }
    }

    void addMeans()
    {
        if (std::ranges::count(m_summary.fields, SummaryField::Speedup) == 0
            || std::ranges::none_of(m_summary.means, &SummaryMean::isTelling))
            return;
        Row& row = addRow();
        row.front() = {{.text = Tr::tr("Geometric mean")}, {}, true};
        for (std::size_t column = 0; column < m_summary.means.size(); ++column) {
            for (std::size_t i = 0; i < m_figures.size(); ++i) {
                if (const auto& ofMean = m_figures[i].ofMean)
                    row[startOf(column) + i + 1] = {ofMean(m_summary.means[column]), {}, m_figures[i].isNumeric};
            }
        }
    }

    void addReference(const SummaryReference& typed)
    {
        Row& row = addRow();
        row.front().toolTip = row.front().text = Tr::tr("%1 (typed)").arg(printable(typed.label));
        for (std::size_t i = 0; i < m_figures.size(); ++i) {
            if (const auto& ofReference = m_figures[i].ofReference)
                row[startOf(0) + i + 1] = {ofReference(typed)};
        }
    }

    void addFootnotes()
    {
        const Evaluation& evaluation = *m_summary.evaluation;
        QStringList& notes = m_sheet.footnotes;
        if (m_pivot.columns.size() > 1) {
            notes << Tr::tr("Speedups and verdicts are against “%1” in the same row.").arg(columnTitle(m_pivot, 0));
        } else if (const auto baselines = evaluation.withRole(Role::Baseline); baselines.size() == 1) {
            if (evaluation.runs.size() > 1)
                notes << Tr::tr("Speedups and verdicts are against %1.").arg(printable(baselines[0]->run->name));
        } else {
            notes << Tr::tr("Speedups and verdicts are against each run's own baseline.");
        }
        if (evaluation.runs.size() > 1)
            notes << Tr::tr("Rule: %1.").arg(ruleText(evaluation.options));
        if (evaluation.options.warmupSteps > 0) {
            const auto isShort = [](const EvaluatedRun& run) { return run.performance.shortWarmup; };
            notes << (std::ranges::any_of(evaluation.runs, isShort)
                          ? Tr::tr("Timings leave out the first %1 steps, or two records of a short run.")
                          : Tr::tr("Timings leave out the first %1 steps."))
                         .arg(evaluation.options.warmupSteps);
        }
        if (evaluation.memoryKind)
            notes << Tr::tr("Memory is the peak, %1.").arg(memoryKindText(*evaluation.memoryKind));
        if (m_pivot.usesFileTimes)
            notes << Tr::tr("Where no name has a date, that of the log file is used.");
        if (!evaluation.summary.references.empty())
            notes << Tr::tr("Typed rows were entered by hand, not read from a log.");
    }

    const Summary& m_summary;
    const Pivot& m_pivot;
    std::vector<SummaryFigure> m_figures;
    Sheet m_sheet;
};

} // namespace

Sheet summarySheet(const Summary& summary)
{
    return SheetMaker(summary).make();
}

QString summaryKeyLabel(const std::string& key)
{
    const std::map<std::string, QString> labels{{summaryKey::Case, Tr::tr("Case")},
                                                {summaryKey::Variant, Tr::tr("Variant")},
                                                {summaryKey::Folder, Tr::tr("Folder")},
                                                {summaryKey::Date, Tr::tr("Date")},
                                                {summaryKey::Submission, Tr::tr("Submission")},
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
