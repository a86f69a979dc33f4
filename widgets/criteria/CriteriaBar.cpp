#include "widgets/criteria/CriteriaBar.h"

#include "models/document/Cell.h"
#include "models/review/RuleFile.h"
#include "models/tables/Criteria.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "widgets/criteria/RuleEditor.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QInputDialog>

namespace lockstep {
namespace {

constexpr int TypedDigits = 10;

/// Leaves alone what is being typed.
void showText(QLineEdit* edit, const QString& text)
{
    if (!edit->isModified() && edit->text() != text) {
        edit->setText(text);
        edit->setCursorPosition(0);
    }
}

/// Keeps the box narrow, and its list as wide as the names.
void limitWidth(QComboBox* box, int characters)
{
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setMinimumWidth(box->fontMetrics().height() * 5);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 32);
}

} // namespace

CriteriaBar::CriteriaBar(Review& review)
    : m_review(review)
    , m_rules(availableRules())
{
    m_kind->addItems({tr("absolute"), tr("relative"), tr("larger of")});
    m_kind->setPlaceholderText(tr("by rule"));
    m_kind->setToolTip(tr("The limit on |candidate − baseline| at each step"));
    m_rel->setToolTip(tr("In percent of the baseline"));
    m_first->setPlaceholderText(tr("first"));
    m_first->setToolTip(tr("The first step to judge. -100 judges the last 100 records"));
    m_last->setPlaceholderText(tr("last"));

    QAction* ruleAction = makeAction(this, tr("Edit Ru&le…"), {}, "edit", [this] { editRule(); });
    addActions({ruleAction, makeAction(this, tr("&Warm-up Steps…"), {}, {}, [this] { editWarmup(); })});

    setLayout(hbox({withCaption(tr("Metric"), m_metric), withCaption(tr("Rule"), m_rule), toolButton(ruleAction),
                    withCaption(tr("Tolerance"), m_kind), m_abs, m_rel, withCaption(tr("Steps"), m_first),
                    plainLabel("–", "dim"), m_last, Stretch{1}},
                   {}, 6));

    m_metric->setEditable(true);
    m_metric->setInsertPolicy(QComboBox::NoInsert);
    m_metric->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_metric->completer()->setFilterMode(Qt::MatchContains);
    connect(m_metric, &QComboBox::activated, this, [this](int index) {
        m_metric->lineEdit()->setModified(false);
        useMetric(m_metric->itemData(index).toByteArray().toStdString());
    });
    connect(m_metric->lineEdit(), &QLineEdit::editingFinished, this, &CriteriaBar::takeMetric);
    connect(m_rule, &QComboBox::activated, this, [this](std::size_t index) {
        if (index < m_rules.size())
            useRule(m_rules[index]);
    });
    connect(m_kind, &QComboBox::activated, this, &CriteriaBar::takeTolerance);
    for (QLineEdit* edit : {m_abs, m_rel, m_first, m_last}) {
        connect(edit, &QLineEdit::editingFinished, this, [this, edit] {
            if (!edit->isModified())
                return;
            edit->setModified(false);
            if (edit == m_first || edit == m_last)
                takeWindow(*edit);
            else
                takeTolerance();
        });
    }
    connect(&review, &Review::stateChanged, this, &CriteriaBar::showOptions);
    connect(&review, &Review::evaluated, this, &CriteriaBar::showOptions);
    showOptions();
}

QLayout* CriteriaBar::withCaption(const QString& text, QWidget* control)
{
    QLabel* caption = m_captions.emplace_back(plainLabel(text, "dim"));
    caption->setBuddy(control);
    caption->setMinimumWidth(1);
    return hbox({caption, control}, {8, 0, 0, 0}, 6);
}

void CriteriaBar::resizeEvent(QResizeEvent*)
{
    // In a narrow window the captions give way, and the tooltips remain.
    int needed = layout()->sizeHint().width();
    for (const QLabel* caption : std::as_const(m_captions))
        needed += caption->isHidden() ? caption->sizeHint().width() + 6 : 0;
    for (QLabel* caption : std::as_const(m_captions))
        caption->setVisible(width() >= needed);
}

void CriteriaBar::showOptions()
{
    showMetrics();
    showRules();
    showTolerance();
    const Window& window = m_review.state().options.window;
    showText(m_first, windowStartText(window));
    showText(m_last, window.last ? stepText(*window.last) : QString());
}

CompareOptions CriteriaBar::shownOptions() const
{
    return optionsAsApplied(m_review.state().options, *m_review.evaluation());
}

void CriteriaBar::showMetrics()
{
    if (m_metric->view()->isVisible() || m_metric->lineEdit()->isModified())
        return;
    std::vector<std::string> names = m_review.evaluation()->metrics;
    const std::string current = shownOptions().metric;
    if (std::ranges::find(names, current) == names.end())
        names.push_back(current);
    if (names != m_metricNames) {
        m_metric->clear();
        for (const std::string& name : names)
            m_metric->addItem(printable(name), QByteArray::fromStdString(name));
        m_metricNames = std::move(names);
        limitWidth(m_metric, 9);
    }
    m_metric->setCurrentIndex(m_metric->findData(QByteArray::fromStdString(current)));
    m_metric->lineEdit()->setCursorPosition(0);
    m_metric->setToolTip(
        plainToolTip(m_metric->currentText() + '\n' + tr("Type a name, or a glob such as grad_norm/*")));
}

