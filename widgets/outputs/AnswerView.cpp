#include "widgets/outputs/AnswerView.h"

#include "widgets/common/Icons.h"

#include <QEvent>

namespace lockstep {

AnswerView::AnswerView(const QString& name)
    : m_choice(comboBox(tr("Choice of %1").arg(name)))
    , m_text(textArea(name))
{
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(8);
    m_text->setReadOnly(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_text->document()->setDocumentMargin(6);
    setFontScale(m_text, 1.05);
    setLayout(vbox({m_choice, {m_text, 1}}, {}, 3));
    connect(m_choice, &QComboBox::activated, this, &AnswerView::chosen);
}

void AnswerView::setChoices(const std::vector<AnswerChoice>& choices, ResponseRef current)
{
    m_choices = choices;
    m_choice->clear();
    for (const AnswerChoice& choice : choices)
        m_choice->addItem(choice.label);
    m_choice->setCurrentIndex(
        static_cast<int>(std::ranges::find(choices, current, &AnswerChoice::response) - choices.begin()));
}

ResponseRef AnswerView::current() const
{
    return m_choices[std::max(m_choice->currentIndex(), 0)].response;
}

void AnswerView::present(const AnswerSide& side, qsizetype evidenceLines)
{
    m_side = side;
    while (std::ssize(m_evidence) < evidenceLines)
        layout()->addWidget(m_evidence.emplace_back(withFont(new ElidedLabel({}, "dim"), 0.92)));
    for (qsizetype line = 0; line < std::ssize(m_evidence); ++line) {
        m_evidence[line]->setText(side.evidence.value(line));
        m_evidence[line]->setVisible(line < evidenceLines);
    }
    layout()->activate();
    write();
}

void AnswerView::write()
{
    QTextCharFormat dimmed;
    dimmed.setForeground(colourOf(Tone::Dim));
    QColor tint = colourOf(Tone::Bad);
    tint.setAlphaF(0.25F);
    QTextCharFormat marked;
    marked.setBackground(tint);
    marked.setFontWeight(QFont::Bold);
    marked.setFontUnderline(true);
    marked.setUnderlineColor(colourOf(Tone::Bad));
    QTextCharFormat ending;
    ending.setBackground(tint);
    ending.setFontItalic(true);

    m_text->clear();
    QTextCursor cursor(m_text->document());
    cursor.insertText(m_side.shared, dimmed);
    const int markStart = cursor.position();
    cursor.insertText(m_side.marked, marked);
    if (!m_side.ending.isEmpty())
        cursor.insertText(u'[' + m_side.ending + u']', ending);
    cursor.insertText(m_side.rest, {});
    cursor.setPosition(markStart);
    m_text->setTextCursor(cursor);
    m_text->centerCursor();
}

void AnswerView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        write();
    QWidget::changeEvent(event);
}

void AnswerView::resizeEvent(QResizeEvent* /*event*/)
{
    QMetaObject::invokeMethod(m_text, &QPlainTextEdit::centerCursor, Qt::QueuedConnection);
}

} // namespace lockstep
