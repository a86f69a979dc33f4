#pragma once

#include "models/tables/Focus.h"
#include "models/tables/RunSorter.h"
#include "models/tables/RunTableModel.h"
#include "widgets/common/CellTable.h"

#include <QSet>

namespace lockstep {

/// The open runs, in groups that fold. Its current row is the run in focus.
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
    /// Unfolds them if any is folded.
    void foldAll();
    /// Lets the user type over the name of the current run or submission.
    void rename();
    /// It tells what the user has checked or typed.
    const RunTableModel& runs() const { return m_runs; }

signals:
    void submissionClicked(std::uint32_t id);
    void selectedRunsChanged();

protected:
    void narrowColumns(std::map<int, int>& widths, int excess) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void follow();
    void selectSubmission(std::uint32_t id);
    void paintHeading(QPainter& painter, const QModelIndex& index) const;
    void select(std::vector<RunId> ids);
    QString columnId(int column) const;
    void arrangeColumns();
    void keepColumns();
    /// Without the small print.
    int textWidth(int column) const;
    /// Whether the row's group is. A filter shows its matches in any group.
    bool isFolded(const QModelIndex& index) const;
    void setFolded(const QModelIndex& index, bool folds);
    void hideFoldedRows();

    Focus& m_focus;
    RunTableModel m_runs;
    RunSorter m_sorter;
    QStringList m_hiddenColumns;
    QStringList m_addedColumns; ///< to the usual ones
    QString m_sortedColumn;
    QSet<QString> m_folded;
    RunId m_followed{};
    bool m_isFollowing = false; ///< while set, a change of selection is not the user's
};

} // namespace lockstep
