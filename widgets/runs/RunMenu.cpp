#include "widgets/runs/RunMenu.h"

#include "models/review/LayoutEdits.h"
#include "models/tables/Naming.h"
#include "models/text/MessageText.h"
#include "widgets/common/Controls.h"
#include "widgets/layout/LayoutDialog.h"
#include "widgets/layout/RunsDialog.h"
#include "widgets/runs/DecisionDialog.h"
#include "widgets/runs/RunTable.h"

namespace lockstep {
namespace {

auto someAreNot(Role role)
{
    return [role](const std::vector<const EvaluatedRun*>& runs) {
        return std::ranges::any_of(runs, [role](const EvaluatedRun* run) { return run->role != role; });
    };
}

} // namespace

RunMenu::RunMenu(Review& review, RunTable& table, QWidget* parent)
    : QMenu(tr("&Run"), parent)
    , m_review(review)
    , m_table(table)
{
    addDecisionActions();
    addSeparator();
    addRoleActions();
    addLayoutActions();
    addSeparator();
    addShowActions();
    addSeparator();
    addRenaming();
    addFileActions();

    table.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&table, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { popup(m_table.viewport()->mapToGlobal(point)); });
    connect(&table.runs(), &RunTableModel::showRequested, this, [this](RunId id, bool shown) {
        m_review.edit(shown ? tr("Show Run") : tr("Hide Run"), [=](ReviewState& state) {
            if (RunEntry* entry = state.find(id))
                entry->shown = shown;
        });
    });
}

void RunMenu::askForDecision(RunId id)
{
    const EvaluatedRun* run = m_review.evaluation()->find(id);
    const RunEntry* entry = m_review.state().find(id);
    if (!run || !entry)
        return;
    // The results may not have caught up with a decision that was made a moment ago.
    EvaluatedRun latest = *run;
    latest.decision = entry->decision;
    latest.comment = entry->comment;
    auto* dialog = openDialog(new DecisionDialog(latest, m_table.window()));
    connect(dialog, &QDialog::accepted, this, [this, dialog, id] {
        m_review.edit(tr("Decide"),
                      [&](ReviewState& state) { state.decide(id, dialog->decision(), dialog->comment()); });
    });
}

void RunMenu::addDecisionActions()
{
    const auto decide = [](Decision decision) {
        return [decision](ReviewState& state, const auto& ids) {
            for (const RunId id : ids)
                state.decide(id, decision, state.find(id)->comment);
        };
    };
    addEdit(tr("Acc&ept"), tr("Ctrl+1"), decide(Decision::Accept));
    addEdit(tr("Rejec&t"), tr("Ctrl+2"), decide(Decision::Reject));
    addEdit(tr("Needs Rer&un"), tr("Ctrl+3"), decide(Decision::NeedsRerun));
    QAction* ask =
        addAction(tr("Decide &with a Comment…"), tr("Ctrl+D"), this, [this] { askForDecision(selectedRuns()[0]->id); });
    enableWhen(ask, [](const Runs& runs) { return runs.size() == 1; });
}

void RunMenu::addRenaming()
{
    addLocalAction(&m_table, addAction(tr("Re&name"), Qt::Key_F2, &m_table, &RunTable::rename));
    connect(&m_table.runs(), &RunTableModel::runNameTyped, this, [this](RunId id, const QString& name) {
        m_review.edit(tr("Rename Run"), [&](ReviewState& state) {
            if (!renameRun(state, id, name))
                emit refused(tr("Another run has that name."));
        });
    });
    connect(&m_table.runs(), &RunTableModel::submissionNameTyped, this, [this](std::uint32_t id, const QString& name) {
        m_review.edit(tr("Rename Submission"), [&](ReviewState& state) {
            if (!renameSubmission(state, id, name))
                emit refused(tr("Another submission has that name."));
        });
    });
}

void RunMenu::addRoleActions()
{
    const auto become = [](Role role) {
        return [role](ReviewState& state, const auto& ids) { setRole(state, ids, role); };
    };
    addEdit(
        tr("Make the &Baseline"), tr("Ctrl+B"), [](ReviewState& state, const auto& ids) { state.makeBaseline(ids[0]); },
        [](const Runs& runs) { return runs.size() == 1; });
    addEdit(tr("&Add as a Baseline"), tr("Ctrl+Shift+B"), become(Role::Baseline), someAreNot(Role::Baseline));
    QMenu* against = fillOnShow(addMenu(tr("Compare A&gainst")), [this](QMenu* menu) { fillBaselineMenu(menu); });
    enableWhen(against->menuAction(), {});
    addEdit(tr("Mark as a Re&peat of the Baseline"), tr("Ctrl+R"), become(Role::Repeat), someAreNot(Role::Repeat));
    addEdit(tr("Mark as a &Candidate"), {}, become(Role::Candidate), someAreNot(Role::Candidate));
}

