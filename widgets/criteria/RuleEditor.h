#pragma once

#include "models/analysis/Rule.h"
#include "widgets/common/Controls.h"
#include "widgets/criteria/CheckForm.h"

#include <QListWidget>

namespace lockstep {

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
    QLayout* makeCheckList();
    QWidget* makeButtons();
    void setRule(const Rule& rule);
    void listChecks(int current);
    void validate();

    std::vector<Check> m_checks;
    std::vector<std::string> m_markers;
    QLineEdit* m_name = lineEdit(tr("Name"));
    QLineEdit* m_description = lineEdit(tr("Description"));
    QLineEdit* m_source = lineEdit(tr("Source"));
    QListWidget* m_list = new QListWidget;
    CheckForm* m_form = new CheckForm;
    QLabel* m_problem = wrappedLabel({}, "problem");
    QPushButton* m_remove = linkButton(tr("Remove"));
    QPushButton* m_save = nullptr;
    QPushButton* m_use = nullptr;
};

} // namespace lockstep
