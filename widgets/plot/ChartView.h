#pragma once

#include "widgets/plot/Charts.h"

#include <QWidget>

namespace lockstep {

/// A chart on the screen. It is empty until it is given a builder.
class ChartView : public QWidget {
public:
    ChartView(const QString& name, QMargins margins);

    /// `build` is called now, and again whenever the size or the theme changes.
    void setChart(ChartBuilder build);

protected:
    Chart* m_chart;
};

} // namespace lockstep
