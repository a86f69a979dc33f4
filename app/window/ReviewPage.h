#pragma once

#include "models/review/Review.h"
#include "models/tables/Focus.h"
#include "widgets/common/Page.h"

class QLineEdit;
class QMenu;
class QSplitter;

namespace lockstep {

class ChecklistPage;
class DetailsPanel;
class PrecisionPage;
class RunTable;
class Tabs;
class VerdictBar;

/// What the window shows of open runs: the verdict, the table, the views and the details.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Review& review, Focus& focus, QWidget* parent = nullptr);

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
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeHead();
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
    VerdictBar* m_verdict;
    RunTable* m_table;
    QLineEdit* m_filter;
    Tabs* m_views;
    PrecisionPage* m_precision;
    ChecklistPage* m_checklist;
    QWidget* m_head = nullptr;
    bool m_wantsDetails = true;
    bool m_hadTraining = true;
    DetailsPanel* m_details;
    QSplitter* m_rows; ///< the table over the rest
    QSplitter* m_columns; ///< the views and the details
    int m_tableLimit; ///< the height that the user gave the table; 0 until they do
};

} // namespace lockstep
