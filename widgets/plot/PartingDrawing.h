#pragma once

#include "models/analysis/outputs/OutputComparison.h"
#include "widgets/style/Colours.h"

#include <QWidget>

namespace lockstep {

/// The histogram of where answers part, with its title. It must have counts.
void drawPartings(QPainter& painter, const PartingHistogram& histogram, const Colours& colours, const QRectF& area);

/// The same on the screen; a tooltip gives a bar's numbers.
class PartingPlot : public QWidget {
    Q_OBJECT

public:
    PartingPlot();

    void setHistogram(PartingHistogram histogram);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF area() const { return QRectF(rect()).adjusted(16, 8, -14, -4); }
    QString binText(std::size_t bin) const;

    PartingHistogram m_histogram;
};

} // namespace lockstep
