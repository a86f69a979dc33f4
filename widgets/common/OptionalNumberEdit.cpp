#include "widgets/common/OptionalNumberEdit.h"

#include "models/tables/Criteria.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"

namespace lockstep {

OptionalNumberEdit::OptionalNumberEdit(const QString& name)
{
    setAccessibleName(name);
    setPlaceholderText(tr("none"));
    setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 9);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QLineEdit::editingFinished, this, &OptionalNumberEdit::take);
}

void OptionalNumberEdit::setValue(std::optional<double> value)
{
    m_value = value;
    if (!isModified())
        setText(value ? exactText(*value) : QString());
}

void OptionalNumberEdit::take()
{
    const QString typed = text().trimmed();
    const std::optional<double> value = typedNumber(typed);
    setModified(false);
    if (!typed.isEmpty() && value.value_or(-1) < 0) {
        setValue(m_value);
        emit refused(tr("%1 takes a number that is not negative, not “%2”.").arg(accessibleName(), printable(typed)));
    } else if (value != m_value) {
        m_value = value;
        emit valueChosen(value);
    }
}

} // namespace lockstep