void RunMenu::addShowActions()
{
    QAction* toggle = addEdit(tr("S&how or Hide"), Qt::Key_Space, [](ReviewState& state, const auto& ids) {
        const bool shown = !state.find(ids[0])->shown;
        for (const RunId id : ids)
            state.find(id)->shown = shown;
    });
    addLocalAction(&m_table, toggle);
    addEdit(tr("Show &Only These"), tr("Ctrl+I"), [this](ReviewState& state, std::vector<RunId> ids) {
        for (const EvaluatedRun* run : selectedRuns()) {
            if (run->baseline)
                ids.push_back(*run->baseline);
        }
        for (RunEntry& entry : state.runs)
            entry.shown = std::ranges::count(ids, entry.id) > 0;
    });
    addEdit(tr("Show A&ll"), tr("Ctrl+Shift+I"), [](ReviewState& state, const auto&) {
        for (RunEntry& entry : state.runs)
            entry.shown = true;
    });
    enableWhen(addAction(tr("Cop&y Rows"), &m_table, &RunTable::copy), {});
}

void RunMenu::addFileActions()
{
    addEdit(
        tr("&Join into One Run"), {}, [](ReviewState& state, const auto& ids) { state.join(ids); },
        [](const Runs& runs) { return runs.size() > 1; });
    addEdit(
        tr("&Split at Restarts"), {}, [](ReviewState& state, const auto& ids) { state.split(ids[0]); },
        [](const Runs& runs) { return runs.size() == 1 && !runs[0]->run->replaced.empty(); });
    QAction* reread =
        addAction(tr("Read &Differently…"), this, [this] { emit rereadRequested(selectedRuns()[0]->run->sources[0]); });
    enableWhen(reread, [](const Runs& runs) { return runs.size() == 1 && !runs[0]->run->sources.empty(); });
    QAction* remove = addEdit(tr("&Remove"), QKeySequence::Delete, [](ReviewState& state, const auto& ids) {
        for (const RunId id : ids)
            state.remove(id);
    });
    addLocalAction(&m_table, remove);
}

QAction* RunMenu::addEdit(const QString& text, const QKeySequence& keys, Change change, Condition condition)
{
    QAction* action = makeAction(this, text, keys);
    addAction(action);
    connect(action, &QAction::triggered, this,
            [this, action, change = std::move(change)] { edit(action->iconText(), change); });
    enableWhen(action, std::move(condition));
    return action;
}

void RunMenu::enableWhen(QAction* action, Condition condition)
{
    action->setEnabled(false);
    connect(&m_table, &RunTable::selectedRunsChanged, action, [this, action, condition = std::move(condition)] {
        const Runs runs = selectedRuns();
        action->setEnabled(!runs.empty() && (!condition || condition(runs)));
    });
}

void RunMenu::edit(const QString& label, const Change& change)
{
    // The table lags behind the state, so it may still list a run that has gone.
    std::vector<RunId> ids = m_table.selectedRuns();
    std::erase_if(ids, [this](RunId id) { return !m_review.state().find(id); });
    if (!ids.empty())
        m_review.edit(label, [&](ReviewState& state) { change(state, ids); });
}

void RunMenu::addLayoutActions()
{
    QAction* change = addAction(tr("Ed&it Runs…"), this, [this] {
        auto* dialog =
            openDialog(new RunsDialog(*m_review.evaluation()->study, selectedRuns().size(), m_table.window()));
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            edit(tr("Edit Runs"),
                 [&](ReviewState& state, const auto& ids) { changeRuns(state, ids, dialog->changes()); });
        });
    });
    enableWhen(change, {});
    QAction* layOut = addAction(tr("Cases and Sides…"), tr("Ctrl+Shift+L"), this,
                                [this] { openDialog(new LayoutDialog(m_review, m_table.window())); });
    layOut->setEnabled(false);
    connect(&m_review, &Review::evaluated, layOut,
            [this, layOut] { layOut->setEnabled(m_review.evaluation()->runs.size() > 1); });
}

void RunMenu::fillBaselineMenu(QMenu* menu)
{
    const Runs selected = selectedRuns();
    const auto addChoice = [&](const QString& text, std::optional<RunId> baseline) {
        return menu->addAction(text, this, [this, baseline] {
            edit(tr("Choose Baseline"), [&](ReviewState& state, const auto& ids) {
                setRole(state, ids, Role::Candidate);
                for (const RunId id : ids)
                    state.find(id)->baseline = baseline;
            });
        });
    };
    addChoice(tr("The Best Match"), {});
    menu->addSeparator();
    for (const EvaluatedRun& run : m_review.evaluation()->runs) {
        const bool isChosen = selected.size() == 1 && selected[0]->baseline == run.id;
        if (std::ranges::find(selected, &run) == selected.end())
            checkable(addChoice(withoutMnemonics(printable(run.shownName())), run.id), isChosen);
    }
}

RunMenu::Runs RunMenu::selectedRuns() const
{
    Runs runs;
    for (const RunId id : m_table.selectedRuns()) {
        if (const EvaluatedRun* run = m_review.evaluation()->find(id))
            runs.push_back(run);
    }
    return runs;
}

} // namespace lockstep
