#pragma once

#include "models/readers/formats/text/DialectDraft.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QMenu;

namespace lockstep {

/// Where the user says which field is which.
class DraftForm : public QWidget {
    Q_OBJECT

public:
    explicit DraftForm(QWidget* parent = nullptr);

    /// Lists the fields, with those chosen that the file is read by now.
    void offer(const FieldCensus& census, const DialectDraft& detected);
    DialectDraft draft() const;
    /// Lists all that the field could be. Choosing an entry fills in the form.
    void fillMenu(QMenu* menu, const std::string& field);

signals:
    void edited();

private:
    /// A column of the form: one thing that a field can be.
    struct Part {
        PreviewSpan::Use use;
        QComboBox* field;
        QComboBox* unit = nullptr;
        QComboBox* span = nullptr;
    };

    void listUnits();
    void assign(const QString& field, const Part* part, int unit);
    void followPattern();
    void listFields(const std::vector<FieldCensus::Field>& fields, const DialectDraft& chosen);
    void enableUnits();

    Part m_step;
    Part m_loss;
    Part m_time;
    Part m_rate;
    Part m_memory;
    std::vector<const Part*> m_parts{&m_step, &m_loss, &m_time, &m_rate, &m_memory};
    QLineEdit* m_pattern;
    QWidget* m_patternRow;
    std::vector<FieldCensus::Field> m_fields;
    DialectDraft m_detected;
};

} // namespace lockstep
