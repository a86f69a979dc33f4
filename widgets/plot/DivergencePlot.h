#pragma once

#include "models/analysis/outputs/OutputComparison.h"

#include <QWidget>

namespace lockstep {

class Chart;

/// The histogram of where answers diverge. A tooltip gives a bar's numbers.
class DivergencePlot : public QWidget {
    Q_OBJECT

public:
    DivergencePlot();

    void setHistogram(DivergenceHistogram histogram);

protected:
    bool event(QEvent* event) override;

private:
    QString binText(std::size_t bin) const;

    DivergenceHistogram m_histogram;
    Chart* m_chart;
};

} // namespace lockstep
