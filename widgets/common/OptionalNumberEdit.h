#pragma once

#include <QLineEdit>

#include <optional>

namespace lockstep {

/// A number that is not negative, or nothing.
class OptionalNumberEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit OptionalNumberEdit(const QString& name);

    void setValue(std::optional<double> value);

signals:
    void valueChosen(std::optional<double> value);
    /// The field is back at the value that applies.
    void refused(const QString& why);

private:
    void take();

    std::optional<double> m_value;
};

} // namespace lockstep
