#pragma once

#include "models/review/Review.h"
#include "widgets/common/Page.h"
#include "widgets/plot/MetricsPlot.h"

#include <QScrollBar>

namespace lockstep {

/// Every metric that the run in focus shares with its baseline. Only those in sight are made and drawn.
class MetricsPage : public Page {
    Q_OBJECT

public:
    MetricsPage(Review& review, Focus& focus);

    bool appliesTo(const Evaluation& evaluation) const override;
    std::optional<PageFigure> figure() const override;

signals:
    void metricOpened();

protected:
    void refresh() override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// Null unless the run in focus has one.
    const MetricRanking* ranking() const;
    void listFamilies();
    void present(const MetricsScenePtr& scene, QSize grid);
    void openMetric(const std::string& name);

    Review& m_review;
    MetricsPlot* m_plot = new MetricsPlot;
    QScrollBar* m_rows = new QScrollBar;
    QLabel* m_summary = new ElidedLabel;
    QLabel* m_hint = hintLabel();
    QLineEdit* m_filter = filterEdit(tr("Filter metrics"));
    QComboBox* m_families = comboBox(tr("Heat map"));
    QWidget* m_body = panel(vbox({hbox({m_summary}, {10, 6, 14, 2}), {hbox({{m_plot, 1}, m_rows}), 1}}));
    MetricsView m_view;
    Worker m_worker;
};

} // namespace lockstep
