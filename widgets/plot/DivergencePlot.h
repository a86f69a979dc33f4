#pragma once

#include "widgets/plot/ChartView.h"

namespace lockstep {

/// The histogram of where answers diverge. A tooltip gives a bar's numbers.
class DivergencePlot : public ChartView {
    Q_OBJECT

public:
    DivergencePlot();

    void setHistogram(DivergenceHistogram histogram);

protected:
    bool event(QEvent* event) override;

private:
    QString binText(std::size_t bin) const;

    DivergenceHistogram m_histogram;
};

} // namespace lockstep
