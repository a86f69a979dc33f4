#pragma once

#include "models/tables/EntryTreeModel.h"
#include "widgets/common/Page.h"
#include "widgets/common/TableView.h"
#include "widgets/plot/TensorPlot.h"

#include <QTreeView>

namespace lockstep {

/// The tensor dump of the run in focus against its baseline's: the error of each entry, the module tree, and the
/// statistics and call stack of the chosen entry.
class TensorsPage : public Page {
    Q_OBJECT

public:
    explicit TensorsPage(Focus& focus);

    bool appliesTo(const Evaluation& evaluation) const override;
    std::optional<PageFigure> figure() const override;

protected:
    void refresh() override;

private:
    void setUpTree();
    void listParts(const TensorComparison& tensors);
    void showPart(std::optional<std::size_t> part, std::optional<TensorMeasure> measure);
    void chooseEntry(std::size_t entry);
    void showEntry(std::size_t entry);

    TensorScenePtr m_scene;
    EntryTreeModel m_model;
    QComboBox* m_parts = comboBox(tr("Step and rank"));
    QComboBox* m_measures = comboBox(tr("Statistic"));
    TensorPlot* m_plot = new TensorPlot;
    QTreeView* m_tree = new QTreeView;
    QLabel* m_title = new ElidedLabel;
    TableView* m_statistics = new TableView(tr("Statistics"));
    TableView* m_stack = new TableView(tr("Call stack"));
    TableView* m_unshared = new TableView(tr("In one dump only"));
    QLabel* m_hint =
        hintLabel(tr("Choose a candidate whose tensor dump shares a step and a rank with its baseline's."));
    QSplitter* m_content = nullptr;
};

} // namespace lockstep
