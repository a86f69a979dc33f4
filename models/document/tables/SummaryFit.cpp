#include "models/document/tables/SummaryFit.h"

#include "models/text/ComparisonText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

namespace lockstep {
namespace {

/// In characters, with the gaps between columns. It is what a laptop's window has room for.
constexpr qsizetype SummaryWidth = 134;
/// What so many cells say alike is said once, below.
constexpr std::size_t FewestAlike = 3;

class SummaryFitter {
public:
    SummaryFitter(Table& table, std::size_t labels)
        : m_table(table)
        , m_labels(labels)
    {
    }

    void fit()
    {
        blankOpenVerdicts();
        dropFiguresOfOneSide();
        dropRepeatedResults();
        if (areAllAlike("notes", FewestAlike))
            moveNotes();
        if (std::ranges::any_of(m_table.columns, [](const Table::Column& column) { return !column.group.isEmpty(); }))
            m_table.dropColumn("interval");
        shedWhileWide();
    }

private:
    /// Those in the columns with this id that have something to say.
    std::vector<const Cell*> cellsOf(const QString& id) const
    {
        std::vector<const Cell*> cells;
        for (std::size_t column = m_labels; column < m_table.columns.size(); ++column) {
            for (const Table::Row& row : m_table.rows) {
                if (m_table.columns[column].id == id && !row[column].isBlank())
                    cells.push_back(&row[column]);
            }
        }
        return cells;
    }

    QStringList idsOfResults() const
    {
        QStringList ids;
        for (const Table::Column& column : m_table.columns) {
            if ((column.id.startsWith("result.") || column.id.startsWith("eval.")) && !ids.contains(column.id))
                ids << column.id;
        }
        return ids;
    }

    /// The overall verdict says why, so a column of nothing else needs no room.
    void blankOpenVerdicts()
    {
        const auto isOpen = [open = verdictText(Verdict::Inconclusive)](const Cell* cell) {
            return cell->copyText == open;
        };
        bool isBlanked = false;
        for (std::size_t column = m_labels; column < m_table.columns.size(); ++column) {
            std::vector<Cell*> verdicts;
            for (Table::Row& row : m_table.rows) {
                if (m_table.columns[column].id == "verdict" && row[column].run && !row[column].isBlank())
                    verdicts.push_back(&row[column]);
            }
            if (verdicts.size() < FewestAlike || !std::ranges::all_of(verdicts, isOpen))
                continue;
            isBlanked = true;
            for (Cell* cell : verdicts)
                *cell = {};
        }
        if (isBlanked)
            m_table.footnotes << Tr::tr("A pair that shows no verdict is inconclusive.");
        m_table.dropEmptyColumns();
    }

    /// Memory or an accuracy that only one side logs compares nothing.
    void dropFiguresOfOneSide()
    {
        std::set<QString> groups;
        for (const Table::Column& column : std::span(m_table.columns).subspan(m_labels))
            groups.insert(column.group);
        for (const QString& id : idsOfResults() + QStringList("memory")) {
            const bool isOneSided = groups.size() > 1 ? std::ranges::count(m_table.columns, id, &Table::Column::id) == 1
                                                      : m_table.rows.size() > 1 && cellsOf(id).size() == 1;
            if (isOneSided)
                dropFigure(id);
        }
    }

    /// A log gives one accuracy under several names.
    void dropRepeatedResults()
    {
        std::set<QStringList> seen;
        for (const QString& id : idsOfResults()) {
            QStringList texts;
            for (const Cell* cell : cellsOf(id))
                texts << cell->text;
            if (!seen.insert(texts).second)
                m_table.dropColumn(id);
        }
    }

    /// Unless it is the last.
    void dropFigure(const QString& id)
    {
        const auto isOther = [&](const Table::Column& column) { return column.isNumeric && column.id != id; };
        if (std::ranges::any_of(m_table.columns, isOther))
            m_table.dropColumn(id);
    }

    std::size_t filledPlaces() const
    {
        std::set<std::pair<const Table::Row*, QString>> places;
        for (const Table::Row& row : m_table.rows) {
            for (std::size_t column = m_labels; column < row.size(); ++column) {
                if (row[column].run)
                    places.emplace(&row, m_table.columns[column].group);
            }
        }
        return places.size();
    }

    /// Whether every place that has a run says the same in its column of this id, and there are enough of them.
    bool areAllAlike(const QString& id, std::size_t fewest) const
    {
        const auto cells = cellsOf(id);
        return cells.size() >= fewest && cells.size() == filledPlaces()
               && std::ranges::all_of(cells, [&](const Cell* cell) { return cell->text == cells.front()->text; });
    }

    QString placeOf(const Table::Row& row, std::size_t column) const
    {
        QStringList parts{m_table.columns[column].group};
        for (const Cell& label : std::span(row).first(m_labels))
            parts << label.text;
        parts.removeAll(QString());
        return parts.join(" · ");
    }

    /// Unless they would make too many footnotes.
    void moveNotes()
    {
        constexpr std::size_t MostFootnotes = 6;
        constexpr qsizetype MostPlaces = 5;
        std::map<QString, QStringList> places;
        for (std::size_t column = m_labels; column < m_table.columns.size(); ++column) {
            for (const Table::Row& row : m_table.rows) {
                if (m_table.columns[column].id == "notes" && !row[column].isBlank())
                    places[row[column].text] << placeOf(row, column);
            }
        }
        if (places.size() > MostFootnotes)
            return;
        const std::size_t all = filledPlaces();
        for (const auto& [note, where] : places) {
            const QString subject = std::cmp_equal(where.size(), all) ? Tr::tr("All runs")
                                    : where.size() > MostPlaces ? Tr::tr("%1 of %2 results").arg(where.size()).arg(all)
                                                                : joinedStatements(where);
            m_table.footnotes << withFullStop(labelled(subject, note));
        }
        m_table.dropColumn("notes");
    }

    bool isWide() const
    {
        constexpr qsizetype Gap = 3;
        constexpr qsizetype Widest = 44;
        qsizetype width = 0;
        for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
            qsizetype own = m_table.columns[column].title.size();
            for (const Table::Row& row : m_table.rows)
                own = std::max(own, row[column].fullText().size());
            width += std::min(own, Widest) + Gap;
        }
        return width > SummaryWidth;
    }

    /// The least telling go first. Throughput, speedup and verdicts always stay.
    void shedWhileWide()
    {
        constexpr qsizetype MostResults = 2;
        QStringList results = idsOfResults();
        while (results.size() > MostResults)
            m_table.dropColumn(results.takeLast());
        const auto shed = [this](const QStringList& ids) {
            for (const QString& id : ids) {
                if (isWide())
                    dropFigure(id);
            }
        };
        shed(results.mid(1) << "interval" << "device-speedup" << "final" << "memory");
        if (isWide() && areAllAlike("run", 2)) {
            m_table.footnotes << Tr::tr("Each figure is of %1.").arg(cellsOf("run").front()->text);
            m_table.dropColumn("run");
        }
        if (isWide())
            moveNotes();
        if (m_table.has("speedup"))
            shed({"scaling"});
        // Repeats are judged by their result.
        if (m_table.has("speedup") && !m_table.has("standing"))
            shed(results.mid(0, 1));
    }

    Table& m_table;
    std::size_t m_labels;
};

} // namespace

void fitSummary(Table& table, std::size_t labels)
{
    SummaryFitter(table, labels).fit();
}

} // namespace lockstep
