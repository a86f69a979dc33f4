#pragma once

#include "models/document/ReportParts.h"
#include "models/review/Review.h"
#include "widgets/common/Controls.h"
#include "widgets/report/Report.h"

#include <QCheckBox>
#include <QTimer>

namespace lockstep {

/// A report's title, reviewer, overall decision and sections, beside a preview of its pages, which workers make.
/// Accepting it is one edit of the review.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    /// `savedReview` is as in ReportOptions.
    ReportDialog(Review& review, QString savedReview, QWidget* parent = nullptr);

    /// Whether the preview still lags behind the choices.
    bool isBusy() const { return m_pause.isActive() || m_gatherer.isBusy() || m_painter.isBusy(); }
    void done(int result) override;

private:
    QWidget* makeChoices();
    QLayout* makePreview();
    /// The review's, with what is chosen here.
    Notes chosenNotes() const;
    void gather();
    void showPage(int page);
    void showPreview(const PagePreview& preview);

    Review& m_review;
    QString m_savedReview;
    ReportMaterials m_materials;
    bool m_awaitsVerdicts = true;
    int m_page = 0;
    QLineEdit* m_title = lineEdit(tr("Title"));
    QPlainTextEdit* m_caption = textArea(tr("Remarks"), 4);
    QLineEdit* m_reviewer = lineEdit(tr("Reviewer"));
    QComboBox* m_decision = comboBox(tr("Overall decision"));
    std::map<ReportPart, QCheckBox*> m_parts;
    QLabel* m_sheet = plainLabel();
    QLabel* m_place = plainLabel({}, "dim");
    QAction* m_previous;
    QAction* m_next;
    QTimer m_pause;
    Worker m_gatherer;
    Worker m_painter;
};

} // namespace lockstep
