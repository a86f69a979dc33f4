#pragma once

#include "models/review/Review.h"
#include "models/tables/PromptModel.h"
#include "widgets/common/Page.h"

class QCheckBox;
class QLineEdit;

namespace lockstep {

class AnswerPairView;
class Banner;
class CellTable;
class HeadlineView;
class OptionalNumberEdit;
class DivergencePlot;
class TableView;
class Tabs;

/// Inference outputs: the verdicts, the prompts, and two answers to the chosen one.
class OutputsPage : public Page {
    Q_OBJECT

public:
    OutputsPage(Review& review, Focus& focus);

    bool appliesTo(const Evaluation& evaluation) const override { return evaluation.outputs != nullptr; }
    bool isAboutTraining() const override { return false; }
    std::optional<PageFigure> figure() const override;

protected:
    void refresh() override;

private:
    void addTools(Banner& banner);
    QWidget* makeLists();
    void listPrompts();
    void removeSet();

    Review& m_review;
    std::shared_ptr<const OutputComparison> m_outputs;
    PromptModel m_model;
    HeadlineView* m_headline;
    OptionalNumberEdit* m_tolerance;
    QCheckBox* m_byPosition;
    TableView* m_sets;
    QAction* m_remove;
    Tabs* m_lists;
    Page* m_findings = nullptr;
    QLineEdit* m_filter;
    CellTable* m_prompts;
    DivergencePlot* m_divergences;
    AnswerPairView* m_answers;
};

} // namespace lockstep
