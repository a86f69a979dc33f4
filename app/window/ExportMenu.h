#pragma once

#include "app/window/ReviewKeeper.h"
#include "app/window/ReviewPage.h"

namespace lockstep {

/// Exports the report, and the figure and the table in sight, while the window stays in use, and says how it went.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Review& review, const ReviewKeeper& keeper, const ReviewPage& page, Banner& banner, QWidget* window);

    /// For the window to lay out.
    TaskBar* reportBar() const { return m_bar; }

private:
    /// Says so if the view has none.
    PageFigure figureInSight();
    void exportFigure();
    void copyFigure();
    void tellCopied();
    /// Says so if one is.
    bool isReportUnderWay();
    /// The file that holds the review just as it is; empty if none does.
    QString savedReview() const;
    void setUpReport();
    /// The suffix decides which report it is.
    void chooseReportFile(const QString& kind, const QString& suffix);
    void startReportIfSettled();
    void showReportProgress(std::size_t drawn, std::size_t figures);
    void endReport();

    Review& m_review;
    const ReviewKeeper& m_keeper;
    const ReviewPage& m_page;
    Banner& m_banner;
    TaskBar* m_bar = new TaskBar(tr("Report"));
    QString m_reportPath; ///< empty unless a report is under way
    Worker m_copier;
    Worker m_reporter;
};

} // namespace lockstep
