#pragma once

#include "models/readers/formats/text/DialectDraft.h"
#include "widgets/common/Controls.h"

namespace lockstep {

/// Where the user says which field is which.
class DraftForm : public QWidget {
    Q_OBJECT

public:
    DraftForm();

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

    Part m_step{PreviewSpan::Use::Counter, comboBox(tr("Step"))};
    Part m_loss{PreviewSpan::Use::Loss, comboBox(tr("Loss"))};
    Part m_time{PreviewSpan::Use::Time, comboBox(tr("Time")), comboBox(tr("Unit of time")), comboBox(tr("Time of"))};
    Part m_rate{PreviewSpan::Use::Rate, comboBox(tr("Throughput")), comboBox(tr("Unit of throughput"))};
    Part m_memory{PreviewSpan::Use::Memory, comboBox(tr("Memory")), comboBox(tr("Unit of memory"))};
    std::vector<const Part*> m_parts{&m_step, &m_loss, &m_time, &m_rate, &m_memory};
    QLineEdit* m_pattern = lineEdit(tr("Pattern"));
    QWidget* m_patternRow;
    std::vector<FieldCensus::Field> m_fields;
    DialectDraft m_detected;
};

} // namespace lockstep
