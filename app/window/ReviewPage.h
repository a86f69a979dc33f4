#pragma once

#include "models/review/Review.h"
#include "widgets/common/Page.h"
#include "widgets/common/Tabs.h"
#include "widgets/details/DetailsPanel.h"
#include "widgets/runs/RunTable.h"
#include "widgets/runs/VerdictBar.h"
#include "widgets/submissions/ChecklistPage.h"

class QSplitter;

namespace lockstep {

class PrecisionPage;

/// What the window shows of open runs: the verdict, the table, the views and the details.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Review& review, Focus& focus);

    RunTable& runTable() const { return *m_table; }
    VerdictBar& verdictBar() const { return *m_verdict; }
    DetailsPanel& details() const { return *m_details; }
    /// Of the page in sight. A page about training runs that has none gives the curves.
    PageFigure figure() const;
    void fillViewMenu(QMenu* menu);
    /// Turns to its checklist, and to the run of it that most needs a look.
    void showSubmission(std::uint32_t id);
    void focusMainPart();
    void saveLayout() const;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitTable(); }

private:
    void addPages(Review& review);
    void showLine(const Place& place);
    void addDetailActions(QMenu* menu);
    void showChecklist(std::uint32_t id);
    bool isAboutTraining() const;
    /// Shows what has something to show: without training runs, nothing that is about them.
    void showParts();
    void showDetails();
    void fitTable();

    Focus& m_focus;
    VerdictBar* m_verdict = new VerdictBar(m_focus);
    RunTable* m_table = new RunTable(m_focus);
    QLineEdit* m_filter = filterEdit(tr("Filter runs"));
    Tabs* m_views = new Tabs(tr("Views"));
    PrecisionPage* m_precision;
    ChecklistPage* m_checklist = new ChecklistPage(m_focus);
    QWidget* m_head = panel(hbox({{m_verdict, 1}, m_filter}, {16, 10, 14, 6}, 24), "sheet");
    bool m_wantsDetails = true;
    bool m_hadTraining = true;
    bool m_hadBenchmarks = false;
    DetailsPanel* m_details;
    QSplitter* m_rows; ///< the table over the rest
    QSplitter* m_columns; ///< the views and the details
    int m_tableLimit; ///< the height that the user gave the table; 0 until they do
};

} // namespace lockstep
