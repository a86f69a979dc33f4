#pragma once

#include "models/review/Review.h"

#include <QMenu>

namespace lockstep {

class RunTable;

/// What can be done to the runs that are selected in the table. It is also the table's context menu.
class RunMenu : public QMenu {
    Q_OBJECT

public:
    RunMenu(Review& review, RunTable& table, QWidget* parent = nullptr);

    /// Asks for the decision on a run, and a comment.
    void askForDecision(RunId id);

signals:
    void refused(const QString& reason);
    void rereadRequested(const lockstep::Source& source);

private:
    using Runs = std::vector<const EvaluatedRun*>;
    using Change = std::function<void(ReviewState&, const std::vector<RunId>&)>;
    using Condition = std::function<bool(const Runs&)>;

    void addDecisionActions();
    void addRenaming();
    void addRoleActions();
    void addLayoutActions();
    void addShowActions();
    void addFileActions();
    /// An undoable edit of the selected runs, enabled while some are selected and they meet the condition.
    QAction* addEdit(const QString& text, const QKeySequence& keys, Change change, Condition condition = {});
    void enableWhen(QAction* action, Condition condition);
    void edit(const QString& label, const Change& change);

    void fillBaselineMenu(QMenu* menu);
    Runs selectedRuns() const;

    Review& m_review;
    RunTable& m_table;
};

} // namespace lockstep
