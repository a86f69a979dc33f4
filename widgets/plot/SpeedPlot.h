#pragma once

#include "models/scene/SpeedScene.h"

#include <QWidget>

namespace lockstep {

class Chart;

/// The performance charts on the screen. Pointing at a curve reads its values, and a click chooses a point.
class SpeedPlot : public QWidget {
    Q_OBJECT

public:
    SpeedPlot();

    void setScene(SpeedScenePtr speed, SpeedChart chosen);

signals:
    void pointClicked(lockstep::RunId run, lockstep::Step step);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void build(Chart& chart) const;

    SpeedScenePtr m_speed;
    SpeedChart m_chosen = SpeedChart::All;
    Chart* m_chart;
};

} // namespace lockstep