void CriteriaBar::takeMetric()
{
    if (!m_metric->lineEdit()->isModified())
        return;
    m_metric->lineEdit()->setModified(false);
    const QString typed = m_metric->currentText().trimmed();
    if (namesAnyMetric(typed.toStdString(), *m_review.evaluation()))
        useMetric(typed.toStdString());
    else
        refuse(tr("No metric matches “%1”. Type a name from the list, or a glob such as grad_norm/*.").arg(typed));
}

void CriteriaBar::useMetric(const std::string& name)
{
    if (name != shownOptions().metric)
        m_review.edit(tr("Change Metric"),
                      [&](ReviewState& state) { chooseMetric(state.options, name, *m_review.evaluation()); });
}

void CriteriaBar::showRules()
{
    if (m_rule->view()->isVisible())
        return;
    const CompareOptions options = shownOptions();
    m_rule->clear();
    for (const Rule& rule : m_rules) {
        m_rule->addItem(printable(rule.name));
        m_rule->setItemData(m_rule->count() - 1, plainToolTip(ruleText(rule)), Qt::ToolTipRole);
    }
    const auto known = std::ranges::find_if(m_rules, [&](const Rule& rule) {
        return rule.name == options.rule.name && rule.checks == options.rule.checks;
    });
    if (known == m_rules.end())
        m_rule->addItem(printable(options.rule.name));
    m_rule->setCurrentIndex(static_cast<int>(known - m_rules.begin()));
    m_rule->setToolTip(plainToolTip(ruleText(options)));
    limitWidth(m_rule, 11);
}

void CriteriaBar::showTolerance()
{
    const std::optional<Tolerance> tolerance = plainTolerance(shownOptions());
    int kind = -1;
    if (tolerance && tolerance->rel == 0)
        kind = Absolute;
    else if (tolerance)
        kind = tolerance->abs == 0 ? Relative : LargerOfBoth;
    m_kind->setCurrentIndex(kind);
    m_abs->setVisible(kind == Absolute || kind == LargerOfBoth);
    m_rel->setVisible(kind == Relative || kind == LargerOfBoth);

    // A hidden field holds what a change of kind will start from.
    const Tolerance usual = Rule::standard().checks.front().tolerance;
    if (!m_abs->isHidden() || typedNumber(m_abs->text()).value_or(0) <= 0)
        showText(m_abs, numberText(m_abs->isHidden() ? usual.abs : tolerance->abs, TypedDigits));
    if (!m_rel->isHidden() || typedPercent(m_rel->text()).value_or(0) <= 0)
        showText(m_rel, percentText(m_rel->isHidden() ? usual.rel : tolerance->rel, TypedDigits));
}

void CriteriaBar::takeTolerance()
{
    const int kind = m_kind->currentIndex();
    const std::optional<double> abs = kind == Relative ? 0 : typedNumber(m_abs->text());
    const std::optional<double> rel = kind == Absolute ? 0 : typedPercent(m_rel->text());
    if (abs.value_or(-1) < 0)
        refuse(tr("“%1” is not an absolute tolerance. Type a number from 0 up, such as 0.01.").arg(m_abs->text()));
    else if (rel.value_or(-1) < 0)
        refuse(tr("“%1” is not a relative tolerance. Type a percentage from 0 up, such as 2%.").arg(m_rel->text()));
    else if (const Tolerance typed{.abs = *abs, .rel = *rel}; typed != plainTolerance(shownOptions()))
        useRule(Rule::fromTolerance(typed), tr("Change Tolerance"));
    showTolerance();
}

void CriteriaBar::takeWindow(const QLineEdit& edit)
{
    if (!edit.text().trimmed().isEmpty() && !typedNumber(edit.text())) {
        refuse(tr("“%1” is not a step. Type a number, or nothing for the baseline's own end.").arg(edit.text()));
        return;
    }
    const Window& before = m_review.state().options.window;
    const Window window = &edit == m_first ? withTypedStart(before, edit.text()) : withTypedEnd(before, edit.text());
    m_review.edit(tr("Change Window"), [&](ReviewState& state) { state.options.window = window; });
    showOptions();
}

void CriteriaBar::useRule(const Rule& rule, const QString& editName)
{
    // The rule is meant for the metric in sight, which may be a reward that only the defaults had chosen.
    m_review.edit(editName, [&, shown = shownOptions().metric](ReviewState& state) {
        state.options.metric = shown;
        state.options.rule = rule;
    });
}

void CriteriaBar::editRule()
{
    auto* editor = openDialog(new RuleEditor(shownOptions().rule, window()));
    connect(editor, &QDialog::finished, this, [this, editor](int result) {
        m_rules = availableRules();
        if (result == QDialog::Accepted)
            useRule(editor->rule());
        showRules();
    });
}

void CriteriaBar::editWarmup()
{
    auto* dialog = new QInputDialog(window());
    dialog->setWindowTitle(tr("Warm-up Steps"));
    dialog->setLabelText(tr("Steps after each launch that step times leave out:"));
    dialog->setIntRange(0, std::numeric_limits<int>::max());
    dialog->setIntValue(m_review.state().options.warmupSteps);
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int steps) {
        m_review.edit(tr("Change Warm-up"), [=](ReviewState& state) { state.options.warmupSteps = steps; });
    });
    openDialog(dialog);
}

void CriteriaBar::refuse(const QString& why)
{
    showOptions();
    emit refused(printable(why));
}

} // namespace lockstep
