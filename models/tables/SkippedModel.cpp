#include "models/tables/SkippedModel.h"

#include "models/tables/Cell.h"
#include "models/text/MessageText.h"

namespace lockstep {

SkippedModel::SkippedModel(std::vector<Skipped> files, QObject* parent)
    : QAbstractTableModel(parent)
    , m_files(std::move(files))
{
    std::ranges::stable_partition(m_files, &Skipped::isTrouble);
}

int SkippedModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_files.size());
}

int SkippedModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FieldCount;
}

QVariant SkippedModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Skipped& file = m_files[index.row()];
    if (index.column() == FileField) {
        const QString path = printable(file.source.displayPath());
        return Cell{.text = printable(file.source.fileName()), .toolTip = path, .copyText = path}.data(role);
    }
    const QString reason = sentence(file.reason);
    return Cell{.text = reason,
                .toolTip = (reason + '\n' + advice(file.reason)).trimmed(),
                .tone = file.isTrouble ? Tone::Normal : Tone::Dim}
        .data(role);
}

QVariant SkippedModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return {};
    return section == FileField ? tr("File") : tr("Why it was skipped");
}

} // namespace lockstep
