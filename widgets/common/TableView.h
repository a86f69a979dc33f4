#pragma once

#include "models/tables/TableModel.h"
#include "widgets/common/CellTable.h"

namespace lockstep {

/// A table, with the titles of its groups over those of their columns.
class TableView : public CellTable {
    Q_OBJECT

public:
    explicit TableView(const QString& name);

    /// Keeps the place that the view has scrolled to.
    void setTable(Table table);
    /// Takes no more height than its rows need, nor than `mostHeight`.
    void fitRows(int mostHeight);
    const Table& table() const { return m_model.table(); }
    std::optional<RunId> runAt(const QModelIndex& index) const { return m_model.runAt(index); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void updateGeometries() override;

private:
    class GroupStrip;

    TableModel m_model;
    GroupStrip* m_strip = nullptr;
};

} // namespace lockstep
