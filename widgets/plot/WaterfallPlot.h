#pragma once

#include "models/scene/Waterfall.h"

#include <QWidget>

namespace lockstep {

class Chart;

/// A waterfall on the screen, as high as its bars need.
class WaterfallPlot : public QWidget {
public:
    WaterfallPlot();

    void setWaterfall(Waterfall waterfall);

private:
    Waterfall m_waterfall;
    Chart* m_chart;
};

/// Fills an empty chart. It needs a row's height for each bar.
void addWaterfall(Chart& chart, const Waterfall& waterfall);

} // namespace lockstep
