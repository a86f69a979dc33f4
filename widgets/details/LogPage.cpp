#include "widgets/details/LogPage.h"

#include "models/review/Worker.h"
#include "models/sources/RawLines.h"
#include "models/tables/ValueInLine.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>

namespace lockstep {

/// One run's lines under a caption that says where they are from.
class LogPage::Excerpt : public QWidget {
public:
    explicit Excerpt(const QString& name)
    {
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPointSizeF(QFontInfo(m_text->font()).pointSizeF() * 0.85);
        m_text->setFont(font);
        m_text->setAccessibleName(name);
        m_text->setReadOnly(true);
        m_text->setUndoRedoEnabled(false);
        m_text->setTabChangesFocus(true);
        m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        m_text->setAcceptDrops(false);
        m_text->setMinimumHeight(QFontMetrics(font).height() + 2);
        m_text->document()->setDocumentMargin(1);
        setLayout(vbox({m_caption, {m_text, 1}}, {14, 5, 2, 2}, 2));
    }

    void present(const EvaluatedRun& run, const std::string& metric, const Place& place, int context)
    {
        const Series* series = run.run->series(metric);
        const auto index = series && place.step ? series->indexOf(*place.step) : std::nullopt;
        const auto value = index ? std::optional(series->values[*index]) : std::nullopt;
        std::optional<Position> position = place.run == run.id ? place.position : std::nullopt;
        if (!position && index)
            position = series->positions[*index];
        const QString name = printable(run.shownName());
        m_worker.cancel();
        m_text->clear();
        m_text->setExtraSelections({});
        setVisible(position || place.step);
        if (!position || position->source >= run.run->sources.size()) {
            m_caption->setText(name);
            m_text->setPlainText(LogPage::tr("This run logged no %1 at step %2.")
                                     .arg(printable(metric), stepText(place.step.value_or(0))));
            return;
        }
        const Source& source = run.run->sources[position->source];
        const QString line = position->line > 0 ? ':' + QString::number(position->line) : QString();
        m_caption->setText(QString("%1  ·  %2%3").arg(name, printable(source.fileName()), line));
        m_worker.start([=](std::stop_token stop) { return readRawLines(source, *position, context, std::move(stop)); },
                       [this, metric, value](const RawLines& lines) {
                           showLines(lines);
                           if (value && !lines.problem)
                               markValue(metric, *value);
                       });
    }

private:
    /// In the line that has the cursor.
    void markValue(const std::string& metric, double value)
    {
        QTextCursor cursor = m_text->textCursor();
        const auto span = findValue(cursor.block().text(), metric, value);
        if (!span)
            return;
        cursor.setPosition(cursor.block().position() + static_cast<int>(span->start));
        cursor.setPosition(cursor.position() + static_cast<int>(span->length), QTextCursor::KeepAnchor);
        QTextCharFormat format;
        format.setBackground(QColor(255, 205, 70));
        format.setForeground(Qt::black);
        m_text->setExtraSelections({{cursor, format}});
        // A long line may be taller than the view.
        const int below = m_text->cursorRect(cursor).bottom() + 2 - m_text->viewport()->height();
        m_text->verticalScrollBar()->setValue(m_text->verticalScrollBar()->value() + std::max(0, below));
    }

    void showLines(const RawLines& raw)
    {
        constexpr int LongestShown = 4000;
        if (raw.problem || raw.lines.empty()) {
            m_text->setPlainText(raw.problem ? sentence(*raw.problem) : QString());
            return;
        }
        QTextCursor cursor(m_text->document());
        cursor.beginEditBlock();
        for (std::size_t i = 0; i < raw.lines.size(); ++i) {
            QTextBlockFormat format;
            format.setBottomMargin(5);
            // Translucent, so that it suits either theme.
            if (i == raw.target && raw.lines.size() > 1)
                format.setBackground(QColor(240, 177, 50, 45));
            if (i > 0)
                cursor.insertBlock();
            cursor.setBlockFormat(format);
            const QString text = printable(raw.lines[i].text);
            cursor.insertText(text.size() > LongestShown ? text.left(LongestShown) + u'…' : text);
        }
        cursor.endEditBlock();

        const QTextBlock target = m_text->document()->findBlockByNumber(static_cast<int>(raw.target));
        m_text->setTextCursor(QTextCursor(target));
        // Asking for the size finishes the layout, without which the scroll bar is still short.
        const qreal end = m_text->document()->size().height();
        const QRectF place = m_text->document()->documentLayout()->blockBoundingRect(target);
        const qreal margin = std::max(0.0, (m_text->viewport()->height() - place.height()) / 2);
        m_text->verticalScrollBar()->setValue(qRound(std::min(end, place.top() - margin)));
    }

    QLabel* m_caption = captionLabel();
    QTextEdit* m_text = new QTextEdit;
    Worker m_worker;
};

LogPage::LogPage(Focus& focus, int context)
    : Page(focus)
    , m_context(context)
    , m_excerpts{new Excerpt(tr("Baseline's log")), new Excerpt(tr("Run's log"))}
{
    setLayout(vbox({m_hint, {m_excerpts[0], 1}, {m_excerpts[1], 1}}));
    connect(&focus, &Focus::placeChanged, this, &LogPage::invalidate);
}

void LogPage::refresh()
{
    const Place& place = focus().place();
    const std::array runs{focus().baseline(), focus().run()};
    const std::string& metric = place.metric.empty() ? focus().evaluation()->options.metric : place.metric;
    m_hint->setVisible(place.isEmpty());
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (runs[i] && !place.isEmpty())
            m_excerpts[i]->present(*runs[i], metric, place, m_context);
        else
            m_excerpts[i]->hide();
    }
}

} // namespace lockstep
