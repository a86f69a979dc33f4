#pragma once

#include "models/tables/Focus.h"
#include "models/tables/RunSorter.h"
#include "models/tables/RunTableModel.h"
#include "widgets/common/CellTable.h"

namespace lockstep {

/// The open runs. Its current row is the run in focus.
class RunTable : public CellTable {
    Q_OBJECT

public:
    explicit RunTable(Focus& focus);

    void setFilter(const QString& words);
    /// From the top down.
    std::vector<RunId> selectedRuns() const;
    /// The height that would show every row.
    int fullHeight() const;
    /// Adds a switch for each column.
    void fillColumnMenu(QMenu* menu);
    /// Lets the user type over the name of the current run or submission.
    void rename();
    /// It tells what the user has checked or typed.
    const RunTableModel& runs() const { return m_runs; }

signals:
    void submissionClicked(std::uint32_t id);
    void selectedRunsChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void follow();
    void selectSubmission(std::uint32_t id);
    void paintHeading(QPainter& painter, const QModelIndex& index) const;
    void select(std::vector<RunId> ids);
    QString columnId(int column) const;
    void arrangeColumns();

    Focus& m_focus;
    RunTableModel m_runs;
    RunSorter m_sorter;
    QStringList m_hiddenColumns;
    QString m_sortedColumn;
    bool m_isFollowing = false; ///< while set, a change of selection is not the user's
};

} // namespace lockstep
