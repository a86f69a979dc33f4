#include "widgets/plot/PaneGrid.h"

#include "models/scene/outputs/LogprobEvaluation.h"
#include "models/text/NumberText.h"

namespace lockstep {
namespace {

/// Round ticks, written the same in every locale.
class Ticker : public QCPAxisTicker {
public:
    enum class Scale { Linear, Percent, Log };

    Ticker(Scale scale, int count, double leastSpacing = 0)
        : m_scale(scale)
        , m_leastSpacing(leastSpacing)
    {
        setTickCount(std::max(count, 2));
    }

protected:
    double getTickStep(const QCPRange& range) override
    {
        double decade = 1;
        const double mantissa = getMantissa(range.size() / mTickCount, &decade);
        m_spacing = std::max(pickClosest(mantissa, {1, 2, 5, 10}) * decade, m_leastSpacing);
        return m_spacing;
    }

    int getSubTickCount(double /*tickStep*/) override { return 0; }

    QVector<double> createTickVector(double tickStep, const QCPRange& range) override
    {
        if (m_scale != Scale::Log)
            return QCPAxisTicker::createTickVector(tickStep, range);
        const std::vector<double> ticks = logTicks({range.lower, range.upper}, mTickCount);
        return {ticks.begin(), ticks.end()};
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return m_scale == Scale::Log ? numberText(tick, 10) : tickText(tick, m_spacing, m_scale == Scale::Percent);
    }

private:
    Scale m_scale;
    double m_leastSpacing;
    double m_spacing = 1;
};

void styleAxis(QCPAxis& axis, const Colours& colours)
{
    axis.setBasePen(QPen(colours.axis, 1));
    axis.setTickPen(QPen(colours.axis, 1));
    axis.setTickLength(0, 4);
    axis.setSubTicks(false);
    axis.setTickLabelFont(TextStyle(11, colours.text).font());
    axis.setTickLabelColor(colours.dimText);
    axis.setTickLabelPadding(4);
    axis.setLabelFont(TextStyle(12, colours.text).font());
    axis.setLabelColor(colours.text);
    axis.setLabelPadding(2);
    axis.grid()->setPen(QPen(colours.grid, 1));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

int heightShare(Pane::Kind kind)
{
    return kind == Pane::Kind::Extra ? 2 : 5;
}

} // namespace

PaneGrid::PaneGrid(QWidget* parent)
    : QCustomPlot(parent)
    , m_leftMargins(new QCPMarginGroup(this))
{
    setAutoAddPlottableToLegend(false);
    plotLayout()->clear();
}

void PaneGrid::rebuild(const Scene& scene)
{
    plotLayout()->clear();
    m_rects.clear();
    auto* column = new QCPLayoutGrid;
    column->setRowSpacing(0);
    plotLayout()->addElement(0, 0, column);
    plotLayout()->setColumnSpacing(8);

    QCPAxisRect* above = nullptr;
    for (const Pane& pane : scene.panes) {
        auto* rect = new QCPAxisRect(this);
        m_rects.push_back(rect);
        rect->setMinimumSize(20, 20);
        rect->axis(QCPAxis::atLeft)->setPadding(PanePainter::AxisLabelRoom);
        rect->axis(QCPAxis::atBottom)->setPadding(0);
        rect->axis(QCPAxis::atBottom)
            ->setLabel(isOverTokens(*scene.evaluation) ? QCoreApplication::translate("PaneGrid", "token")
                                                       : QCoreApplication::translate("PaneGrid", "step"));
        for (QCPAxis* axis : rect->axes()) {
            axis->setLayer(QStringLiteral("axes"));
            axis->grid()->setLayer(QStringLiteral("grid"));
        }
        if (pane.kind == Pane::Kind::Delta && m_layout == PaneLayout::SideBySide) {
            plotLayout()->addElement(0, 1, rect);
            continue;
        }
        const int row = column->rowCount();
        column->addElement(row, 0, rect);
        column->setRowStretchFactor(row, heightShare(pane.kind));
        rect->setMarginGroup(QCP::msLeft, m_leftMargins);
        if (above) {
            above->axis(QCPAxis::atBottom)->setTickLabels(false);
            above->axis(QCPAxis::atBottom)->setLabel({});
        }
        above = rect;
    }
    // The lowest pane's share has to hold the labels of the steps too.
    const int last = column->rowCount() - 1;
    column->setRowStretchFactor(last, column->rowStretchFactors().at(last) + 0.8);
}

void PaneGrid::arrange(const Scene& scene, const Zoom& zoom, const Colours& colours, QSize size)
{
    if (m_layout != scene.view.layout || !std::ranges::equal(m_kinds, scene.panes, {}, {}, &Pane::kind)) {
        m_layout = scene.view.layout;
        m_kinds.clear();
        std::ranges::transform(scene.panes, std::back_inserter(m_kinds), &Pane::kind);
        rebuild(scene);
    }
    setBackground(colours.ground);

    const bool isSplit = m_layout == PaneLayout::SideBySide && scene.deltaPane();
    int shares = isSplit ? -heightShare(Pane::Kind::Delta) : 0;
    for (const Pane::Kind kind : m_kinds)
        shares += heightShare(kind);
    const StepRange steps = zoom.steps.value_or(scene.home);
    const StepRange axisSteps = withMargin(steps, scene.interval);
    const int stepLabelRoom = 55 + 8 * static_cast<int>(stepText(std::round(steps.last)).size());
    const auto stepTicker = QSharedPointer<Ticker>::create(
        Ticker::Scale::Linear, (size.width() / (isSplit ? 2 : 1) - 80) / stepLabelRoom, scene.interval >= 1 ? 1 : 0);
    // Margins that suit the longest labels keep the panes still while zooming.
    const double lastLabel = TextStyle(11, colours.text).width(tickText(std::round(scene.extent.last), 1));
    const QMargins margins(60, 8, std::max(14, static_cast<int>(lastLabel / 2) + 2), 6);

    for (std::size_t index = 0; index < m_rects.size(); ++index) {
        const Pane& pane = scene.panes[index];
        m_rects[index]->setMinimumMargins(margins);
        QCPAxis& across = *m_rects[index]->axis(QCPAxis::atBottom);
        QCPAxis& up = *m_rects[index]->axis(QCPAxis::atLeft);
        styleAxis(across, colours);
        styleAxis(up, colours);
        across.setTicker(stepTicker);
        across.setRange(axisSteps.first, axisSteps.last);
        across.setTicks(scene.panes.front().notice.isEmpty());

        const bool isFullHeight = isSplit && pane.kind == Pane::Kind::Delta;
        const int height = (size.height() - 45) * (isFullHeight ? shares : heightShare(pane.kind)) / shares;
        const auto linear = pane.percent ? Ticker::Scale::Percent : Ticker::Scale::Linear;
        up.setTicker(
            QSharedPointer<Ticker>::create(pane.logScale ? Ticker::Scale::Log : linear, std::min(height / 44, 7)));
        up.setTicks(pane.notice.isEmpty());
        const ValueRange values =
            zoom.values.contains(index) ? zoom.values.at(index) : fittedValues(pane, zoom.steps ? axisSteps : steps);
        up.setScaleType(pane.logScale ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        up.setRange(values.low, values.high);
    }
}

std::vector<PaneFrame> PaneGrid::frames() const
{
    std::vector<PaneFrame> result;
    for (const QCPAxisRect* rect : m_rects) {
        const QCPRange steps = rect->axis(QCPAxis::atBottom)->range();
        const QCPAxis* up = rect->axis(QCPAxis::atLeft);
        result.push_back(
            {.viewport = {.rect = QRectF(rect->left(), rect->bottom() - rect->height(), rect->width(), rect->height()),
                          .steps = {steps.lower, steps.upper},
                          .values = {up->range().lower, up->range().upper},
                          .logScale = up->scaleType() == QCPAxis::stLogarithmic},
             .labelLeft = rect->outerRect().left() + 2.0});
    }
    return result;
}

QPicture PaneGrid::record(const QRect& area)
{
    QPicture picture;
    QCPPainter painter(&picture);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching);
    setAntialiasedElements(QCP::aeAll);
    setViewport(area);
    draw(&painter);
    painter.end();
    return picture;
}

} // namespace lockstep
