#pragma once

#include "models/analysis/Rule.h"

#include <QFormLayout>
#include <QWidget>

#include <map>

class QLineEdit;

namespace lockstep {

/// Every field of one check of a rule.
class CheckForm : public QWidget {
    Q_OBJECT

public:
    CheckForm();

    void setCheck(const Check& check);
    /// A field that can't be read keeps its last good value.
    const Check& check() const { return m_check; }
    /// Names the first field that can't be read; empty if there is none.
    QString problem() const;

signals:
    void edited();

private:
    template <typename Value>
    QLineEdit* numberField(const QString& name, const QString& placeholder, Value& value, bool isPercent = false);
    template <typename Choice>
    void addChoice(const QString& label, const QStringList& names, Choice& value);
    void addSwitch(const QString& text, bool& value);
    /// Controls with words between them, where %1, %2 and so on stand for the controls.
    void addPhrase(const QString& label, const QString& pattern, const std::vector<QWidget*>& controls);

    Check m_check;
    QFormLayout* m_form = new QFormLayout(this);
    std::vector<std::function<void()>> m_refreshers; ///< each puts one part of the check in its control
    std::map<QString, QString> m_problems; ///< by field
};

} // namespace lockstep
