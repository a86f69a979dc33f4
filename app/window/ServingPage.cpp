#include "app/window/ServingPage.h"

#include "app/window/TableExporter.h"
#include "models/document/Headline.h"
#include "models/document/files/TableFiles.h"
#include "models/document/tables/Tables.h"
#include "widgets/details/CardPage.h"
#include "widgets/loading/Banner.h"

namespace lockstep {

ServingPage::ServingPage(Review& review, Focus& focus)
    : Page(focus)
    , m_review(review)
{
    auto* banner = new Banner;
    auto* findings = new CardPage(review, focus, servingCards, tr("Nothing stands out."));
    findings->setAccessibleName(tr("Findings on serving speed"));
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addAction(makeAction(this, tr("Make Baseline"), {}, {}, [this] {
        editCurrent(tr("Make Baseline"), [](ReviewState& state, RunId id) { state.makeBaseline(id); });
    }));
    m_table->addAction(makeAction(this, tr("Remove"), {}, {}, [this] {
        editCurrent(tr("Remove Run"), [](ReviewState& state, RunId id) { state.remove(id); });
    }));
    setFocusProxy(m_table);

    QMenu* exports =
        new TableExporter(*banner, this, "serving", [&] { return forExport(m_table->table(), *focus.evaluation()); });
    setTools(hbox({plainLabel(m_leastSpeedup->accessibleName(), "dim"), m_leastSpeedup, menuButton(exports)}, {}, 8));

    QHBoxLayout* foot = hbox({{m_footnotes, 1}}, {16, 4, 10, 6}, 6);
    for (QAction* action : m_table->actions())
        foot->addWidget(textButton(action));
    setLayout(withBanners(vbox({m_headline, {hbox({m_table}, {6, 0, 6, 0}), 3}, foot, {findings, 2}}), {banner}));

    connect(m_leastSpeedup, &OptionalNumberEdit::refused, banner, &Banner::showRefusal);
    connect(m_leastSpeedup, &OptionalNumberEdit::valueChosen, this, [this](std::optional<double> least) {
        m_review.edit(tr("Set Least Speedup"), [=](ReviewState& state) { state.options.minSpeedup = least; });
    });
}

void ServingPage::refresh()
{
    const Evaluation& evaluation = *focus().evaluation();
    m_headline->presentUnder(focus().headline(), servingHeadline(evaluation));
    m_table->setTable(servingTable(evaluation));
    m_table->fitRows(fontMetrics().height() * 28);
    if (!m_table->currentIndex().isValid())
        m_table->selectRow(std::min(1, m_table->model()->rowCount() - 1));
    m_footnotes->setText(m_table->table().footnotes.join(u' '));
    m_leastSpeedup->setValue(evaluation.options.minSpeedup);
}

void ServingPage::editCurrent(const QString& label, void (*change)(ReviewState&, RunId))
{
    if (const auto id = m_table->runAt(m_table->currentIndex()))
        m_review.edit(label, [&](ReviewState& state) { change(state, *id); });
}

} // namespace lockstep
