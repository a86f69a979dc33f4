#include "models/tables/RunSorter.h"

#include "models/tables/RunTableModel.h"

namespace lockstep {

void RunSorter::setWords(const QString& text)
{
    m_words = text.simplified().split(' ', Qt::SkipEmptyParts);
    invalidateRowsFilter();
}

bool RunSorter::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    if (RunTableModel::groupAt(left) != RunTableModel::groupAt(right) || RunTableModel::isHeading(left)
        || RunTableModel::isHeading(right))
        return sortOrder() == Qt::AscendingOrder ? left.row() < right.row() : left.row() > right.row();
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

bool RunSorter::filterAcceptsRow(int row, const QModelIndex& parent) const
{
    const QModelIndex first = sourceModel()->index(row, 0, parent);
    if (!RunTableModel::isHeading(first))
        return hasWords(row);
    for (QModelIndex member = first.siblingAtRow(row + 1); member.isValid() && !RunTableModel::isHeading(member);
         member = member.siblingAtRow(member.row() + 1)) {
        if (hasWords(member.row()))
            return true;
    }
    return false;
}

bool RunSorter::hasWords(int row) const
{
    if (!hasFilter())
        return true;
    const QModelIndex name = sourceModel()->index(row, 0);
    QStringList cells{name.data(Qt::EditRole).toString(), name.data(RunTableModel::HeadingRole).toString()};
    for (int column = 0; column < sourceModel()->columnCount(); ++column)
        cells << sourceModel()->index(row, column).data().toString();
    const QString text = cells.join(u' ');
    return std::ranges::all_of(m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace lockstep
