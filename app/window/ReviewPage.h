#pragma once

#include "app/window/ChecklistPage.h"
#include "app/window/Panes.h"
#include "models/review/Review.h"
#include "widgets/common/HeadlineView.h"
#include "widgets/common/Tabs.h"
#include "widgets/details/DetailsPanel.h"
#include "widgets/runs/RunPanel.h"

namespace lockstep {

class PrecisionPage;

/// What the window shows of open runs: the headline, and the views with the runs and their details beside them.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Review& review, Focus& focus);

    RunTable& runTable() const { return m_runs->table(); }
    DetailsPanel& details() const { return *m_details; }
    /// Of the page in sight. A page about training runs that has none gives the curves.
    PageFigure figure() const;
    void fillViewMenu(QMenu* menu);
    /// Turns to its checklist, and to the run of it that most needs a look.
    void showSubmission(std::uint32_t id);
    void focusMainPart();
    void saveLayout() const { m_panes->save(); }

protected:
    /// The run table's keys work wherever nothing else has a use for them.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPages();
    void showEvaluation();
    void showCompany();
    bool showsAnswer() const;
    void showAnswer();
    void showLink();
    void showLine(const Place& place);
    void showChecklist(std::uint32_t id);
    bool isAboutTraining() const;

    Review& m_review;
    Focus& m_focus;
    HeadlineView* m_verdict = new HeadlineView(tr("Verdict"));
    QPushButton* m_link = linkButton({}); ///< to where the answer is shown
    Tabs* m_views = new Tabs(tr("Views"));
    RunPanel* m_runs = new RunPanel(m_focus);
    DetailsPanel* m_details = new DetailsPanel(m_review, m_focus);
    PrecisionPage* m_precision;
    ChecklistPage* m_checklist = new ChecklistPage(m_focus);
    Page* m_summary = nullptr;
    Panes* m_panes = nullptr;
    EvaluationPtr m_shown = m_focus.evaluation();
    /// From the first runs until their answer is whole, unless the user turns elsewhere meanwhile.
    bool m_followsAnswer = false;
};

} // namespace lockstep
