#include "widgets/runs/RunPanel.h"

#include "widgets/common/Icons.h"

#include <QHeaderView>

namespace lockstep {

RunPanel::RunPanel(Focus& focus)
    : m_table(new RunTable(focus))
    , m_folding(makeAction(this, tr("Fold or Unfold All"), {}, "fold", [this] { m_table->foldAll(); }))
{
    setRole(this, "sheet");
    m_filter->setMaximumWidth(QWIDGETSIZE_MAX);
    m_columns->setIcon(icon("columns"));
    m_columns->menuAction()->setIconVisibleInMenu(false);
    m_columns->menuAction()->setIconText(tr("Columns"));
    m_columns->menuAction()->setToolTip(tr("Columns"));
    fillOnShow(m_columns, [this](QMenu* menu) { m_table->fillColumnMenu(menu); });
    QToolButton* folding = toolButton(m_folding);
    m_head = hbox({{m_filter, 1}, folding, menuButton(m_columns, Qt::ToolButtonIconOnly)}, {12, 8, 6, 2}, 4);
    m_table->setMinimumHeight(fontMetrics().height() * 3);
    setLayout(vbox({m_head, {hbox({m_table}, {4, 0, 0, 0}), 1}}));

    QHeaderView* header = m_table->horizontalHeader();
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](QPoint point) { m_columns->popup(header->mapToGlobal(point)); });
    connect(m_filter, &QLineEdit::textChanged, m_table, &RunTable::setFilter);
    connect(&focus, &Focus::changed, this, [this, folding, &focus] {
        if (focus.evaluation()->runs.empty())
            m_filter->clear();
        folding->setVisible(m_table->runs().hasHeadings());
    });
}

void RunPanel::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

int RunPanel::fullHeight() const
{
    return m_head->sizeHint().height() + m_table->fullHeight();
}

} // namespace lockstep
