#pragma once

#include "models/analysis/Rule.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace lockstep {

class CheckForm;

/// Edits a rule's checks, and loads and saves rule files. It can't be accepted while the rule has a problem.
class RuleEditor : public QDialog {
    Q_OBJECT

public:
    explicit RuleEditor(const Rule& rule, QWidget* parent = nullptr);

    /// A rule that was changed but not renamed says so in its name, so that no report passes it off as the original.
    Rule rule() const;
    void load(const QString& path);
    void save(const QString& path);

private:
    QLayout* makeHead();
    QLayout* makeCheckList();
    QWidget* makeButtons();
    void setRule(const Rule& rule);
    void listChecks(int current);
    void validate();

    std::vector<Check> m_checks;
    QLineEdit* m_name;
    QLineEdit* m_description;
    QLineEdit* m_source;
    QListWidget* m_list;
    CheckForm* m_form;
    QLabel* m_problem;
    QPushButton* m_remove = nullptr;
    QPushButton* m_save = nullptr;
    QPushButton* m_use = nullptr;
};

} // namespace lockstep
