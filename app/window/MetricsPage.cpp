#include "app/window/MetricsPage.h"

#include "models/tables/Criteria.h"
#include "models/text/MessageText.h"
#include "widgets/report/Figures.h"

#include <QWheelEvent>

namespace lockstep {

MetricsPage::MetricsPage(Review& review, Focus& focus)
    : Page(focus)
    , m_review(review)
{
    m_rows->setAccessibleName(tr("Rows of metrics"));
    m_rows->setFocusPolicy(Qt::TabFocus);
    m_rows->setRange(0, 0);
    m_filter->setMaximumWidth(170);
    m_families->setMaximumWidth(170);
    setLayout(vbox({{m_body, 1}, {m_hint, 1}}));
    setTools(hbox({m_families, m_filter}, {}, 6));

    connect(m_filter, &QLineEdit::textChanged, this, [this] {
        m_rows->setValue(0);
        invalidate();
    });
    connect(m_families, &QComboBox::activated, this, &MetricsPage::invalidate);
    connect(m_rows, &QScrollBar::valueChanged, this, &MetricsPage::invalidate);
    connect(m_plot, &MetricsPlot::resized, this, &MetricsPage::invalidate, Qt::QueuedConnection);
    connect(m_plot, &MetricsPlot::metricClicked, this, &MetricsPage::openMetric);
}

bool MetricsPage::appliesTo(const Evaluation& evaluation) const
{
    // Until the ranking is there, the names have to do.
    return std::ranges::any_of(evaluation.runs, [&](const EvaluatedRun& run) {
        return run.comparison
               && (run.comparison->ranking ? run.comparison->ranking->metrics.size() : evaluation.metrics.size()) > 1;
    });
}

const MetricRanking* MetricsPage::ranking() const
{
    return focus().comparison() ? focus().comparison()->ranking.get() : nullptr;
}

std::optional<PageFigure> MetricsPage::figure() const
{
    if (!ranking())
        return PageFigure();
    return PageFigure{std::bind_front(metricsFigure, focus().pairOnly(), focus().run()->id, m_view), "metrics"};
}

void MetricsPage::refresh()
{
    m_worker.cancel();
    listFamilies();
    m_body->setVisible(ranking());
    m_hint->setVisible(!ranking());
    m_hint->setText(focus().comparison() ? tr("Ranking the metrics…") : tr("Choose a candidate in the table of runs."));
    if (!ranking())
        return;
    const QSize grid = m_plot->gridSize(m_families->count() > 0);
    m_view = {.filter = m_filter->text().trimmed().toStdString(),
              .family = static_cast<std::size_t>(std::max(m_families->currentIndex(), 0)),
              .first = static_cast<std::size_t>(m_rows->value()) * grid.width(),
              .count = static_cast<std::size_t>(grid.width()) * grid.height()};
    m_worker.start([pair = focus().pairOnly(), id = focus().run()->id,
                    view = m_view](const std::stop_token&) { return buildMetricsScene(pair, id, view); },
                   [this, grid](const MetricsScenePtr& scene) { present(scene, grid); });
}

void MetricsPage::listFamilies()
{
    QStringList patterns;
    for (const MetricFamily& family : ranking() ? std::span(ranking()->families) : std::span<const MetricFamily>())
        patterns << printable(family.pattern);
    if (m_families->property("patterns") != patterns) {
        m_families->setProperty("patterns", patterns);
        m_families->clear();
        m_families->addItems(patterns);
    }
    m_families->setVisible(patterns.size() > 1);
}

void MetricsPage::present(const MetricsScenePtr& scene, QSize grid)
{
    const int rows = (static_cast<int>(scene->matches) + grid.width() - 1) / grid.width();
    m_rows->setPageStep(grid.height());
    m_rows->setMaximum(std::max(0, rows - grid.height()));
    m_rows->setEnabled(m_rows->maximum() > 0);
    m_summary->setText(scene->matches > 0 ? scene->heading.terms : tr("No shared metric matches."));
    m_plot->setScene(scene, grid.width());
}

void MetricsPage::wheelEvent(QWheelEvent* event)
{
    m_rows->event(event);
}

void MetricsPage::openMetric(const std::string& name)
{
    if (const EvaluationPtr evaluation = focus().evaluation(); name != evaluation->options.metric)
        m_review.edit(tr("Change Metric"), [&](ReviewState& state) { chooseMetric(state.options, name, *evaluation); });
    emit metricOpened();
}

} // namespace lockstep
