#pragma once

#include "models/review/Worker.h"
#include "models/scene/SpeedScene.h"
#include "widgets/common/Page.h"
#include "widgets/plot/SpeedPlot.h"
#include "widgets/report/FigurePreview.h"

#include <QCheckBox>

namespace lockstep {

/// Step time, memory, throughput and speedup of the shown runs.
class PerformancePage : public Page {
    Q_OBJECT

public:
    explicit PerformancePage(Focus& focus);

    std::optional<PageFigure> figure() const override;

signals:
    /// The user asks for the line that a point was read from.
    void lineChosen(const lockstep::Place& place);

protected:
    void refresh() override;

private:
    /// Empty for the figure of loss, delta and step time.
    std::optional<SpeedChart> chart() const;
    void present();
    void takePoint(RunId id, Step step);

    QComboBox* m_charts = comboBox(tr("Chart"));
    QCheckBox* m_pairOnly = new QCheckBox(tr("This pair only"));
    SpeedPlot* m_plot = new SpeedPlot;
    QScrollArea* m_area = scrollArea(m_plot);
    FigurePreview* m_combined = new FigurePreview;
    QLabel* m_hint = hintLabel();
    QLabel* m_remarks = withFont(wrappedLabel({}, "dim"), 0.9);
    std::optional<bool> m_chosenPairOnly;
    EvaluationPtr m_plotted;
    SpeedScenePtr m_speed;
    Worker m_worker;
};

} // namespace lockstep
