#pragma once

#include "models/review/Evaluation.h"
#include "models/scene/ViewOptions.h"

#include <QAction>
#include <QSet>
#include <QSlider>
#include <QWidget>

namespace lockstep {

/// The switches for how curves are shown, none of which can change a verdict. actions() has them all, for a menu.
class ViewControls : public QWidget {
    Q_OBJECT

public:
    ViewControls();

    ViewOptions options() const;
    bool isPairOnly() const { return m_pairOnly->isChecked(); }
    /// Disables what the runs have no data for, and sets the switches that the user has left alone.
    void setEvaluation(const Evaluation& evaluation);

signals:
    void changed();

private:
    /// With a key, the switch is remembered.
    QAction* addSwitch(const QString& text, const QKeySequence& keys = {}, const QString& settingsKey = {});

    QSlider* m_smoothing = new QSlider(Qt::Horizontal);
    QAction* m_pairOnly = addSwitch(tr("This Pair &Only"), tr("Ctrl+U"));
    QAction* m_logScale = addSwitch(tr("&Log y"), tr("Ctrl+L"));
    QAction* m_percent = addSwitch(tr("Δ in &Percent"), tr("Ctrl+P"));
    QAction* m_flipSign = addSwitch(tr("Flip the S&ign of Δ"), {}, "window/flipSign");
    QAction* m_smoothedTrend = addSwitch(tr("&Trend of Δ, Smoothed"), tr("Ctrl+T"));
    QAction* m_blockTrend = addSwitch(tr("Trend of Δ, in Block &Means"), tr("Ctrl+Shift+T"));
    QAction* m_gradNorm = addSwitch(tr("&Grad Norm Pane"), tr("Ctrl+G"));
    QAction* m_learningRate = addSwitch(tr("Learning &Rate Pane"), tr("Ctrl+Shift+G"));
    QAction* m_stacked = addSwitch(tr("&Stack the Panes"), tr("Ctrl+K"), "window/stacked");
    QSet<const QAction*> m_setByUser;
    bool m_isSmoothingChosen = false;
};

} // namespace lockstep
