#include "app/window/PerformancePage.h"

#include "models/scene/SpeedText.h"
#include "models/text/MessageText.h"
#include "widgets/report/Figures.h"

namespace lockstep {

PerformancePage::PerformancePage(Focus& focus)
    : Page(focus)
{
    m_charts->addItem(tr("All charts"), static_cast<int>(SpeedChart::All));
    using enum SpeedChart;
    for (const SpeedChart each : {StepTime, Distribution, MemoryOverSteps, Throughput, PeakMemory, Speedup})
        m_charts->addItem(chartTitle(each), static_cast<int>(each));
    m_charts->addItem(tr("Loss, delta and step time"));
    setTools(hbox({m_pairOnly, m_charts}, {}, 14));
    m_remarks->setContentsMargins(14, 2, 14, 6);
    setLayout(vbox({{m_area, 1}, {m_combined, 1}, {m_hint, 1}, m_remarks}));
    present();

    connect(m_charts, &QComboBox::currentIndexChanged, this, &PerformancePage::present);
    connect(m_pairOnly, &QCheckBox::clicked, this, [this](bool pairOnly) {
        m_chosenPairOnly = pairOnly;
        invalidate();
    });
    connect(m_plot, &SpeedPlot::pointClicked, this, &PerformancePage::takePoint);
}

std::optional<SpeedChart> PerformancePage::chart() const
{
    const QVariant chosen = m_charts->currentData();
    return chosen.isValid() ? std::optional(static_cast<SpeedChart>(chosen.toInt())) : std::nullopt;
}

std::optional<PageFigure> PerformancePage::figure() const
{
    if (!m_speed || m_worker.isBusy() || !m_speed->has(chart().value_or(SpeedChart::StepTime)))
        return PageFigure();
    const auto maker = [speed = m_speed, chosen = chart()](FigureOptions options) {
        options.withStepTime = true;
        return chosen ? speedFigure(speed, *chosen, options) : comparisonFigure(speed->scene.evaluation, {}, options);
    };
    return PageFigure{maker, chart() ? speedFigureKinds().at(static_cast<int>(*chart())) : "combined"};
}

void PerformancePage::refresh()
{
    const std::size_t runCount = focus().evaluation()->runs.size();
    m_pairOnly->setVisible(runCount > 2);
    m_pairOnly->setChecked(m_chosenPairOnly.value_or(isBestSeenByPair(*focus().evaluation())));
    const QString remarks = focus().run() ? speedParagraph(*focus().run()) : QString();
    m_remarks->setText(remarks.isEmpty() ? remarks : tr("%1: %2.").arg(printable(focus().run()->shownName()), remarks));
    m_remarks->setHidden(remarks.isEmpty());

    EvaluationPtr inView = m_pairOnly->isChecked() ? focus().pairOnly() : focus().evaluation();
    if (inView == m_plotted)
        return;
    m_plotted = std::move(inView);
    m_worker.start(
        [evaluation = m_plotted](std::stop_token stop) { return buildSpeedScene(evaluation, std::move(stop)); },
        [this](SpeedScenePtr speed) {
            m_speed = std::move(speed);
            present();
        });
}

void PerformancePage::present()
{
    const auto chosen = chart();
    const bool isDrawn = m_speed && m_speed->has(chosen.value_or(SpeedChart::StepTime));
    m_area->setVisible(isDrawn && chosen);
    m_combined->setVisible(isDrawn && !chosen);
    m_hint->setVisible(!isDrawn);
    if (isDrawn && chosen)
        m_plot->setScene(m_speed, *chosen);
    else if (isDrawn)
        m_combined->setFigure(ComparisonSubject{.inView = m_speed->scene.evaluation}, {.withStepTime = true});
    else if (m_speed)
        m_hint->setText(chosen == SpeedChart::All ? tr("No shown run logs a step time, a throughput or its memory.")
                                                  : tr("The shown runs don't log what this chart needs."));
}

void PerformancePage::takePoint(RunId id, Step step)
{
    if (!focus().baseline() || focus().baseline()->id != id)
        focus().setRun(id);
    emit lineChosen({.step = step, .run = id, .metric = m_speed->timePane().metric});
}

} // namespace lockstep
