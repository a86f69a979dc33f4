#pragma once

#include "models/scene/outputs/AnswerPair.h"
#include "widgets/common/Controls.h"

namespace lockstep {

/// One side of a pair of answers: which it is, its text with the divergence marked, and its evidence.
class AnswerView : public QWidget {
    Q_OBJECT

public:
    explicit AnswerView(const QString& name);

    void setChoices(const std::vector<AnswerChoice>& choices, ResponseRef current);
    /// There must be choices.
    ResponseRef current() const;
    /// `evidenceLines` keeps two sides level.
    void present(const AnswerSide& side, qsizetype evidenceLines);

signals:
    void chosen();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void write();

    std::vector<AnswerChoice> m_choices;
    AnswerSide m_side;
    QComboBox* m_choice;
    QPlainTextEdit* m_text;
    std::vector<QLabel*> m_evidence;
};

} // namespace lockstep
