#pragma once

#include "app/window/TableExporter.h"
#include "models/review/Review.h"
#include "widgets/common/Page.h"
#include "widgets/common/TableView.h"
#include "widgets/loading/Banner.h"
#include "widgets/plot/ChartView.h"

namespace lockstep {

class SummaryControls;

/// The table for a report: cases down, frameworks or modes across.
class SummaryPage : public Page {
    Q_OBJECT

public:
    SummaryPage(Review& review, Focus& focus);

signals:
    /// The user asks why a run ended.
    void lineChosen(const lockstep::Place& place);

protected:
    void refresh() override;

private:
    Table exported() const;
    void choose(const QModelIndex& index);

    TableView* m_table = new TableView(tr("Summary"));
    ChartView* m_history = new ChartView(tr("History"), {10, 2, 30, 0});
    SummaryControls* m_controls;
    QLabel* m_footnotes = withFont(wrappedLabel({}, "dim"), 0.9);
    Banner* m_banner = new Banner;
    TableExporter* m_exports = new TableExporter(*m_banner, this, "summary", [this] { return exported(); });
    EvaluationPtr m_summarised;
    Worker m_worker;
};

} // namespace lockstep
