#include "app/window/OutputsPage.h"

#include "app/window/TableExporter.h"
#include "models/document/Headline.h"
#include "models/document/files/TableFiles.h"
#include "models/document/tables/Tables.h"
#include "widgets/report/OutputsFigure.h"

#include <QHeaderView>

namespace lockstep {
namespace {

/// A tab for widgets that another page keeps up to date.
class ListPage : public Page {
public:
    ListPage(Focus& focus, QWidget* list, QWidget* tool)
        : Page(focus)
    {
        setLayout(vbox({list}, {6, 0, 6, 0}));
        setTools(hbox({tool}));
    }

protected:
    void refresh() override {}
};

} // namespace

OutputsPage::OutputsPage(Review& review, Focus& focus)
    : Page(focus)
    , m_review(review)
    , m_remove(makeAction(this, tr("Remove Set"), QKeySequence::Delete, {}, [this] { removeSet(); }))
{
    addTools();
    QSplitter* columns = splitter(Qt::Horizontal, makeLists(), m_answers);
    columns->setSizes({4000, 6000});
    setLayout(withBanners(vbox({m_headline, {columns, 1}}), {m_banner}));
    setFocusProxy(m_prompts);

    connect(m_filter, &QLineEdit::textChanged, this, &OutputsPage::listPrompts);
    connect(m_prompts->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { m_answers->setPrompt(m_outputs, m_model.promptAt(index.row())); });
}

void OutputsPage::addTools()
{
    m_byPosition->setToolTip(tr("For answers with no prompt or id: the nth of each set answers the same prompt"));
    m_tolerance->setToolTip(tr("Fail when logprobs differ by more. Without one, only the texts are judged."));
    QMenu* exports = new TableExporter(*m_banner, this, "outputs", [this] {
        return m_outputs ? forExport(fullPromptTable(*m_outputs), *focus().evaluation()) : Table();
    });
    setTools(hbox({plainLabel(m_tolerance->accessibleName(), "dim"), m_tolerance, Spacing{10}, m_byPosition, Spacing{6},
                   textButton(m_remove), menuButton(exports)},
                  {}, 6));

    connect(m_tolerance, &OptionalNumberEdit::refused, m_banner, &Banner::showRefusal);
    connect(m_tolerance, &OptionalNumberEdit::valueChosen, this, [this](std::optional<double> tolerance) {
        m_review.edit(tr("Set Logprob Tolerance"),
                      [=](ReviewState& state) { state.outputOptions.logprobTolerance = tolerance; });
    });
    connect(m_byPosition, &QCheckBox::clicked, this, [this](bool on) {
        m_review.edit(tr("Change Pairing"), [=](ReviewState& state) { state.outputOptions.pairByPosition = on; });
    });
}

QWidget* OutputsPage::makeLists()
{
    addLocalAction(m_sets, m_remove);
    m_sets->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_sets->setSelectionMode(QAbstractItemView::SingleSelection);
    connect(m_sets->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_remove->setEnabled(m_sets->selectionModel()->hasSelection()); });
    m_prompts->setModel(&m_model);
    m_prompts->setEmptyText(tr("No prompt or answer has that text."));
    m_prompts->horizontalHeader()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 8);
    m_lists->addPage(new ListPage(focus(), m_prompts, m_filter), tr("Prompts", "a tab"));
    m_lists->addPage(m_findings, tr("Findings"));

    return panel(vbox({{hbox({m_sets}, {6, 2, 6, 0}), 1}, {m_lists, 2}, m_divergences}));
}

void OutputsPage::refresh()
{
    const Evaluation& evaluation = *focus().evaluation();
    m_tolerance->setValue(evaluation.outputOptions.logprobTolerance);
    m_byPosition->setChecked(evaluation.outputOptions.pairByPosition);
    if (evaluation.outputs) {
        m_headline->presentUnder(focus().headline(), outputsHeadline(evaluation));
        m_lists->setCount(m_findings, outputCards(focus()).size());
    }
    if (std::exchange(m_outputs, evaluation.outputs) == evaluation.outputs)
        return;
    listPrompts();
    if (!m_outputs)
        return;

    Table sets = outputSetTable(evaluation, false);
    sets.fit(Priority::Sidebar);
    m_sets->setTable(std::move(sets));
    m_sets->fitRows(fontMetrics().height() * 11);
    m_remove->setEnabled(false);

    m_divergences->setHistogram(m_outputs->divergences);
}

void OutputsPage::listPrompts()
{
    const auto chosen = m_answers->prompt() ? std::optional(m_answers->prompt()->id) : std::nullopt;
    m_model.setOutputs(m_outputs, m_filter->text());
    m_prompts->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
    m_prompts->fitColumns();
    m_prompts->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    if (m_model.rowCount() == 0)
        m_answers->setPrompt({}, nullptr);
    else
        m_prompts->setCurrentIndex(m_model.index(std::max(chosen ? m_model.rowOf(*chosen) : 0, 0), 0));
}

void OutputsPage::removeSet()
{
    if (const auto id = m_sets->runAt(m_sets->selectionModel()->selectedIndexes().value(0)))
        m_review.edit(tr("Remove Set"), [&](ReviewState& state) { state.remove(*id); });
}

std::optional<PageFigure> OutputsPage::figure() const
{
    if (!m_answers->prompt() || m_outputs != focus().evaluation()->outputs)
        return PageFigure();
    const auto maker = [evaluation = focus().evaluation(), prompt = m_answers->prompt(),
                        responses = m_answers->responses()](const FigureOptions& options) {
        return outputsFigure(*evaluation, *prompt, options, responses);
    };
    return PageFigure{maker, "outputs"};
}

} // namespace lockstep
