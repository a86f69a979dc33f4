#include "models/tables/CellSorter.h"
#include "models/tables/TableModel.h"

namespace lockstep {

// A fixed language, because the C locale's collator has no numeric mode.
CellSorter::CellSorter(QObject* parent)
    : QSortFilterProxyModel(parent)
    , m_collator(QLocale(QLocale::English))
{
    m_collator.setNumericMode(true);
}

void CellSorter::setWords(const QString& text)
{
    m_words = text.simplified().split(' ', Qt::SkipEmptyParts);
    invalidateRowsFilter();
}

bool CellSorter::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    const QString leftText = left.data().toString();
    const QString rightText = right.data().toString();
    if (leftText.isEmpty() != rightText.isEmpty())
        return rightText.isEmpty() == (sortOrder() == Qt::AscendingOrder);
    const QVariant leftNumber = left.data(NumberRole);
    const QVariant rightNumber = right.data(NumberRole);
    if (leftNumber.isValid() != rightNumber.isValid())
        return leftNumber.isValid();
    if (!leftNumber.isValid())
        return m_collator.compare(leftText, rightText) < 0;
    const double a = leftNumber.toDouble();
    const double b = rightNumber.toDouble();
    return std::isnan(b) ? !std::isnan(a) : a < b;
}

bool CellSorter::filterAcceptsRow(int row, const QModelIndex& parent) const
{
    return std::ranges::all_of(m_words, [&](const QString& word) {
        for (int column = 0; column < sourceModel()->columnCount(parent); ++column) {
            if (sourceModel()->index(row, column, parent).data().toString().contains(word, Qt::CaseInsensitive))
                return true;
        }
        return false;
    });
}

} // namespace lockstep
