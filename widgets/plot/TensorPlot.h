#pragma once

#include "widgets/plot/ChartView.h"

#include <optional>

namespace lockstep {

/// Those charts on the screen. A click chooses an entry, the wheel zooms, and a double click shows all again.
class TensorPlot : public ChartView {
    Q_OBJECT

public:
    TensorPlot();

    void setScene(TensorScenePtr scene);
    void setChosenEntry(std::size_t entry);

signals:
    void entryClicked(std::size_t entry);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void build(Chart& chart);
    std::optional<std::size_t> entryAt(QPointF position) const;

    TensorScenePtr m_scene;
    std::optional<std::size_t> m_chosen;
    std::optional<StepRange> m_shown;
};

} // namespace lockstep
