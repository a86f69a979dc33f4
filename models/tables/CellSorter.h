#pragma once

#include <QCollator>
#include <QSortFilterProxyModel>

namespace lockstep {

/// Sorts a table of cells by number, or in natural order, with blanks last either way. Filters by words.
class CellSorter : public QSortFilterProxyModel {
public:
    explicit CellSorter(QObject* parent = nullptr);

    /// Keeps the rows that have each of the words in some cell.
    void setWords(const QString& text);

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    QStringList m_words;
    QCollator m_collator;
};

} // namespace lockstep
