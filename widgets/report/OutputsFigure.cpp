#include "widgets/report/OutputsFigure.h"

#include "models/review/LogFolders.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/OutputText.h"
#include "models/text/Tr.h"
#include "widgets/plot/Charts.h"
#include "widgets/report/Captions.h"

namespace lockstep {
namespace {

/// The characters of an answer that are shown about the divergence.
constexpr qsizetype Context = 150;

Drawing answersDrawing(const PromptResult& prompt, const AnswerPair& pair, int width)
{
    const QString title = Tr::tr("Prompt: %1").arg(withoutUsers(promptTitle(prompt, 300)));
    return stacked({paragraphsDrawing({title}, {13, Colours::light().text, QFont::DemiBold}, width, 2),
                    notesDrawing({{.text = pair.conclusion, .tone = pair.tone}}, {}, width), sidesDrawing(pair, width)},
                   5);
}

Drawing logprobsDrawing(const AnswerPair& pair, QSize size, int leastHeight, const std::stop_token& stop)
{
    const ScenePtr scene = pair.logprobs ? buildScene(pair.logprobs, {}, nullptr, stop) : nullptr;
    const auto build = [scene](Chart& chart) {
        addPanes(chart, scene, {});
        addLegend(chart, scene->legend, 1);
    };
    return scene ? chartDrawing(build, size, leastHeight, stop) : Drawing();
}

Drawing histogramDrawing(const DivergenceHistogram& histogram, int width, const std::stop_token& stop)
{
    const auto build = [histogram](Chart& chart) { addHistogram(chart, histogram); };
    return histogram.counts.empty() ? Drawing() : chartDrawing(build, {width, 0}, 120, stop);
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
             toneOf(totals.verdict)});
    }
    const auto& findings = outputs.totals.findings;
    for (const Finding& finding : std::span(findings).first(std::min(findings.size(), MostFindings))) {
        if (finding.code() != "texts-differ")
            notes.push_back({.text = withoutUsers(sentence(finding.message))});
    }
    return notes;
}

} // namespace

Figure outputsFigure(const Evaluation& evaluation, const PromptResult& prompt, const FigureOptions& options,
                     std::optional<ResponsePair> responses)
{
    const OutputComparison& outputs = *evaluation.outputs;
    std::vector<FigureNote> notes = overallNotes(Reason::Scope::Answers, evaluation);
    std::ranges::move(setNotes(outputs), std::back_inserter(notes));
    const AnswerPair pair = pairAnswers(outputs, prompt, responses.value_or(tellingPair(prompt)), Context);
    const QString title = options.titleOr(outputsTitle(outputs));
    const QSize size = options.sizeOr(1120, 640);
    const int width = Figure::widthIn(size);
    const FigureHeading heading{.title = title,
                                .verdict = evaluation.verdict,
                                .terms = dotted({outputsRule(outputs.options), Tr::tr("positions count from 0")}),
                                .outcome = options.title.isEmpty() ? QString() : outputsTitle(outputs)};
    std::vector<Drawing> parts{headingDrawing(heading, width), notesDrawing(notes, {}, width),
                               answersDrawing(prompt, pair, width),
                               histogramDrawing(outputs.divergences, width, options.stop)};
    parts.insert(parts.end() - 1,
                 logprobsDrawing(pair, Figure::roomIn(size, parts), options.size.isEmpty() ? 250 : 170, options.stop));
    return {title, size, std::move(parts)};
}

Figure answersFigure(const OutputComparison& outputs, const PromptResult& prompt, int width,
                     const std::stop_token& stop)
{
    const AnswerPair pair = pairAnswers(outputs, prompt, tellingPair(prompt), Context);
    const int inner = Figure::widthIn({width, 0});
    return {{}, {width, 0}, {answersDrawing(prompt, pair, inner), logprobsDrawing(pair, {inner, 0}, 210, stop)}};
}

Figure divergencesFigure(const OutputComparison& outputs, int width, const std::stop_token& stop)
{
    return {{}, {width, 0}, {histogramDrawing(outputs.divergences, Figure::widthIn({width, 0}), stop)}};
}

} // namespace lockstep
