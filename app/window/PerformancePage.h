#pragma once

#include "models/review/Worker.h"
#include "models/scene/SpeedScene.h"
#include "widgets/common/Page.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QScrollArea;

namespace lockstep {

class FigurePreview;
class SpeedPlot;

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

    QComboBox* m_charts;
    QCheckBox* m_pairOnly;
    SpeedPlot* m_plot;
    QScrollArea* m_area;
    FigurePreview* m_combined;
    QLabel* m_hint;
    QLabel* m_remarks;
    std::optional<bool> m_chosenPairOnly;
    EvaluationPtr m_plotted;
    SpeedScenePtr m_speed;
    Worker m_worker;
};

} // namespace lockstep
