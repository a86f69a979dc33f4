#pragma once

#include "models/review/Evaluation.h"

#include <QDialog>

class QButtonGroup;
class QPlainTextEdit;

namespace lockstep {

/// Asks for the decision on a run and a comment, starting from those that it has.
class DecisionDialog : public QDialog {
    Q_OBJECT

public:
    explicit DecisionDialog(const EvaluatedRun& run, QWidget* parent = nullptr);

    Decision decision() const;
    std::string comment() const;

private:
    QButtonGroup* m_choices;
    QPlainTextEdit* m_comment;
};

} // namespace lockstep
