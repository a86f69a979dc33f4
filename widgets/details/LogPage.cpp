#include "widgets/details/LogPage.h"

#include "models/review/Worker.h"
#include "models/sources/RawLines.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "widgets/common/Controls.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace lockstep {

/// One run's lines under a caption that says where they are from.
class LogPage::Excerpt : public QWidget {
public:
    explicit Excerpt(const QString& name)
        : m_caption(new ElidedLabel("dim"))
        , m_text(new QPlainTextEdit)
    {
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPointSizeF(QFontInfo(m_text->font()).pointSizeF() * 0.85);
        m_text->setFont(font);
        m_text->setAccessibleName(name);
        m_text->setReadOnly(true);
        m_text->setTabChangesFocus(true);
        m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        m_text->setAcceptDrops(false);
        m_text->setMinimumHeight(1);
        m_text->document()->setDocumentMargin(1);
        setFontScale(m_caption, 0.88, QFont::DemiBold);
        QVBoxLayout* layout = columnLayout(this, {14, 8, 2, 2}, 3);
        layout->addWidget(m_caption);
        layout->addWidget(m_text, 1);
    }

    void present(const EvaluatedRun& run, const std::string& metric, const Place& place, int context)
    {
        const std::optional<Position> position = positionOf(run, metric, place);
        const QString name = printable(run.run->name);
        m_worker.cancel();
        m_text->clear();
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
                       [this](const RawLines& lines) { showLines(lines); });
    }

private:
    static std::optional<Position> positionOf(const EvaluatedRun& run, const std::string& metric, const Place& place)
    {
        if (place.position && place.run == run.id)
            return place.position;
        const Series* series = run.run->series(metric);
        const auto index = series && place.step ? series->indexOf(*place.step) : std::nullopt;
        return index ? std::optional(series->positions[*index]) : std::nullopt;
    }

    void showLines(const RawLines& raw)
    {
        constexpr int LongestShown = 4000;
        if (raw.problem || raw.lines.empty()) {
            m_text->setPlainText(raw.problem ? sentence(*raw.problem) : QString());
            return;
        }
        QStringList lines;
        for (const RawLine& line : raw.lines) {
            const QString text = printable(line.text);
            lines << (text.size() > LongestShown ? text.left(LongestShown) + u'…' : text);
        }
        m_text->setPlainText(lines.join('\n'));
        if (lines.size() == 1)
            return;
        QTextEdit::ExtraSelection mark{QTextCursor(m_text->document()->findBlockByNumber(static_cast<int>(raw.target))),
                                       {}};
        m_text->setTextCursor(mark.cursor);
        m_text->centerCursor();
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        // Translucent, so that it suits either theme.
        mark.format.setBackground(QColor(240, 177, 50, 70));
        m_text->setExtraSelections({mark});
    }

    QLabel* m_caption;
    QPlainTextEdit* m_text;
    Worker m_worker;
};

LogPage::LogPage(Focus& focus, int context)
    : Page(focus)
    , m_context(context)
    , m_hint(
          hintLabel(tr("Choose an outlier, a finding or a point of the plot to see the lines that it was read from.")))
    , m_excerpts{new Excerpt(tr("Baseline's log")), new Excerpt(tr("Run's log"))}
{
    QVBoxLayout* layout = columnLayout(this);
    layout->addWidget(m_hint);
    for (Excerpt* excerpt : m_excerpts)
        layout->addWidget(excerpt, 1);
    connect(&focus, &Focus::placeChanged, this, &LogPage::invalidate);
}

void LogPage::refresh()
{
    const Place& place = focus().place();
    const std::array runs{focus().baseline(), focus().run()};
    m_hint->setVisible(place.isEmpty());
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (runs[i] && !place.isEmpty())
            m_excerpts[i]->present(*runs[i], focus().evaluation()->options.metric, place, m_context);
        else
            m_excerpts[i]->hide();
    }
}

} // namespace lockstep
