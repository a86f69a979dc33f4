#pragma once

#include "widgets/plot/Legend.h"
#include "widgets/plot/SpeedDrawing.h"

#include <QWidget>

namespace lockstep {

/// The performance charts on the screen. Pointing at a curve reads its values, and a click chooses a point.
class SpeedPlot : public QWidget {
    Q_OBJECT

public:
    explicit SpeedPlot(QWidget* parent = nullptr);

    void setScene(SpeedScenePtr speed, SpeedChart chart);
    QSize minimumSizeHint() const override;

signals:
    void pointClicked(lockstep::RunId run, lockstep::Step step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// Empty where bars name the runs.
    Legend legend() const;
    SpeedDrawing drawing() const;
    std::optional<SpeedDrawing::Place> placeAt(QPointF position) const;

    SpeedScenePtr m_speed;
    SpeedChart m_chart = SpeedChart::All;
};

} // namespace lockstep
