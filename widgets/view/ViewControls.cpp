#include "widgets/view/ViewControls.h"

#include "models/tables/Focus.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Icons.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QSlider>
#include <QToolButton>

namespace lockstep {

ViewControls::ViewControls(QWidget* parent)
    : QWidget(parent)
    , m_smoothing(new QSlider(Qt::Horizontal))
    , m_pairOnly(addSwitch(tr("This Pair &Only"), tr("Ctrl+U")))
    , m_logScale(addSwitch(tr("&Log y"), tr("Ctrl+L")))
    , m_percent(addSwitch(tr("Δ in &Percent"), tr("Ctrl+P")))
    , m_flipSign(addSwitch(tr("Flip the S&ign of Δ"), {}, "window/flipSign"))
    , m_smoothedTrend(addSwitch(tr("&Trend of Δ, Smoothed"), tr("Ctrl+T")))
    , m_blockTrend(addSwitch(tr("Trend of Δ, in Block &Means"), tr("Ctrl+Shift+T")))
    , m_gradNorm(addSwitch(tr("&Grad Norm Pane"), tr("Ctrl+G")))
    , m_learningRate(addSwitch(tr("Learning &Rate Pane"), tr("Ctrl+Shift+G")))
    , m_stacked(addSwitch(tr("&Stack the Panes"), tr("Ctrl+K"), "window/stacked"))
{
    m_smoothing->setRange(0, 20);
    m_smoothing->setPageStep(4);
    m_smoothing->setFixedWidth(84);
    m_smoothing->setAccessibleName(tr("Smoothing"));
    m_smoothing->setToolTip(tr("Smoothing is for the eye; it changes no verdict"));
    connect(m_smoothing, &QSlider::valueChanged, this, &ViewControls::changed);
    m_pairOnly->setIconText(tr("Pair"));
    m_percent->setIconText(tr("Δ %"));
    m_smoothedTrend->setIconText(tr("Trend"));
    auto* trends = new QActionGroup(this);
    trends->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    trends->addAction(m_smoothedTrend);
    trends->addAction(m_blockTrend);

    auto* more = new QMenu(tr("More Views"), this);
    more->setIcon(icon("options"));
    more->addActions({m_stacked, m_flipSign, m_blockTrend, m_gradNorm, m_learningRate});

    QHBoxLayout* layout = rowLayout(this, {}, 4);
    layout->addWidget(plainLabel(tr("Smooth"), "dim"));
    layout->addSpacing(2);
    layout->addWidget(m_smoothing);
    layout->addSpacing(6);
    for (QAction* action : {m_pairOnly, m_logScale, m_percent, m_smoothedTrend})
        layout->addWidget(toolButton(action, Qt::ToolButtonTextOnly));
    layout->addWidget(menuButton(more, Qt::ToolButtonIconOnly));
}

QAction* ViewControls::addSwitch(const QString& text, const QKeySequence& keys, const QString& settingsKey)
{
    QAction* action = makeAction(this, text, keys);
    action->setCheckable(true);
    action->setChecked(!settingsKey.isEmpty() && QSettings().value(settingsKey).toBool());
    connect(action, &QAction::triggered, this, [this, action, settingsKey](bool checked) {
        if (!settingsKey.isEmpty())
            QSettings().setValue(settingsKey, checked);
        m_setByUser.insert(action);
        emit changed();
    });
    addAction(action);
    return action;
}

ViewOptions ViewControls::options() const
{
    ViewOptions options{.logScale = m_logScale->isChecked(),
                        .smoothing = static_cast<double>(m_smoothing->value()) / m_smoothing->maximum(),
                        .layout = m_stacked->isChecked() ? PaneLayout::Stacked : PaneLayout::SideBySide,
                        .deltaUnit = m_percent->isChecked() ? DeltaUnit::Percent : DeltaUnit::Absolute,
                        .flipSign = m_flipSign->isChecked()};
    if (m_smoothedTrend->isChecked())
        options.trend = Trend::Smoothed;
    if (m_blockTrend->isChecked())
        options.trend = Trend::BlockMeans;
    if (m_gradNorm->isChecked())
        options.extraMetrics.emplace_back(metric::GradNorm);
    if (m_learningRate->isChecked())
        options.extraMetrics.emplace_back(metric::Lr);
    return options;
}

bool ViewControls::isPairOnly() const
{
    return m_pairOnly->isChecked();
}

void ViewControls::setEvaluation(const Evaluation& evaluation)
{
    const auto isLogged = [&](const char* name) { return std::ranges::count(evaluation.metrics, name) > 0; };
    m_gradNorm->setEnabled(isLogged(metric::GradNorm));
    m_learningRate->setEnabled(isLogged(metric::Lr));
    if (!m_setByUser.contains(m_pairOnly))
        m_pairOnly->setChecked(isBestSeenByPair(evaluation));
    if (m_setByUser.contains(m_percent))
        return;
    m_percent->setChecked(std::ranges::any_of(evaluation.runs, [](const EvaluatedRun& run) {
        const std::optional<Tolerance> band = run.comparison ? run.comparison->band : std::nullopt;
        return band && band->abs == 0 && band->rel > 0;
    }));
}

} // namespace lockstep
