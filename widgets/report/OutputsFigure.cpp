#include "widgets/report/OutputsFigure.h"

#include "models/review/LogFolders.h"
#include "models/text/AnswerText.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Tr.h"
#include "widgets/plot/Legend.h"
#include "widgets/plot/PaneDrawing.h"
#include "widgets/plot/PartingDrawing.h"
#include "widgets/report/AnswerDrawing.h"
#include "widgets/report/Captions.h"

#include <QtMath>

namespace lockstep {
namespace {

constexpr double OutputsGap = 10;
constexpr int NaturalPaneHeight = 250;

/// Drawings, one under another.
class Stack {
public:
    explicit Stack(int width)
        : m_whole(width)
    {
    }

    double width() const { return m_whole - FigureMargins.left() - FigureMargins.right(); }
    QPointF next() const { return QPointF(FigureMargins.left(), m_top); }
    int height() const { return qCeil(m_top - OutputsGap) + FigureMargins.bottom(); }

    void add(double height, Figure::Painting painting)
    {
        m_paintings.push_back(std::move(painting));
        m_top = qCeil(m_top + height + OutputsGap);
    }

    template <typename Drawing>
    void add(const Drawing& drawing)
    {
        add(drawing.height(), [drawing, at = next()](QPainter& painter) { drawing.paint(painter, at); });
    }

    Figure figure(const QString& title, int leastHeight = 0) const
    {
        const auto paint = [paintings = m_paintings](QPainter& painter) {
            for (const Figure::Painting& painting : paintings)
                painting(painter);
        };
        return {paint, QSize(m_whole, std::max(height(), leastHeight)), title};
    }

private:
    int m_whole;
    double m_top = FigureMargins.top();
    std::vector<Figure::Painting> m_paintings;
};

void addAnswers(Stack& stack, const PromptResult& prompt, const AnswerPair& pair)
{
    constexpr double Between = 24;
    const TextStyle textStyle(13, Colours::light().text, QFont::DemiBold);
    for (const QString& line :
         textStyle.wrapped(Tr::tr("Prompt: %1").arg(withoutUsers(promptTitle(prompt, 300))), stack.width(), 2)) {
        const QRectF rect(stack.next(), QSizeF(stack.width(), textStyle.lineHeight()));
        stack.add(rect.height() - OutputsGap, [=](QPainter& painter) { textStyle.draw(painter, rect, line); });
    }
    stack.add(NotesDrawing({{.text = pair.conclusion, .tone = pair.tone}}, {}, stack.width()));

    const double pitch = (stack.width() + Between) / static_cast<double>(pair.sides.size());
    std::vector<AnswerDrawing> sides;
    double textHeight = 0;
    for (const AnswerSide& side : pair.sides)
        textHeight = std::max(textHeight, sides.emplace_back(anonymous(side), pitch - Between).textHeight());
    stack.add(std::max(sides.front().height(textHeight), sides.back().height(textHeight)),
              [=, at = stack.next()](QPainter& painter) {
                  for (std::size_t index = 0; index < sides.size(); ++index)
                      sides[index].paint(painter, at + QPointF(pitch * static_cast<double>(index), 0), textHeight);
              });
}

void addLogprobs(Stack& stack, const AnswerPair& pair, int height)
{
    if (!pair.logprobs)
        return;
    const ScenePtr scene = buildScene(pair.logprobs, {});
    const Legend legend(scene->legend, Colours::light(), stack.width(), 1);
    stack.add(legend.height() - OutputsGap,
              [legend, at = stack.next()](QPainter& painter) { legend.paint(painter, at); });
    const PaneDrawing panes(scene, {}, Colours::light(),
                            QRect(stack.next().toPoint() - QPoint(4, 0), QSize(qRound(stack.width()) + 18, height)));
    stack.add(height, [panes](QPainter& painter) { panes.paint(painter); });
}

void addPartings(Stack& stack, const PartingHistogram& histogram)
{
    const QRectF area(stack.next(), QSizeF(stack.width(), 120));
    if (!histogram.counts.empty())
        stack.add(area.height(), [=](QPainter& painter) { drawPartings(painter, histogram, Colours::light(), area); });
}

std::vector<FigureNote> setNotes(const OutputComparison& outputs)
{
    constexpr std::size_t MostFindings = 4;
    std::vector<FigureNote> notes;
    for (const auto& [run, totals] : outputs.sets) {
        const auto count = [](const QString& label, std::size_t number) {
            return number > 0 ? label.arg(countText(static_cast<double>(number))) : QString();
        };
        notes.push_back(
            {printable(run->name),
             dotted({Tr::tr("%1 on its own").arg(verdictText(totals.verdict)),
                     count(Tr::tr("responses %1"), totals.responses), count(Tr::tr("failed %1"), totals.failed),
                     count(Tr::tr("bad lines %1"), run->outputs->unreadable),
                     count(Tr::tr("prompts %1"), totals.prompts), count(Tr::tr("texts %1"), totals.distinct)}),
             totals.verdict});
    }
    const auto& findings = outputs.totals.findings;
    for (const Finding& finding : std::span(findings).first(std::min(findings.size(), MostFindings))) {
        if (finding.code() != "texts-differ")
            notes.push_back({.text = withoutUsers(sentence(finding.message))});
    }
    return notes;
}

constexpr qsizetype Context = 150;

} // namespace

Figure outputsFigure(const Evaluation& evaluation, const PromptResult& prompt, const FigureOptions& options,
                     std::optional<ResponsePair> responses)
{
    const OutputComparison& outputs = *evaluation.outputs;
    std::vector<FigureNote> notes = overallNotes(Reason::Scope::Answers, evaluation);
    std::ranges::move(setNotes(outputs), std::back_inserter(notes));
    const AnswerPair pair = pairAnswers(outputs, prompt, responses.value_or(tellingPair(prompt)), Context);
    const QString title = options.title.isEmpty() ? outputsTitle(outputs) : options.title;
    const auto layOut = [&](int paneHeight) {
        Stack stack(options.size.isEmpty() ? 1120 : std::max(options.size.width(), 640));
        stack.add(HeadingDrawing({.title = title,
                                  .verdict = evaluation.verdict,
                                  .terms = dotted({outputsRule(outputs.options), Tr::tr("positions count from 0")}),
                                  .outcome = options.title.isEmpty() ? QString() : outputsTitle(outputs)},
                                 stack.width()));
        stack.add(NotesDrawing(notes, {}, stack.width()));
        addAnswers(stack, prompt, pair);
        addLogprobs(stack, pair, paneHeight);
        addPartings(stack, outputs.partings);
        return stack;
    };
    const Stack natural = layOut(NaturalPaneHeight);
    if (options.size.isEmpty())
        return natural.figure(title);
    return layOut(std::max(170, NaturalPaneHeight + options.size.height() - natural.height()))
        .figure(title, options.size.height());
}

Figure answersFigure(const OutputComparison& outputs, const PromptResult& prompt, int width)
{
    const AnswerPair pair = pairAnswers(outputs, prompt, tellingPair(prompt), Context);
    Stack stack(width);
    addAnswers(stack, prompt, pair);
    addLogprobs(stack, pair, 210);
    return stack.figure({});
}

Figure partingsFigure(const OutputComparison& outputs, int width)
{
    Stack stack(width);
    addPartings(stack, outputs.partings);
    return stack.figure({});
}

} // namespace lockstep
