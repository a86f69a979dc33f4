#pragma once

#include <QStyledItemDelegate>
#include <QTableView>

#include <map>

namespace lockstep {

class CellHeader;

/// Draws a Cell: its text in its tone, and its note in small print.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    /// Only once for each editor, so that a log that grows doesn't undo what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;

protected:
    /// Names differ at their ends, so a text that has no room loses its middle.
    virtual Qt::TextElideMode elision() const { return Qt::ElideMiddle; }
    /// The option's rectangle is the check box's.
    virtual void paintCheck(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;
};

/// A view of any table of models/tables. Copy gives the selection as TSV.
class CellTable : public QTableView {
    Q_OBJECT

public:
    explicit CellTable(const QString& name);

    /// What to say while there are no rows.
    void setEmptyText(const QString& text);
    /// Keeps the first column in sight while the others scroll under it.
    void pinFirstColumn();
    /// Gives each column the width of its content, up to a limit, and shares out the room that is left.
    void fitColumns();
    /// The width that a column of numbers keeps for their notes.
    int noteRoom(int column) const { return m_noteRooms.value(column); }
    /// The selected rows, or all if none is, without hidden columns.
    void copy() const;
    void copyAll() const { copyRows({}); }

    QModelIndex indexAt(const QPoint& point) const override;
    QRect visualRect(const QModelIndex& index) const override;

protected:
    /// May take `excess` pixels off the widths, which are by column, so that the table need not scroll sideways.
    virtual void narrowColumns(std::map<int, int>& /*widths*/, int /*excess*/) const {}
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    QString titleOf(int column) const { return model()->headerData(column, Qt::Horizontal).toString(); }
    int widestNote(int column) const;
    void copyRows(std::vector<int> rows) const;
    /// The pinned column, the selection past the last column, and a mark on the row that has the keyboard.
    void paintRowEnds(QPainter& painter, int row) const;

    CellHeader* m_header;
    QString m_emptyText;
    QHash<int, int> m_noteRooms;
    QHash<QString, int> m_chosenWidths; ///< that the user dragged, by title
    bool m_isFitting = false;
};

} // namespace lockstep
