#pragma once

#include "models/review/Review.h"
#include "widgets/common/Controls.h"

namespace lockstep {

/// All that decides a verdict: the metric, the rule or its tolerance, and the window of steps.
/// actions() has the criteria that open a dialog, for a menu.
class CriteriaBar : public QWidget {
    Q_OBJECT

public:
    explicit CriteriaBar(Review& review);

    void offerMetrics() { m_metric->showPopup(); }

signals:
    /// What was typed can't be used. The field is back at the value that applies.
    void refused(const QString& why);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// In the order of their box.
    enum Kind { Absolute, Relative, LargerOfBoth };

    QLayout* withCaption(const QString& text, QWidget* control);
    CompareOptions shownOptions() const;
    void showOptions();
    void showMetrics();
    void showRules();
    void showTolerance();
    void takeMetric();
    void useMetric(const std::string& name);
    void takeTolerance();
    void takeWindow(const QLineEdit& edit);
    void useRule(const Rule& rule, const QString& editName = tr("Change Rule"));
    void editRule();
    void editWarmup();
    void refuse(const QString& why);

    Review& m_review;
    std::vector<Rule> m_rules; ///< in the order of their box
    std::vector<std::string> m_metricNames; ///< likewise
    QList<QLabel*> m_captions;
    QComboBox* m_metric = comboBox(tr("Metric"));
    QComboBox* m_rule = comboBox(tr("Rule"));
    QComboBox* m_kind = comboBox(tr("Kind of tolerance"));
    QLineEdit* m_abs = lineEdit(tr("Absolute tolerance"), 6);
    QLineEdit* m_rel = lineEdit(tr("Relative tolerance"), 5);
    QLineEdit* m_first = lineEdit(tr("First step"), 7);
    QLineEdit* m_last = lineEdit(tr("Last step"), 7);
};

} // namespace lockstep
