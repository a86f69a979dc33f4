#pragma once

#include "models/readers/formats/text/DialectDraft.h"
#include "models/readers/formats/text/Preview.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace lockstep {

/// Where the user says which field is which.
class DraftForm : public QWidget {
    Q_OBJECT

public:
    explicit DraftForm(QWidget* parent = nullptr);

    /// Lists the fields, with those chosen that detection took.
    void offer(const FieldCensus& census, const TextPreview& detected);
    /// Without a name.
    DialectDraft draft() const;

signals:
    void edited();

private:
    void followPattern();
    void listFields(const std::vector<FieldCensus::Field>& fields, const DialectDraft& chosen);
    void enableTime();

    QComboBox* m_step;
    QComboBox* m_loss;
    QComboBox* m_time;
    QComboBox* m_timeUnit;
    QComboBox* m_timeSpan;
    QLineEdit* m_pattern;
    std::vector<FieldCensus::Field> m_fields;
    DialectDraft m_detected;
};

} // namespace lockstep
