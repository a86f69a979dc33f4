#pragma once

#include "models/scene/HistoryScene.h"

#include <QWidget>

namespace lockstep {

class Chart;

/// Speed over the nights or the commits, with a ring where a slowdown began. It hides while there is no history.
class HistoryPlot : public QWidget {
    Q_OBJECT

public:
    HistoryPlot();

    void setScene(HistoryScene scene);

private:
    void fill(Chart& chart) const;

    HistoryScene m_scene;
    Chart* m_chart;
};

} // namespace lockstep
