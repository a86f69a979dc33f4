#include "widgets/criteria/RuleEditor.h"

#include "models/review/RuleFile.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"

#include <QDir>
#include <QFileDialog>
#include <QFormLayout>

namespace lockstep {

RuleEditor::RuleEditor(const Rule& rule, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Edit Rule"));
    m_problem->setObjectName("problem");
    auto* head = new QFormLayout;
    head->setSpacing(6);
    for (QLineEdit* edit : {m_name, m_description, m_source})
        head->addRow(edit->accessibleName(), edit);
    QHBoxLayout* checks = hbox({{makeCheckList(), 1}, m_form}, {}, 18);
    setLayout(vbox({head, {checks, 1}, m_problem, makeButtons()}, {18, 18, 18, 16}, 14));
    m_use->setDefault(true);

    connect(m_name, &QLineEdit::textEdited, this, &RuleEditor::validate);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_form->setCheck(row < 0 ? Check{} : m_checks[row]);
        validate();
    });
    connect(m_form, &CheckForm::edited, this, [this] {
        m_checks[m_list->currentRow()] = m_form->check();
        m_list->currentItem()->setText(checkText(m_form->check()));
        validate();
    });
    setRule(rule);
}

QLayout* RuleEditor::makeCheckList()
{
    m_list->setAccessibleName(tr("Checks"));
    m_list->setMinimumWidth(fontMetrics().averageCharWidth() * 38);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* add = linkButton(tr("Add a Check"));
    connect(add, &QPushButton::clicked, this, [this] {
        m_checks.push_back(Rule::standard().checks.front());
        listChecks(m_list->count());
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        const int row = m_list->currentRow();
        m_checks.erase(m_checks.begin() + row);
        listChecks(std::max(0, row - 1));
    });

    return vbox({m_list, hbox({add, Stretch(), m_remove})}, {}, 6);
}

QWidget* RuleEditor::makeButtons()
{
    auto* buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    QPushButton* open = buttons->addButton(tr("Load…"), QDialogButtonBox::ResetRole);
    m_save = buttons->addButton(tr("Save As…"), QDialogButtonBox::ResetRole);
    m_use = buttons->addButton(tr("Use This Rule"), QDialogButtonBox::AcceptRole);

    const QString filter = tr("Rules (*.json)");
    connect(open, &QPushButton::clicked, this, [this, filter] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Load Rule"), userRuleFolder(), filter);
        if (!path.isEmpty())
            load(path);
    });
    connect(m_save, &QPushButton::clicked, this, [this, filter] {
        // Rules in this folder are listed beside those that ship.
        QDir().mkpath(userRuleFolder());
        const QString suggestion = userRuleFolder() + '/' + printable(rule().name).replace('/', '-') + ".json";
        const QString path = QFileDialog::getSaveFileName(this, tr("Save Rule"), suggestion, filter);
        if (!path.isEmpty())
            save(path);
    });
    return buttons;
}

Rule RuleEditor::rule() const
{
    Rule result{.name = m_name->text().trimmed().toStdString(),
                .description = m_description->text().toStdString(),
                .source = m_source->text().toStdString(),
                .checks = m_checks,
                .markers = m_markers};
    const auto isNamesake = [&](const Rule& other) { return other.name == result.name && other.checks != m_checks; };
    if (std::ranges::any_of(availableRules(), isNamesake))
        result.name += "-edited";
    return result;
}

void RuleEditor::load(const QString& path)
{
    const RuleOrProblem loaded = loadRule(path);
    if (const auto* problem = std::get_if<Message>(&loaded))
        m_problem->setText(sentence(*problem));
    else
        setRule(std::get<Rule>(loaded));
}

void RuleEditor::save(const QString& path)
{
    const Rule saved = rule();
    if (const std::optional<Message> problem = saveRule(saved, path))
        m_problem->setText(sentence(*problem));
    else
        m_name->setText(QString::fromStdString(saved.name));
}

void RuleEditor::setRule(const Rule& rule)
{
    m_checks = rule.checks;
    m_markers = rule.markers;
    for (const auto& [edit, text] :
         {std::pair(m_name, rule.name), {m_description, rule.description}, {m_source, rule.source}}) {
        edit->setText(QString::fromStdString(text));
        edit->setCursorPosition(0);
    }
    listChecks(0);
}

void RuleEditor::listChecks(int current)
{
    m_list->setCurrentRow(-1);
    m_list->clear();
    for (const Check& check : m_checks)
        m_list->addItem(checkText(check));
    m_list->setCurrentRow(current);
    validate();
}

void RuleEditor::validate()
{
    QString problem = m_form->problem();
    if (problem.isEmpty()) {
        // What a file may not hold, the editor may not make.
        const RuleOrProblem reread =
            parseRule(ruleToJson({.name = m_name->text().trimmed().toStdString(), .checks = m_checks}));
        if (const auto* message = std::get_if<Message>(&reread))
            problem = sentence(*message);
    }
    m_problem->setText(problem);
    m_save->setEnabled(problem.isEmpty());
    m_use->setEnabled(problem.isEmpty());
    m_form->setEnabled(m_list->currentRow() >= 0);
    m_remove->setEnabled(m_list->currentRow() >= 0);
}

} // namespace lockstep
