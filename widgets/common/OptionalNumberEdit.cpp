#include "widgets/common/OptionalNumberEdit.h"

#include "models/text/MessageText.h"
#include "models/text/NumberText.h"

#include <cmath>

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
    // Chinese input methods type full-width digits and stops.
    const QString typed = text().normalized(QString::NormalizationForm_KC).replace(u'。', u'.').trimmed();
    bool isNumber = false;
    const double number = typed.toDouble(&isNumber);
    setModified(false);
    if (!typed.isEmpty() && (!isNumber || !std::isfinite(number) || number < 0)) {
        setValue(m_value);
        emit refused(tr("%1 takes a number that is not negative, not “%2”.").arg(accessibleName(), printable(typed)));
    } else if (const auto value = isNumber ? std::optional(number) : std::nullopt; value != m_value) {
        m_value = value;
        emit valueChosen(value);
    }
}

} // namespace lockstep
