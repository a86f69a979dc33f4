#pragma once

#include <QCollator>
#include <QSortFilterProxyModel>

namespace lockstep {

/// Sorts a RunTableModel by number, or in natural order, with blanks last either way, and filters it by words. The runs
/// of each group stay under its heading.
class RunSorter : public QSortFilterProxyModel {
public:
    RunSorter() { m_collator.setNumericMode(true); }

    /// Keeps the rows that have each of the words in some cell, or in their group's heading.
    void setWords(const QString& text);
    bool hasFilter() const { return !m_words.isEmpty(); }

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    bool hasWords(int row) const;

    QStringList m_words;
    QCollator m_collator{QLocale(QLocale::English)}; ///< the C locale's has no numeric mode
};

} // namespace lockstep
