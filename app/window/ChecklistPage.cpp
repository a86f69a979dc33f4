#include "app/window/ChecklistPage.h"

#include "models/document/tables/Tables.h"
#include "models/text/MessageText.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace lockstep {

ChecklistPage::ChecklistPage(Focus& focus)
    : Page(focus)
{
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_choice->setMaximumWidth(fontMetrics().averageCharWidth() * 44);
    m_counts->setObjectName("counts");
    m_table->setModel(&m_items);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->setStretchLastSection(true);

    setLayout(vbox({hbox({m_choice, {m_counts, 1}}, {8, 8, 8, 4}, 12), {m_table, 1}}, {6, 0, 6, 0}));

    connect(&focus, &Focus::changed, this, &ChecklistPage::followFocus);
    connect(m_choice, &QComboBox::activated, this, [this] { setSubmission(m_choice->currentData().toUInt()); });
    connect(m_table, &CellTable::activated, this, &ChecklistPage::plotRequested);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!m_isRefreshing && !now.isEmpty())
            this->focus().setRun(*m_items.runAt(now.front().topLeft()));
    });
}

void ChecklistPage::setSubmission(std::uint32_t id)
{
    if (std::exchange(m_submission, id) == id)
        return;
    m_listed.reset();
    invalidate();
}

void ChecklistPage::followFocus()
{
    const EvaluatedRun* run = focus().run();
    if (run && std::exchange(m_followed, run->id) != run->id && run->submission)
        setSubmission(*run->submission);
}

void ChecklistPage::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    if (m_listed != focus().evaluation()) {
        m_listed = focus().evaluation();
        m_choice->clear();
        for (const EvaluatedSubmission& each : m_listed->submissions)
            m_choice->addItem(printable(each.submission.name), each.submission.id);
        const int found = m_choice->findData(m_submission);
        const int chosen = found < 0 ? m_choice->count() - 1 : found;
        m_choice->setCurrentIndex(chosen);
        m_submission = m_choice->currentData().toUInt();
        m_counts->setText(chosen < 0 ? QString() : checklistCell(m_listed->submissions[chosen]).text);
        m_items.setTable(chosen < 0 ? Table() : checklistTable(*m_listed, m_listed->submissions[chosen]));
        m_table->fitColumns();
    }
    selectFocusedRun();
}

void ChecklistPage::selectFocusedRun()
{
    for (int row = 0; focus().run() && row < m_items.rowCount(); ++row) {
        if (m_items.runAt(m_items.index(row, 0)) != focus().run()->id)
            continue;
        if (!m_table->selectionModel()->isRowSelected(row))
            m_table->setCurrentIndex(m_items.index(row, 0));
        return;
    }
    m_table->clearSelection();
}

} // namespace lockstep
