#pragma once

#include "models/scene/Waterfall.h"
#include "widgets/plot/ChartView.h"

namespace lockstep {

/// A waterfall on the screen, as high as its bars need.
class WaterfallPlot : public ChartView {
public:
    WaterfallPlot();

    void setWaterfall(Waterfall waterfall);
};

/// Fills an empty chart. It needs a row's height for each bar.
void addWaterfall(Chart& chart, const Waterfall& waterfall);

} // namespace lockstep
