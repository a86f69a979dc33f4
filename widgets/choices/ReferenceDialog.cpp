#include "widgets/choices/ReferenceDialog.h"

#include "models/tables/Criteria.h"
#include "models/text/NumberText.h"

#include <QFormLayout>

namespace lockstep {
namespace {

std::optional<double> numberIn(const QLineEdit* edit)
{
    return typedNumber(edit->text());
}

QLineEdit* numberEdit(const QString& name, std::optional<double> number)
{
    QLineEdit* edit = lineEdit(name);
    edit->setText(number ? exactText(*number) : QString());
    return edit;
}

} // namespace

ReferenceDialog::ReferenceDialog(const SummaryReference& typed, QWidget* parent)
    : QDialog(parent)
    , m_loss(numberEdit(tr("Loss"), typed.loss))
    , m_step(numberEdit(tr("At step"), typed.lossStep))
    , m_rate(numberEdit(tr("Samples/s"), typed.samplesPerS))
    , m_memory(numberEdit(tr("Peak MiB"), typed.memoryMib))
{
    setWindowTitle(tr("Published Result"));
    m_label->setText(QString::fromStdString(typed.label));
    m_label->setPlaceholderText(tr("The paper or page that it comes from"));
    m_label->setMinimumWidth(fontMetrics().averageCharWidth() * 40);
    m_step->setPlaceholderText(tr("Leave empty for the final loss"));

    auto* buttons = dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto check = [this, buttons] { buttons->button(QDialogButtonBox::Ok)->setEnabled(isComplete()); };
    auto* form = new QFormLayout(this);
    for (QLineEdit* edit : {m_label, m_loss, m_step, m_rate, m_memory}) {
        form->addRow(edit->accessibleName(), edit);
        connect(edit, &QLineEdit::textChanged, this, check);
    }
    form->addRow(wrappedLabel(
        tr("Give a source and at least one plain number, such as 2048.5. The row is labelled as typed."), "dim"));
    form->addRow(buttons);
    check();
}

SummaryReference ReferenceDialog::reference() const
{
    return {m_label->text().trimmed().toStdString(), numberIn(m_loss), numberIn(m_step), numberIn(m_rate),
            numberIn(m_memory)};
}

bool ReferenceDialog::isComplete() const
{
    const SummaryReference typed = reference();
    const auto isSound = [this](const QLineEdit* edit) {
        return edit->text().isEmpty() || (edit == m_loss ? numberIn(edit).has_value() : numberIn(edit) >= 0.0);
    };
    return !typed.label.empty() && (typed.loss || typed.samplesPerS || typed.memoryMib)
           && std::ranges::all_of(std::array{m_loss, m_step, m_rate, m_memory}, isSound);
}

} // namespace lockstep
