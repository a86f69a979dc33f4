#pragma once

#include "models/tables/Sheet.h"
#include "widgets/common/CellTable.h"

namespace lockstep {

/// A sheet, with the titles of its groups over those of their columns.
class SheetView : public CellTable {
    Q_OBJECT

public:
    explicit SheetView(const QString& name, QWidget* parent = nullptr);

    /// Keeps the place that the view has scrolled to.
    void setSheet(Sheet sheet);
    /// Takes no more height than its rows need, nor than `mostHeight`.
    void fitRows(int mostHeight);
    const Sheet& sheet() const { return m_model.sheet(); }
    std::optional<RunId> runAt(const QModelIndex& index) const { return m_model.runAt(index); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void updateGeometries() override;

private:
    class GroupStrip;

    SheetModel m_model{SheetModel::Titles::Short};
    GroupStrip* m_strip = nullptr;
};

} // namespace lockstep
