#include "widgets/choices/SummaryControls.h"

#include "models/document/tables/SummaryTable.h"
#include "models/text/MessageText.h"
#include "models/text/Phrases.h"
#include "widgets/choices/ReferenceDialog.h"
#include "widgets/common/Controls.h"
#include "widgets/layout/LayoutDialog.h"

namespace lockstep {
namespace {

template <typename T>
std::vector<T> toggled(std::vector<T> items, const T& item)
{
    if (std::erase(items, item) == 0)
        items.push_back(item);
    return items;
}

QString keysText(const std::vector<std::string>& keys)
{
    constexpr std::size_t MostNamed = 2;
    QStringList labels;
    for (const std::string& key : std::span(keys).first(std::min(keys.size(), MostNamed)))
        labels << withoutMnemonics(summaryKeyLabel(key));
    return listed(keys.size() > MostNamed ? labels << QStringLiteral("…") : labels);
}

void retitle(QMenu* menu, const QString& title)
{
    menu->setTitle(title);
    menu->menuAction()->setIconText(title + " ▾");
}

} // namespace

SummaryControls::SummaryControls(Review& review)
    : m_review(review)
{
    QAction* layOut =
        makeAction(this, tr("Cases and Sides…"), {}, {}, [this] { openDialog(new LayoutDialog(m_review, window())); });
    layOut->setIconText(layOut->text());
    layOut->setToolTip(tr("See how the runs were laid out, and correct it"));
    setLayout(hbox({textButton(layOut), divider()}, {}, 4));
    m_down =
        addMenu(tr("Rows"), [this](QMenu* menu) { fillKeys(menu, &SummarySettings::down, m_summary->pivot.down); });
    m_across = addMenu(tr("Columns"),
                       [this](QMenu* menu) { fillKeys(menu, &SummarySettings::across, m_summary->pivot.across); });
    addMenu(tr("Order"), [this](QMenu* menu) { fillOrders(menu); });
    addMenu(tr("Figures"), [this](QMenu* menu) { fillFields(menu); });
    m_runs = addMenu(tr("Runs"), [this](QMenu* menu) { fillRuns(menu); });
    addMenu(tr("References"), [this](QMenu* menu) { fillReferences(menu); });
}

void SummaryControls::setSummary(std::shared_ptr<const Summary> summary, const Table& table)
{
    m_summary = std::move(summary);
    m_fields = shownFields(*m_summary, table);
    const Pivot& pivot = m_summary->pivot;
    retitle(m_down, tr("Rows: %1").arg(keysText(pivot.down)));
    retitle(m_across, pivot.across.empty() ? tr("Columns") : tr("Columns: %1").arg(keysText(pivot.across)));
    const auto leftOut = std::ranges::count(m_summary->evaluation->entries, false, &RunEntry::inSummary);
    retitle(m_runs, leftOut == 0 ? tr("Runs") : tr("Runs: %1 left out").arg(leftOut));
}

QMenu* SummaryControls::addMenu(const QString& title, const std::function<void(QMenu*)>& fill)
{
    QMenu* menu = fillOnShow(new QMenu(title, this), fill);
    layout()->addWidget(menuButton(menu, Qt::ToolButtonTextOnly));
    retitle(menu, title);
    return menu;
}

void SummaryControls::addChoice(QMenu* menu, const QString& text, bool isChosen,
                                const std::function<void(ReviewState&)>& change)
{
    const auto edit = [this, change] { m_review.edit(tr("Change Summary"), change); };
    checkable(menu->addAction(withoutMnemonics(text), this, edit), isChosen);
}

void SummaryControls::fillKeys(QMenu* menu, Keys SummarySettings::* chosen, const Keys& shown)
{
    const Keys own = m_review.state().summary.*chosen;
    addChoice(menu, tr("Automatic"), own.empty(), [chosen](ReviewState& state) { (state.summary.*chosen).clear(); });
    menu->addSeparator();
    Keys offered = m_summary->keys;
    std::ranges::copy_if(shown, std::back_inserter(offered),
                         [this](const std::string& key) { return std::ranges::count(m_summary->keys, key) == 0; });
    for (const std::string& key : offered) {
        addChoice(menu, summaryKeyLabel(key), std::ranges::count(own, key) > 0,
                  [chosen, keys = toggled(own, key)](ReviewState& state) { state.summary.*chosen = keys; });
    }
}

void SummaryControls::fillOrders(QMenu* menu)
{
    using enum SummaryOrder;
    for (const auto& [order, text] : {std::pair(BaselineFirst, tr("Baseline First")),
                                      {Name, tr("By Name")},
                                      {Commit, tr("By Commit, Marking Regressions")},
                                      {Date, tr("By Date, Marking Regressions")}}) {
        addChoice(menu, text, order == m_review.state().summary.order,
                  [chosen = order](ReviewState& state) { state.summary.order = chosen; });
    }
}

void SummaryControls::fillFields(QMenu* menu)
{
    addChoice(menu, tr("Those That Fit"), m_review.state().summary.fields.empty(),
              [](ReviewState& state) { state.summary.fields.clear(); });
    addChoice(menu, tr("All"), std::ranges::equal(m_review.state().summary.fields, AllSummaryFields),
              [](ReviewState& state) { state.summary.fields = {AllSummaryFields.begin(), AllSummaryFields.end()}; });
    menu->addSeparator();
    for (const SummaryField field : AllSummaryFields) {
        std::vector<SummaryField> fields = toggled(m_fields, field);
        std::ranges::sort(fields, {}, [](SummaryField each) { return std::ranges::find(AllSummaryFields, each); });
        addChoice(menu, summaryFieldLabel(field), std::ranges::count(m_fields, field) > 0,
                  [fields](ReviewState& state) { state.summary.fields = fields; });
    }
}

void SummaryControls::fillRuns(QMenu* menu)
{
    for (const RunEntry& entry : m_review.state().runs) {
        addChoice(menu, printable(entry.read->name), entry.inSummary, [id = entry.id](ReviewState& state) {
            if (RunEntry* found = state.find(id))
                found->inSummary = !found->inSummary;
        });
    }
}

void SummaryControls::fillReferences(QMenu* menu)
{
    const std::vector<SummaryReference>& references = m_review.state().summary.references;
    menu->addAction(tr("Add a Published Result…"), this, [this, count = references.size()] { editReference(count); });
    for (std::size_t index = 0; index < references.size(); ++index) {
        const QString label = withoutMnemonics(printable(references[index].label));
        menu->addSeparator();
        menu->addAction(tr("Edit %1…").arg(label), this, [this, index] { editReference(index); });
        menu->addAction(tr("Remove %1").arg(label), this, [this, typed = references[index]] {
            m_review.edit(tr("Remove Reference"),
                          [&](ReviewState& state) { std::erase(state.summary.references, typed); });
        });
    }
}

void SummaryControls::editReference(std::size_t index)
{
    const std::vector<SummaryReference>& references = m_review.state().summary.references;
    auto* dialog = new ReferenceDialog(index < references.size() ? references[index] : SummaryReference(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, index] {
        m_review.edit(tr("Type Reference"), [&](ReviewState& state) {
            auto& all = state.summary.references;
            (index < all.size() ? all[index] : all.emplace_back()) = dialog->reference();
        });
    });
    openDialog(dialog);
}

} // namespace lockstep
