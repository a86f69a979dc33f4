#pragma once

#include "widgets/plot/ChartView.h"

namespace lockstep {

/// The small plots and the heat map on the screen. Pointing at one marks that step in all, and a click chooses a
/// metric.
class MetricsPlot : public ChartView {
    Q_OBJECT

public:
    MetricsPlot();

    void setScene(MetricsScenePtr scene, int columns);
    /// How many columns and rows of small plots there is room for.
    QSize gridSize(bool besideHeatMap) const;

signals:
    void metricClicked(const std::string& name);
    void resized();

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Spot {
        const RankedMetric* metric = nullptr;
        Step step = 0;
    };

    void build(Chart& chart, int columns);
    std::optional<Spot> spotAt(QPointF position) const;
    void showCursors(std::optional<Step> step);

    MetricsScenePtr m_scene;
    Viewport m_heatMapPlace;
    std::optional<Step> m_pointedAt;
};

} // namespace lockstep
