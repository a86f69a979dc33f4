#include "app/window/SummaryPage.h"

#include "models/document/files/TableFiles.h"
#include "models/document/tables/RunColumns.h"
#include "models/document/tables/SummaryTable.h"
#include "widgets/choices/SummaryControls.h"

namespace lockstep {

SummaryPage::SummaryPage(Review& review, Focus& focus)
    : Page(focus)
    , m_controls(new SummaryControls(review))
{
    QAction* withFigures = makeAction(this, tr("Save Table and a &Figure for Each Pair…"), {}, {},
                                      [this] { m_exports->choose(exported(), m_summarised); });
    m_exports->insertAction(m_exports->actions().at(1), withFigures);
    setTools(hbox({menuButton(m_exports)}));
    m_table->setEmptyText(tr("No training run is in the summary."));
    m_history->setFixedHeight(160);
    m_history->hide();
    m_footnotes->setContentsMargins(10, 4, 10, 6);
    setLayout(withBanners(vbox({hbox({m_controls, Stretch()}, {4, 4, 4, 2}), m_history, {m_table, 1}, m_footnotes}),
                          {m_banner}));
    connect(m_table, &QAbstractItemView::clicked, this, &SummaryPage::choose);
    connect(m_table, &QAbstractItemView::activated, this, &SummaryPage::choose);
}

Table SummaryPage::exported() const
{
    return forExport(m_table->table(), *focus().evaluation());
}

void SummaryPage::refresh()
{
    if (m_summarised == focus().evaluation())
        return;
    m_summarised = focus().evaluation();
    // What is on show is out of date until the worker is done.
    for (QAction* action : m_exports->actions())
        action->setEnabled(false);
    struct Made {
        std::shared_ptr<const Summary> summary;
        Table table;
        HistoryScene history;
    };
    m_worker.start(
        [evaluation = m_summarised](std::stop_token stop) {
            auto summary = std::make_shared<const Summary>(buildSummary(evaluation, std::move(stop)));
            return Made{summary, summaryTable(*summary), buildHistoryScene(*evaluation)};
        },
        [this](Made made) {
            for (QAction* action : m_exports->actions())
                action->setEnabled(!made.table.rows.empty());
            m_controls->setSummary(std::move(made.summary), made.table);
            m_footnotes->setText(made.table.footnotes.join(u' '));
            m_history->setAccessibleDescription(made.history.description);
            m_history->setHidden(made.history.courses.empty());
            m_history->setChart([history = made.history](Chart& chart) { addHistory(chart, history); });
            m_table->setTable(std::move(made.table));
        });
}

void SummaryPage::choose(const QModelIndex& index)
{
    const auto id = m_table->runAt(index);
    const EvaluatedRun* run = id ? focus().evaluation()->find(*id) : nullptr;
    if (!run)
        return;
    const Place place{.position = positionBehind(*run->run, "health"), .run = run->id};
    focus().setRun(run->id);
    if (!place.isEmpty())
        emit lineChosen(place);
}

} // namespace lockstep
