#pragma once

#include "models/tables/TableModel.h"
#include "widgets/common/CellTable.h"
#include "widgets/common/Page.h"

namespace lockstep {

/// One submission against the baselines, case by case. It turns to the submission of the run in focus.
class ChecklistPage : public Page {
    Q_OBJECT

public:
    explicit ChecklistPage(Focus& focus);

    bool appliesTo(const Evaluation& evaluation) const override { return !evaluation.submissions.empty(); }
    void setSubmission(std::uint32_t id);

signals:
    void plotRequested();

protected:
    void refresh() override;

private:
    void followFocus();
    void selectFocusedRun();

    TableModel m_items;
    QComboBox* m_choice = comboBox(tr("Submission"));
    QLabel* m_counts = new ElidedLabel({}, "dim");
    CellTable* m_table = new CellTable(tr("Cases"));
    std::uint32_t m_submission = 0;
    EvaluationPtr m_listed; ///< what the rows were made from; null once another submission is chosen
    RunId m_followed{};
    bool m_isRefreshing = false;
};

} // namespace lockstep
