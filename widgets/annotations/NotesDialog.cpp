#include "widgets/annotations/NotesDialog.h"

#include "models/review/FigureWords.h"
#include "models/scene/Annotating.h"
#include "models/scene/FigureText.h"
#include "models/text/MessageText.h"

#include <QEvent>
#include <QFormLayout>

namespace lockstep {
namespace {

QString lineFor(const Annotation& annotation, const Evaluation& evaluation)
{
    const EvaluatedRun* run = annotation.run ? evaluation.find(*annotation.run) : nullptr;
    return dotted({stepsLine(stepsOf(annotation)), run ? printable(run->shownName()) : QString(),
                   annotation.metric == evaluation.options.metric ? QString() : printable(annotation.metric),
                   typedLines(annotation.text).join(u' ')});
}

} // namespace

NotesDialog::NotesDialog(Review& review, const QList<QAction*>& adders, QWidget* parent)
    : QDialog(parent)
    , m_review(review)
    , m_edit(makeAction(this, tr("Edit…"), {}, {}, [this] { emit annotationOpened(currentAnnotation()); }))
    , m_delete(makeAction(this, tr("Delete"), QKeySequence::Delete, {},
                          [this] { emit annotationDeleted(currentAnnotation()); }))
{
    setWindowTitle(tr("Notes"));
    m_title->setPlaceholderText(tr("Made from the runs' names"));
    m_caption->setPlaceholderText(tr("Stands under the figure"));
    m_caption->installEventFilter(this);
    m_list->setAccessibleName(tr("Annotations"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_edit->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    addLocalAction(m_list, m_edit);
    addLocalAction(m_list, m_delete);
    layOut(adders);

    connect(m_title, &QLineEdit::editingFinished, this, &NotesDialog::takeWords);
    connect(m_list, &QListWidget::itemDoubleClicked, m_edit, &QAction::trigger);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        enableActions();
        emit annotationChosen(currentAnnotation());
    });
    connect(&review, &Review::evaluated, this, &NotesDialog::showNotes);
    showNotes();
}

void NotesDialog::layOut(const QList<QAction*>& adders)
{
    QHBoxLayout* tools = hbox({Stretch(), textButton(m_edit), textButton(m_delete)}, {}, 2);
    for (int index = 0; QAction * action : adders)
        tools->insertWidget(index++, textButton(action));

    auto* buttons = dialogButtons(this, QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("C&aption"), m_caption);
    form->addRow(tools);
    form->addRow(m_list);
    form->addRow(buttons);
    resize(fontMetrics().averageCharWidth() * 68, fontMetrics().lineSpacing() * 22);
}

void NotesDialog::showNotes()
{
    const Notes& notes = m_review.state().notes;
    const FigureWords words = figureWords(notes, ComparisonFigureKind);
    // What is being typed is not thrown away when something else changes.
    if (const QString title = QString::fromStdString(words.title); !m_title->isModified() && title != m_title->text())
        m_title->setText(title);
    if (const QString caption = QString::fromStdString(words.caption);
        !m_caption->document()->isModified() && caption != m_caption->toPlainText()) {
        m_caption->setPlainText(caption);
        m_caption->document()->setModified(false);
    }

    std::vector<Annotation> annotations = notes.annotations;
    std::ranges::stable_sort(annotations, {}, &Annotation::step);
    const std::uint32_t current = currentAnnotation();
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const Annotation& annotation : annotations) {
        m_list->addItem(lineFor(annotation, *m_review.evaluation()));
        m_list->item(m_list->count() - 1)->setData(Qt::UserRole, annotation.id);
        if (annotation.id == current)
            m_list->setCurrentRow(m_list->count() - 1);
    }
    enableActions();
}

void NotesDialog::takeWords()
{
    const auto take = [this](const QString& label, std::string FigureWords::* field, const QString& text) {
        m_review.edit(label, [&](ReviewState& state) {
            FigureWords words = figureWords(state.notes, ComparisonFigureKind);
            words.*field = text.trimmed().toStdString();
            setFigureWords(state.notes, ComparisonFigureKind, words);
        });
    };
    if (m_title->isModified()) {
        m_title->setModified(false);
        take(tr("Change Title"), &FigureWords::title, m_title->text());
    }
    if (m_caption->document()->isModified()) {
        m_caption->document()->setModified(false);
        take(tr("Change Caption"), &FigureWords::caption, m_caption->toPlainText());
    }
}

std::uint32_t NotesDialog::currentAnnotation() const
{
    return m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole).toUInt() : 0;
}

void NotesDialog::enableActions()
{
    for (QAction* action : {m_edit, m_delete})
        action->setEnabled(currentAnnotation() != 0);
}

bool NotesDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_caption && event->type() == QEvent::FocusOut)
        takeWords();
    return QDialog::eventFilter(watched, event);
}

void NotesDialog::hideEvent(QHideEvent* event)
{
    takeWords();
    QDialog::hideEvent(event);
}

} // namespace lockstep
