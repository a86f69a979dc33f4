#pragma once

#include "app/window/ReviewKeeper.h"
#include "widgets/report/Report.h"

namespace lockstep {

/// Writes the PDF report while the window stays in use, and says how it went.
class ReportExporter : public QObject {
    Q_OBJECT

public:
    ReportExporter(const Review& review, const ReviewKeeper& keeper, Banner& banner, QWidget* window);

    /// For the window to lay out.
    TaskBar* bar() const { return m_bar; }
    void chooseFile();

private:
    void startIfSettled();
    void recordNext();
    void write();
    void end();

    const Review& m_review;
    const ReviewKeeper& m_keeper;
    Banner& m_banner;
    QWidget* m_window;
    TaskBar* m_bar;
    QString m_path; ///< empty unless a report is under way
    std::optional<Report> m_report;
    QTimer m_recorder;
    Worker m_writer;
};

} // namespace lockstep
