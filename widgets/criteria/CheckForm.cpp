#include "widgets/criteria/CheckForm.h"

#include "models/tables/Criteria.h"
#include "models/text/NumberText.h"
#include "widgets/common/Controls.h"

#include <QCheckBox>

namespace lockstep {
namespace {

template <typename Value>
constexpr bool IsCount = std::is_same_v<Value, std::size_t> || std::is_same_v<Value, std::optional<std::size_t>>;

/// Empty for a value that is not set, or is 0 where that means the same.
template <typename Value>
QString textOf(const Value& value, bool isPercent)
{
    constexpr int Digits = 10;
    if (value == Value{})
        return {};
    const auto number = static_cast<double>(*std::optional(value));
    return isPercent ? percentText(number, Digits) : numberText(number, Digits);
}

} // namespace

template <typename Value>
QLineEdit* CheckForm::numberField(const QString& name, const QString& placeholder, Value& value, bool isPercent)
{
    QLineEdit* edit = lineEdit(name, 7);
    edit->setPlaceholderText(placeholder);
    m_refreshers.emplace_back([edit, &value, isPercent] { edit->setText(textOf(value, isPercent)); });
    connect(edit, &QLineEdit::textEdited, this, [this, name, &value, isPercent](const QString& text) {
        constexpr double LargestCount = 1e15;
        const double number = (isPercent ? typedPercent(text) : typedNumber(text)).value_or(-1);
        m_problems.erase(name);
        if (text.trimmed().isEmpty())
            value = Value{};
        else if (IsCount<Value> && (number < 0 || number > LargestCount || number != std::floor(number)))
            m_problems[name] = tr("%1: “%2” is not a whole number from 0 up.").arg(name, text);
        else if (number < 0)
            m_problems[name] = tr("%1: “%2” is not a number from 0 up.").arg(name, text);
        else
            value = static_cast<std::conditional_t<IsCount<Value>, std::size_t, double>>(number);
        emit edited();
    });
    return edit;
}

template <typename Choice>
void CheckForm::addChoice(const QString& label, const QStringList& names, Choice& value)
{
    QComboBox* box = comboBox(label);
    box->addItems(names);
    m_form->addRow(label, box);
    m_refreshers.emplace_back([box, &value] { box->setCurrentIndex(static_cast<int>(value)); });
    connect(box, &QComboBox::activated, this, [this, &value](int index) {
        value = static_cast<Choice>(index);
        emit edited();
    });
}

CheckForm::CheckForm()
{
    m_form->setContentsMargins({});
    m_form->setHorizontalSpacing(12);

    QLineEdit* metric = lineEdit(tr("Metric"));
    metric->setPlaceholderText(tr("the one being compared"));
    m_form->addRow(tr("Metric"), metric);
    m_refreshers.emplace_back([this, metric] { metric->setText(QString::fromStdString(m_check.metric)); });
    connect(metric, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_check.metric = text.trimmed().toStdString();
        emit edited();
    });
    addSwitch(tr("Pass over it where the baseline lacks the metric"), m_check.onlyIfLogged);

    // Both lists are in the order of their enums.
    addChoice(tr("Statistic"),
              {tr("every step"), tr("first step"), tr("last step"), tr("mean |Δ|"), tr("mean"), tr("median"),
               tr("peak memory"), tr("speedup"), tr("means over windows")},
              m_check.statistic);
    addChoice(tr("Fails when"), {tr("higher or lower"), tr("higher"), tr("lower")}, m_check.side);
    addPhrase(tr("Tolerance"), tr("the largest of %1 and %2 and %3 × noise"),
              {numberField(tr("Absolute tolerance"), "0", m_check.tolerance.abs),
               numberField(tr("Relative tolerance"), "0%", m_check.tolerance.rel, true),
               numberField(tr("Noise factor"), "0", m_check.noiseFactor)});
    addSwitch(tr("The absolute tolerance is for losses only"), m_check.absForLossesOnly);
    addPhrase(tr("Forgive"), tr("%1 of points, but %2 to %3"),
              {numberField(tr("Share forgiven"), "0%", m_check.allowance.fraction, true),
               numberField(tr("Least forgiven"), "0", m_check.allowance.least),
               numberField(tr("Most forgiven"), "0", m_check.allowance.most)});
    addPhrase(tr("Steps"), tr("%1 to %2"),
              {numberField(tr("First step"), tr("first"), m_check.window.first),
               numberField(tr("Last step"), tr("last"), m_check.window.last)});
    addPhrase(tr("Records"), tr("skip the first %1 and keep the last %2"),
              {numberField(tr("Records skipped"), "0", m_check.skipRecords),
               numberField(tr("Records kept"), tr("all"), m_check.window.lastCount)});
    addPhrase(tr("Applies to"), tr("runs of over %1 and up to %2 steps"),
              {numberField(tr("Applies above"), "0", m_check.appliesAboveSteps),
               numberField(tr("Applies up to"), tr("any"), m_check.appliesUpToSteps)});
}

void CheckForm::setCheck(const Check& check)
{
    m_check = check;
    m_problems.clear();
    for (const auto& refresh : m_refreshers)
        refresh();
}

QString CheckForm::problem() const
{
    return m_problems.empty() ? QString() : m_problems.begin()->second;
}

void CheckForm::addSwitch(const QString& text, bool& value)
{
    auto* box = new QCheckBox(text);
    m_form->addRow(QString(), box);
    m_refreshers.emplace_back([box, &value] { box->setChecked(value); });
    connect(box, &QCheckBox::clicked, this, [this, &value](bool checked) {
        value = checked;
        emit edited();
    });
}

void CheckForm::addPhrase(const QString& label, const QString& pattern, const std::vector<QWidget*>& controls)
{
    QHBoxLayout* row = hbox({}, {}, 6);
    const QStringList parts = pattern.split('%');
    for (qsizetype i = 0; i < parts.size(); ++i) {
        if (i > 0)
            row->addWidget(controls.at(parts[i].left(1).toUInt() - 1));
        if (const QString words = parts[i].mid(i > 0 ? 1 : 0).trimmed(); !words.isEmpty())
            row->addWidget(plainLabel(words, "dim"));
    }
    row->addStretch();
    m_form->addRow(label, row);
}

} // namespace lockstep
