#include "widgets/annotations/AnnotationDialog.h"

#include "models/tables/Criteria.h"
#include "models/text/MessageText.h"

#include <QFormLayout>
#include <QKeyEvent>

namespace lockstep {
namespace {

QString editableText(Step step)
{
    return QString::number(step, 'f', QLocale::FloatingPointShortest);
}

} // namespace

AnnotationDialog::AnnotationDialog(Annotation annotation, const Evaluation& evaluation, QWidget* parent)
    : QDialog(parent)
    , m_annotation(std::move(annotation))
{
    const bool isArrow = m_annotation.kind == Annotation::Kind::Arrow;
    setWindowTitle(isRange() ? tr("Shaded Range") : isArrow ? tr("Arrow") : tr("Note"));
    m_text->setPlainText(QString::fromStdString(m_annotation.text));
    m_text->setPlaceholderText(tr("Shift+Enter starts a new line"));
    m_text->moveCursor(QTextCursor::End);
    m_text->installEventFilter(this);
    m_step->setText(editableText(m_annotation.step));
    m_lastStep->setText(editableText(m_annotation.lastStep));

    m_run->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_run->addItem(tr("All runs"));
    for (const EvaluatedRun& run : evaluation.runs) {
        m_run->addItem(printable(run.shownName()), static_cast<uint>(run.id));
        if (run.id == m_annotation.run)
            m_run->setCurrentIndex(m_run->count() - 1);
    }
    const std::string& metric = m_annotation.metric.empty() ? evaluation.options.metric : m_annotation.metric;
    m_pane->addItems({printable(metric), tr("Δ %1").arg(printable(metric))});
    m_pane->setCurrentIndex(m_annotation.pane == Annotation::Pane::Delta ? 1 : 0);
    m_pane->setEnabled(metric == evaluation.options.metric);
    layOut();
    m_text->setFocus();
}

void AnnotationDialog::layOut()
{
    m_error->setObjectName("error");

    QHBoxLayout* steps = hbox({m_step, m_lastStep, Stretch()}, {}, 6);
    if (isRange())
        steps->insertWidget(1, plainLabel(tr("to"), "dim"));

    auto* buttons = dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (m_annotation.id != 0) {
        connect(buttons->addButton(tr("&Delete"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this, [this] {
            emit deleteRequested();
            reject();
        });
    }

    auto* form = new QFormLayout(this);
    form->addRow(m_text);
    form->addRow(isRange() ? tr("Steps") : tr("Step"), steps);
    form->addRow(tr("&Run"), m_run);
    form->addRow(tr("&Pane"), m_pane);
    form->addRow(m_error);
    form->addRow(buttons);
    m_error->hide();
    m_lastStep->setVisible(isRange());
    setMinimumWidth(fontMetrics().averageCharWidth() * 52);
}

void AnnotationDialog::accept()
{
    Annotation annotation = m_annotation;
    annotation.text = m_text->toPlainText().trimmed().toStdString();
    const auto step = typedNumber(m_step->text());
    const auto lastStep = typedNumber(m_lastStep->text());
    if (!step || !lastStep) {
        refuse(step ? m_lastStep : m_step, tr("A step is a number, such as 1200."));
        return;
    }
    if (annotation.kind == Annotation::Kind::Note && annotation.text.empty()) {
        refuse(m_text, tr("A note needs some text."));
        return;
    }
    annotation.step = isRange() ? std::min(*step, *lastStep) : *step;
    annotation.lastStep = isRange() ? std::max(*step, *lastStep) : *lastStep;
    annotation.run = m_run->currentIndex() > 0 ? std::optional(RunId{m_run->currentData().toUInt()}) : std::nullopt;
    annotation.pane = m_pane->currentIndex() == 1 ? Annotation::Pane::Delta : Annotation::Pane::Values;
    emit written(annotation);
    QDialog::accept();
}

void AnnotationDialog::refuse(QWidget* field, const QString& reason)
{
    m_error->setText(reason);
    m_error->show();
    field->setFocus();
}

bool AnnotationDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_text && event->type() == QEvent::KeyPress) {
        const auto* press = static_cast<QKeyEvent*>(event);
        const bool isEnter = press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter;
        if (isEnter && !press->modifiers().testFlag(Qt::ShiftModifier)) {
            accept();
            return true;
        }
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace lockstep
