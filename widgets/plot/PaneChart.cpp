// The layout of the values and their delta.
#include "widgets/plot/Chart.h"

namespace lockstep {

void addPanes(Chart& chart, const ScenePtr& scene, const Zoom& zoom, AnnotationsByPane* placed)
{
    QCPLayoutGrid& row = chart.addRow();
    row.setColumnSpacing(8);
    auto* column = new QCPLayoutGrid;
    row.addElement(column);
    column->setRowSpacing(0);
    column->setFillOrder(QCPLayoutGrid::foRowsFirst);
    auto* leftMargins = new QCPMarginGroup(&chart);
    leftMargins->setParent(column);

    QCPAxis* lowest = nullptr;
    for (std::size_t index = 0; index < scene->panes.size(); ++index) {
        const Pane& pane = scene->panes[index];
        const bool isBeside = pane.kind == Pane::Kind::Delta && scene->view.layout == PaneLayout::SideBySide;
        QCPAxisRect& rect = chart.addPane(isBeside ? row : *column, scene, pane, placed ? &(*placed)[index] : nullptr);
        if (isBeside)
            continue;
        column->setRowStretchFactor(column->rowCount() - 1, pane.kind == Pane::Kind::Extra ? 2 : 5);
        rect.setMarginGroup(QCP::msLeft, leftMargins);
        if (QCPAxis* above = std::exchange(lowest, rect.axis(QCPAxis::atBottom))) {
            above->setTickLabels(false);
            above->setLabel({});
        }
    }
    // The lowest pane's share has to hold the labels of the steps too.
    column->setRowStretchFactor(column->rowCount() - 1, column->rowStretchFactors().constLast() + 0.8);
    showZoom(chart, *scene, zoom);
}

void showZoom(Chart& chart, const Scene& scene, const Zoom& zoom)
{
    const StepRange steps = withMargin(zoom.steps.value_or(scene.home), scene.interval);
    for (std::size_t index = 0; index < scene.panes.size(); ++index) {
        chart.setRanges(index, steps,
                        zoom.values.contains(index)
                            ? zoom.values.at(index)
                            : fittedValues(scene.panes[index], zoom.steps ? steps : scene.home));
    }
}

} // namespace lockstep
