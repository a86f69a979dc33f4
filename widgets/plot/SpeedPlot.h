#pragma once

#include "widgets/plot/ChartView.h"

namespace lockstep {

/// The performance charts on the screen. Pointing at a curve reads its values, and a click chooses a point.
class SpeedPlot : public ChartView {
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
    SpeedScenePtr m_speed;
};

} // namespace lockstep
