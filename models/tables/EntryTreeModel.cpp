#include "models/tables/EntryTreeModel.h"

#include "models/document/tables/TensorTables.h"
#include "models/tables/TableModel.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <algorithm>

namespace lockstep {

namespace {

/// Without what the rows above it have said: a module's path from its parent on, with its class as the note.
Cell labelOf(const PartComparison& part, const EntryPair& entry)
{
    const EntryName name(entry.name());
    const std::string_view above = entry.parent ? EntryName(part.entries[*entry.parent].name()).path : "";
    std::string own(name.isModule && !name.path.empty() ? name.path : name.operation);
    if (name.isModule && !above.empty() && own.starts_with(std::string(above) + '.'))
        own.erase(0, above.size() + 1);
    if (!name.isModule)
        own.append(".").append(name.call);
    const QString note = name.pass == EntryName::Pass::Gradients  ? Tr::tr("gradients")
                         : name.pass == EntryName::Pass::Backward ? Tr::tr("backward")
                         : name.isModule                          ? printable(name.operation)
                                                                  : QString();
    return {.text = printable(own), .note = note, .toolTip = printable(entry.name())};
}

} // namespace

void EntryTreeModel::setPart(std::shared_ptr<const PartComparison> part)
{
    beginResetModel();
    m_part = std::move(part);
    const std::size_t count = m_part ? m_part->entries.size() : 0;
    m_children.assign(count + 1, {});
    for (std::size_t entry = 0; entry < count; ++entry)
        m_children[m_part->entries[entry].parent.value_or(count)].push_back(entry);
    endResetModel();
}

const std::vector<std::size_t>& EntryTreeModel::childrenOf(const QModelIndex& parent) const
{
    return parent.isValid() ? m_children[entryAt(parent)] : m_children.back();
}

QModelIndex EntryTreeModel::indexOf(std::size_t entry, int column) const
{
    const auto& siblings = m_children[m_part->entries[entry].parent.value_or(m_children.size() - 1)];
    return createIndex(static_cast<int>(std::ranges::lower_bound(siblings, entry) - siblings.begin()), column, entry);
}

QModelIndex EntryTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, childrenOf(parent)[row]) : QModelIndex();
}

QModelIndex EntryTreeModel::parent(const QModelIndex& child) const
{
    const auto holder = child.isValid() ? m_part->entries[entryAt(child)].parent : std::nullopt;
    return holder ? indexOf(*holder) : QModelIndex();
}

int EntryTreeModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(childrenOf(parent).size());
}

QVariant EntryTreeModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter | (index.column() == 0 ? Qt::AlignLeft : Qt::AlignRight));
    const EntryPair& entry = m_part->entries[entryAt(index)];
    if (index.column() == 2)
        return cellData(limitCell(entry), role);
    const Cell error = errorCell(*m_part, entryAt(index));
    if (index.column() == 1)
        return cellData(error, role);
    Cell name = labelOf(*m_part, entry);
    name.tone = error.isStrong ? error.tone : Tone::Normal;
    name.isStrong = error.isStrong;
    return cellData(name, role);
}

QVariant EntryTreeModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter | (section == 0 ? Qt::AlignLeft : Qt::AlignRight));
    if (role != Qt::DisplayRole)
        return {};
    return section == 0 ? Tr::tr("Entry") : section == 1 ? Tr::tr("Error") : Tr::tr("Limit");
}

} // namespace lockstep
