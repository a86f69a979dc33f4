#pragma once

#include "widgets/common/Controls.h"
#include "widgets/runs/RunTable.h"

namespace lockstep {

/// The table of runs under its filter and its menu of columns.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunPanel(Focus& focus);

    RunTable& table() const { return *m_table; }
    QMenu* columnMenu() const { return m_columns; }
    void focusFilter();
    /// The height that would show every row.
    int fullHeight() const;

private:
    QLineEdit* m_filter = filterEdit(tr("Filter runs"));
    QMenu* m_columns = new QMenu(tr("&Columns"), this);
    RunTable* m_table;
    QAction* m_folding;
    QHBoxLayout* m_head = nullptr;
};

} // namespace lockstep
