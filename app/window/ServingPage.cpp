#include "app/window/ServingPage.h"

#include "app/window/TableExporter.h"
#include "models/document/files/TableFiles.h"
#include "models/document/tables/Tables.h"
#include "models/tables/Headlines.h"
#include "widgets/common/Badge.h"
#include "widgets/common/OptionalNumberEdit.h"
#include "widgets/common/TableView.h"
#include "widgets/details/CardPage.h"
#include "widgets/loading/Banner.h"

#include <QToolButton>

namespace lockstep {

ServingPage::ServingPage(Review& review, Focus& focus)
    : Page(focus)
    , m_review(review)
    , m_headline(new HeadlineView(tr("Verdict on serving speed")))
    , m_table(new TableView(tr("Serving results")))
    , m_footnotes(wrappedLabel({}, "dim"))
    , m_leastSpeedup(new OptionalNumberEdit(tr("Least speedup")))
{
    auto* banner = new Banner;
    auto* findings = new CardPage(review, focus, servingCards, tr("Nothing stands out."));
    findings->setAccessibleName(tr("Findings on serving speed"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addAction(makeAction(this, tr("Make Baseline"), {}, {}, [this] {
        editCurrent(tr("Make Baseline"), [](ReviewState& state, RunId id) { state.makeBaseline(id); });
    }));
    m_table->addAction(makeAction(this, tr("Remove"), {}, {}, [this] {
        editCurrent(tr("Remove Run"), [](ReviewState& state, RunId id) { state.remove(id); });
    }));
    setFocusProxy(m_table);

    QHBoxLayout* tools = makeTools();
    tools->setSpacing(8);
    tools->addWidget(plainLabel(m_leastSpeedup->accessibleName(), "dim"));
    tools->addWidget(m_leastSpeedup);
    auto* exporter = new TableExporter(*banner, this);
    tools->addWidget(menuButton(
        exporter->makeMenu("serving", [this] { return forExport(m_table->table(), *this->focus().evaluation()); }),
        Qt::ToolButtonTextBesideIcon));

    setFontScale(m_footnotes, 0.9);
    QHBoxLayout* foot = rowLayout(nullptr, {16, 4, 10, 6}, 6);
    foot->addWidget(m_footnotes, 1);
    for (QAction* action : m_table->actions())
        foot->addWidget(toolButton(action, Qt::ToolButtonTextOnly));
    QHBoxLayout* table = rowLayout(nullptr, {6, 0, 6, 0});
    table->addWidget(m_table);
    setRole(this, "sheet");
    QVBoxLayout* layout = columnLayout(this);
    layout->addWidget(banner);
    layout->addWidget(m_headline);
    layout->addLayout(table, 3);
    layout->addLayout(foot);
    layout->addWidget(findings, 2);

    connect(m_leastSpeedup, &OptionalNumberEdit::refused, banner, &Banner::showRefusal);
    connect(m_leastSpeedup, &OptionalNumberEdit::valueChosen, this, [this](std::optional<double> least) {
        m_review.edit(tr("Set Least Speedup"), [=](ReviewState& state) { state.options.minSpeedup = least; });
    });
}

void ServingPage::refresh()
{
    const Evaluation& evaluation = *focus().evaluation();
    m_headline->present(servingHeadline(evaluation));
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
