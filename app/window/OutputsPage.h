#pragma once

#include "models/review/Review.h"
#include "models/tables/PromptModel.h"
#include "widgets/common/CellTable.h"
#include "widgets/common/HeadlineView.h"
#include "widgets/common/OptionalNumberEdit.h"
#include "widgets/common/Page.h"
#include "widgets/common/TableView.h"
#include "widgets/common/Tabs.h"
#include "widgets/details/CardPage.h"
#include "widgets/loading/Banner.h"
#include "widgets/outputs/AnswerPairView.h"
#include "widgets/plot/DivergencePlot.h"

#include <QCheckBox>

namespace lockstep {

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
    void addTools();
    QWidget* makeLists();
    void listPrompts();
    void removeSet();

    Review& m_review;
    std::shared_ptr<const OutputComparison> m_outputs;
    PromptModel m_model;
    Banner* m_banner = new Banner;
    HeadlineView* m_headline = new HeadlineView(tr("Verdict on the outputs"));
    OptionalNumberEdit* m_tolerance = new OptionalNumberEdit(tr("Logprob tolerance"));
    QCheckBox* m_byPosition = new QCheckBox(tr("Pair by position"));
    TableView* m_sets = new TableView(tr("Sets of outputs"));
    QAction* m_remove;
    Tabs* m_lists = new Tabs(tr("Prompts and findings"));
    Page* m_findings = new CardPage(m_review, focus(), outputCards, tr("Nothing stands out."));
    QLineEdit* m_filter = filterEdit(tr("Find a text"));
    CellTable* m_prompts = new CellTable(tr("Prompts"));
    DivergencePlot* m_divergences = new DivergencePlot;
    AnswerPairView* m_answers = new AnswerPairView;
};

} // namespace lockstep
