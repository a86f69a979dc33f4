#pragma once

#include "models/review/Worker.h"
#include "models/tables/PointModel.h"
#include "widgets/common/CellTable.h"
#include "widgets/common/Page.h"

#include <QCheckBox>

namespace lockstep {

/// The outliers of the run in focus, over the raw lines of the one that is chosen.
class OutlierPage : public Page {
    Q_OBJECT

public:
    explicit OutlierPage(Focus& focus);

    /// Previous and next outlier. They work while the page is out of sight too.
    QList<QAction*> walkActions() const { return {m_previous, m_next}; }
    /// All rows of the table, as CSV.
    void exportTo(const QString& path);

signals:
    void done(const QString& news);
    void failed(const QString& why);

protected:
    void refresh() override;

private:
    void takeComparison();
    void followPlace();
    void choose(std::optional<Step> step);
    void copyAll();

    PointModel m_points;
    CellTable* m_table = new CellTable(tr("Outliers"));
    QCheckBox* m_everyStep = new QCheckBox(tr("Every step of the window"));
    QWidget* m_lines;
    QAction* m_previous;
    QAction* m_next;
    QAction* m_copy;
    QAction* m_export;
    Worker m_copier;
    Worker m_exporter;
};

} // namespace lockstep
