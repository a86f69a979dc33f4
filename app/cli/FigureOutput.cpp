#include "app/cli/FigureOutput.h"

#include "app/cli/CiOutput.h"
#include "app/cli/Exports.h"
#include "app/cli/Terminal.h"
#include "app/language/LanguageScope.h"
#include "models/document/Contents.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"
#include "widgets/report/Export.h"
#include "widgets/report/Figures.h"
#include "widgets/report/OutputsFigure.h"
#include "widgets/report/PairFigures.h"
#include "widgets/report/Report.h"
#include "widgets/report/TimeFigure.h"

#include <QApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <array>

namespace lockstep {
namespace {

QSize sizeOf(const std::string& text)
{
    const auto match = QRegularExpression("^(\\d{3,4})[x×](\\d{3,4})$").match(QString::fromStdString(text));
    if (!match.hasMatch())
        throw Refusal{Tr::tr("--size takes a width and a height from 100 to 9999, such as 1200x600, not \"%1\".")
                          .arg(printable(text))};
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

/// On a server, Qt warns of the desktop session that it doesn't find, and a figure needs none.
void printUnlessWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text)
{
    if (type != QtWarningMsg)
        printError(text);
}

bool isPattern(const QString& path)
{
    return QFileInfo(path).fileName().contains("{}");
}

void drawOffscreen(const std::function<void()>& draw)
{
    // Offscreen even where there is a display, so that a figure is the same everywhere.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    int argumentCount = 1;
    std::string name = "lockstep";
    std::array<char*, 2> arguments{name.data(), nullptr};
    const LanguageScope noOtherApplication(Language::English);
    const QtMessageHandler usual = qInstallMessageHandler(printUnlessWarning);
    const QApplication application(argumentCount, arguments.data());
    qInstallMessageHandler(usual);
    const LanguageScope language(preferredLanguage());
    draw();
}

std::optional<SpeedChart> chartOf(const std::string& name)
{
    const QStringList names = speedFigureKinds();
    if (name.empty() || name == "combined" || name == "metrics" || name == "time")
        return {};
    const qsizetype index = names.indexOf(QString::fromStdString(name));
    if (index < 0)
        throw Refusal{Tr::tr("--chart takes metrics, combined, %1, not \"%2\".")
                          .arg(names.join(", ") + ", time", printable(name))};
    return static_cast<SpeedChart>(index);
}

/// Of the first candidate that has a metric that parts, or else of the first.
Figure firstMetricsFigure(const Evaluation& evaluation, const FigureOptions& options)
{
    std::vector<const EvaluatedRun*> candidates = shownCandidates(evaluation);
    std::erase_if(candidates,
                  [](auto* run) { return !run->comparison->ranking || run->comparison->ranking->metrics.empty(); });
    if (candidates.empty())
        throw Refusal{Tr::tr("No candidate shares a metric with its baseline.")};
    const EvaluatedRun& run =
        *std::ranges::min(candidates, {}, [](auto* each) { return each->comparison->partedMetrics.empty(); });
    return metricsFigure(figureSubject(evaluation, run), run.id, {}, options);
}

/// Of the first shown candidate that has one.
Waterfall firstWaterfall(const Evaluation& evaluation)
{
    for (const EvaluatedRun* run : evaluation.withRole(Role::Candidate)) {
        if (run->shown && run->comparison && run->comparison->time && !run->comparison->time->breakdowns.empty())
            return waterfallOf(timeSubjectOf(evaluation, *run), 0);
    }
    throw Refusal{Tr::tr("No candidate shares timers or profiles with its baseline.")};
}

ViewOptions viewOf(const Arguments& arguments)
{
    ViewOptions view{.logScale = arguments.logScale,
                     .layout = arguments.stacked ? PaneLayout::Stacked : PaneLayout::SideBySide,
                     .extraMetrics = arguments.under};
    if (arguments.smoothing)
        view.smoothing = numberOption("--smooth", *arguments.smoothing, 0);
    if (view.smoothing > 1)
        throw Refusal{Tr::tr("--smooth takes a number from 0 to 1.")};
    if (!arguments.delta.empty())
        view.deltaUnit = arguments.delta == "abs" ? DeltaUnit::Absolute : DeltaUnit::Percent;
    if (!arguments.trend.empty())
        view.trend = arguments.trend == "smooth" ? Trend::Smoothed : Trend::BlockMeans;
    return view;
}

} // namespace

FigureOutput::FigureOutput(const Arguments& arguments)
    : m_dpi(arguments.dpi.value_or(DefaultDpi))
    , m_options{.size = arguments.size ? sizeOf(*arguments.size) : QSize(),
                .title = printable(arguments.title),
                .withStepTime = arguments.chart == "combined"}
    , m_view(viewOf(arguments))
    , m_chart(chartOf(arguments.chart))
    , m_isOfMetrics(arguments.chart == "metrics")
    , m_drawsTime(arguments.chart == "time")
{
    for (const std::string& path : arguments.reports) {
        if (figureFormatOf(QString::fromStdString(path)) == FigureFormat::Pdf)
            m_reportPaths << QString::fromStdString(path);
        else if (!isMarkdownName(path))
            throw Refusal{Tr::tr("%1: A report's name must end in .pdf or .md.").arg(printable(path))};
    }
    for (const std::string& path : arguments.figures) {
        m_paths << QString::fromStdString(path);
        if (!figureFormatOf(m_paths.back()))
            throw Refusal{Tr::tr("%1: A figure's name must end in .png, .pdf or .svg.").arg(printable(path))};
    }
}

void FigureOutput::write(const EvaluationPtr& evaluation, const std::string& savedReview) const
{
    if (m_paths.isEmpty() && m_reportPaths.isEmpty())
        return;
    std::vector<PairFigure> figures;
    for (const QString& path : m_paths) {
        for (const PairFigure& figure :
             isPattern(path) ? pairFigures(*evaluation, path) : std::vector<PairFigure>{{path, evaluation}}) {
            requireReplaceable(figure.path.toStdString());
            figures.push_back(figure);
        }
    }
    std::string kind = m_options.withStepTime ? "combined" : ComparisonFigureKind;
    if (m_isOfMetrics)
        kind = "metrics";
    else if (m_drawsTime)
        kind = "time";
    else if (m_chart)
        kind = speedFigureKinds().at(static_cast<int>(*m_chart)).toStdString();
    drawOffscreen([&] {
        writeReport(evaluation, savedReview);
        for (const auto& [path, shown] : figures) {
            const auto maker = [this, &subject = shown](const FigureOptions& options) {
                if (m_isOfMetrics)
                    return firstMetricsFigure(*subject, options);
                if (m_drawsTime)
                    return timeFigure(firstWaterfall(*subject), options);
                return m_chart ? speedFigure(buildSpeedScene(subject), *m_chart, options)
                               : comparisonFigure(subject, m_view, options);
            };
            save(withWords(maker, figureWords(evaluation->notes, kind))(m_options), path);
        }
    });
}

void FigureOutput::writeOutputs(const EvaluationPtr& evaluation, const std::string& savedReview) const
{
    if (m_paths.isEmpty() && m_reportPaths.isEmpty())
        return;
    const OutputComparison& outputs = *evaluation->outputs;
    if (!m_paths.isEmpty() && outputs.prompts.empty())
        throw Refusal{Tr::tr("There is no answer to draw.")};
    drawOffscreen([&] {
        writeReport(evaluation, savedReview);
        const auto maker = [&](const FigureOptions& options) {
            return outputsFigure(*evaluation, outputs.prompts.front(), options);
        };
        for (const QString& path : m_paths)
            save(withWords(maker, figureWords(evaluation->notes, "outputs"))(m_options), path);
    });
}

void FigureOutput::writeReport(const EvaluationPtr& evaluation, const std::string& savedReview) const
{
    for (const QString& path : m_reportPaths)
        announceExport(saveReport(evaluation, path, {m_view, QString::fromStdString(savedReview)}), path);
}

void FigureOutput::write(const Matrix& matrix, const CompareOptions& compared) const
{
    if (m_paths.isEmpty())
        return;
    drawOffscreen([&] {
        const Figure figure = matrixFigure(matrix, compared, m_options);
        for (const QString& path : m_paths)
            save(figure, path);
    });
}

void FigureOutput::save(const Figure& figure, const QString& path) const
{
    announceExport(saveFigure(figure, path, m_dpi), path);
}

} // namespace lockstep
