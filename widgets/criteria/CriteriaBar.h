#pragma once

#include "models/review/Review.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLineEdit;

namespace lockstep {

/// All that decides a verdict: the metric, the rule or its tolerance, and the window of steps.
/// actions() has the criteria that open a dialog, for a menu.
class CriteriaBar : public QWidget {
    Q_OBJECT

public:
    explicit CriteriaBar(Review& review, QWidget* parent = nullptr);

signals:
    /// What was typed can't be used. The field is back at the value that applies.
    void refused(const QString& why);

private:
    /// In the order of their box.
    enum Kind { Absolute, Relative, LargerOfBoth };

    void addLabelled(QHBoxLayout* layout, const QString& text, QWidget* control);
    void showOptions();
    void showMetrics();
    void showRules();
    void showTolerance();
    void takeTolerance();
    void takeWindow(const QLineEdit& edit);
    void useRule(const Rule& rule);
    void editRule();
    void editWarmup();
    void refuse(const QString& why);

    Review& m_review;
    std::vector<Rule> m_rules; ///< in the order of their box
    QComboBox* m_metric;
    QComboBox* m_rule;
    QComboBox* m_kind;
    QLineEdit* m_abs;
    QLineEdit* m_rel;
    QLineEdit* m_first;
    QLineEdit* m_last;
};

} // namespace lockstep
