#pragma once

#include "models/review/Evaluation.h"
#include "models/scene/ViewOptions.h"

#include <QSet>
#include <QWidget>

class QSlider;

namespace lockstep {

/// The switches for how curves are shown, none of which can change a verdict. actions() has them all, for a menu.
class ViewControls : public QWidget {
    Q_OBJECT

public:
    explicit ViewControls(QWidget* parent = nullptr);

    ViewOptions options() const;
    bool isPairOnly() const;
    /// Disables what the runs have no data for, and sets the switches that the user has left alone.
    void setEvaluation(const Evaluation& evaluation);

signals:
    void changed();

private:
    /// With a key, the switch is remembered.
    QAction* addSwitch(const QString& text, const QKeySequence& keys = {}, const QString& settingsKey = {});

    QSlider* m_smoothing;
    QAction* m_pairOnly;
    QAction* m_logScale;
    QAction* m_percent;
    QAction* m_flipSign;
    QAction* m_smoothedTrend;
    QAction* m_blockTrend;
    QAction* m_gradNorm;
    QAction* m_learningRate;
    QAction* m_stacked;
    QSet<const QAction*> m_setByUser;
};

} // namespace lockstep
