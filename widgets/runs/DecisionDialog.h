#pragma once

#include "models/review/Evaluation.h"
#include "widgets/common/Controls.h"

#include <QButtonGroup>

namespace lockstep {

/// Asks for the decision on a run and a comment, starting from those that it has.
class DecisionDialog : public QDialog {
    Q_OBJECT

public:
    DecisionDialog(const EvaluatedRun& run, QWidget* parent);

    Decision decision() const { return static_cast<Decision>(m_choices->checkedId()); }
    std::string comment() const { return m_comment->toPlainText().trimmed().toStdString(); }

private:
    QButtonGroup* m_choices = new QButtonGroup(this);
    QPlainTextEdit* m_comment = textArea(tr("Comment"));
};

} // namespace lockstep
