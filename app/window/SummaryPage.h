#pragma once

#include "models/review/Review.h"
#include "widgets/common/Page.h"

class QLabel;
class QMenu;

namespace lockstep {

class Banner;
class TableView;
class SummaryControls;
class TableExporter;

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
    QMenu* makeExportMenu();
    void choose(const QModelIndex& index);

    TableView* m_table;
    SummaryControls* m_controls;
    QLabel* m_footnotes;
    Banner* m_banner;
    TableExporter* m_exporter;
    QMenu* m_exports;
    EvaluationPtr m_summarised;
    Worker m_worker;
};

} // namespace lockstep
