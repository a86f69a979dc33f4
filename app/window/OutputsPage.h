#pragma once

#include "models/review/Review.h"
#include "models/tables/PromptModel.h"
#include "widgets/common/Page.h"
#include "widgets/report/ExportDialog.h"

class QCheckBox;
class QLineEdit;

namespace lockstep {

class AnswerPairView;
class Banner;
class CellTable;
class HeadlineView;
class OptionalNumberEdit;
class DivergencePlot;
class SheetView;
class Tabs;

/// Inference outputs: the verdicts, the prompts, and two answers to the chosen one.
class OutputsPage : public Page {
    Q_OBJECT

public:
    OutputsPage(Review& review, Focus& focus);

    /// Of the answers in sight; empty while there are none.
    FigureMaker figureMaker() const;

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
    SheetView* m_sets;
    QAction* m_remove;
    Tabs* m_lists;
    Page* m_findings = nullptr;
    QLineEdit* m_filter;
    CellTable* m_prompts;
    DivergencePlot* m_divergences;
    AnswerPairView* m_answers;
};

} // namespace lockstep
