#pragma once

#include "models/review/SummarySettings.h"
#include "widgets/common/Controls.h"

namespace lockstep {

/// Asks for a published result. OK waits for a source and at least one figure.
class ReferenceDialog : public QDialog {
    Q_OBJECT

public:
    ReferenceDialog(const SummaryReference& typed, QWidget* parent);

    SummaryReference reference() const;

private:
    bool isComplete() const;

    QLineEdit* m_label = lineEdit(tr("Source"));
    QLineEdit* m_loss;
    QLineEdit* m_step;
    QLineEdit* m_rate;
    QLineEdit* m_memory;
};

} // namespace lockstep
