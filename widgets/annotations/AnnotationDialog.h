#pragma once

#include "models/review/Evaluation.h"
#include "widgets/common/Controls.h"

namespace lockstep {

/// The text and the place of one annotation. Enter accepts, and Shift+Enter starts a line.
class AnnotationDialog : public QDialog {
    Q_OBJECT

public:
    /// An annotation without an id is a new one.
    AnnotationDialog(Annotation annotation, const Evaluation& evaluation, QWidget* parent);

    /// It stays open, and says why, while a field is wrong.
    void accept() override;

signals:
    void written(const lockstep::Annotation& annotation);
    void deleteRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isRange() const { return m_annotation.kind == Annotation::Kind::Range; }
    void layOut();
    void refuse(QWidget* field, const QString& reason);

    Annotation m_annotation;
    QPlainTextEdit* m_text = textArea(tr("Text"), 5);
    QLineEdit* m_step = lineEdit(tr("Step"), 10);
    QLineEdit* m_lastStep = lineEdit(tr("Last step"), 10);
    QComboBox* m_run = comboBox(tr("Run"));
    QComboBox* m_pane = comboBox(tr("Pane"));
    QLabel* m_error = wrappedLabel({}, "problem");
};

} // namespace lockstep
