#include "app/window/ConfigPage.h"

#include "models/text/MessageText.h"
#include "widgets/common/CellTable.h"
#include "widgets/common/Controls.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace lockstep {

ConfigPage::ConfigPage(Review& review, Focus& focus)
    : Page(focus)
    , m_review(review)
    , m_table(new CellTable(tr("Settings")))
    , m_differencesOnly(new QCheckBox(tr("Differences only")))
    , m_pairOnly(new QCheckBox(tr("This pair only")))
    , m_filter(filterEdit(tr("Find a setting")))
    , m_noise(makeAction(this, tr("Paths, hosts and ports"), {}, {}, [this] { invalidate(); }))
{
    m_table->setModel(&m_settings);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_table->verticalHeader()->show();
    m_table->verticalHeader()->setMaximumWidth(fontMetrics().averageCharWidth() * 32);
    m_differencesOnly->setChecked(true);
    m_noise->setCheckable(true);

    QHBoxLayout* tools = makeTools();
    tools->setSpacing(14);
    tools->addWidget(m_differencesOnly);
    tools->addWidget(m_pairOnly);
    tools->addWidget(m_filter);

    auto* hint = new ElidedLabel("dim");
    hint->setText(tr("Double-click a value to correct it; clear it to take the correction back."));
    QPushButton* add = linkButton(tr("State a Setting…"));
    QHBoxLayout* foot = rowLayout(nullptr, {8, 3, 10, 4}, 12);
    foot->addWidget(toolButton(m_noise, Qt::ToolButtonTextOnly));
    foot->addWidget(hint, 1);
    foot->addWidget(add);
    QVBoxLayout* layout = columnLayout(this);
    layout->addWidget(m_table, 1);
    layout->addLayout(foot);

    connect(m_differencesOnly, &QCheckBox::clicked, this, &ConfigPage::invalidate);
    connect(m_pairOnly, &QCheckBox::clicked, this, &ConfigPage::setPairOnly);
    connect(m_filter, &QLineEdit::textChanged, this, &ConfigPage::invalidate);
    connect(add, &QPushButton::clicked, this, &ConfigPage::addSetting);
    connect(&m_settings, &ConfigModel::correctionRequested, this, &ConfigPage::correct);
    connect(&m_settings, &ConfigModel::waiverRequested, this, &ConfigPage::waive);
}

void ConfigPage::setPairOnly(bool pairOnly)
{
    m_chosenPairOnly = pairOnly;
    invalidate();
}

std::vector<RunId> ConfigPage::listedRuns() const
{
    if (m_pairOnly->isChecked() && focus().baseline())
        return {focus().baseline()->id, focus().run()->id};
    if (m_pairOnly->isChecked() && focus().run())
        return {focus().run()->id};
    std::vector<RunId> ids;
    for (const EvaluatedRun& run : focus().evaluation()->runs) {
        if (run.shown)
            ids.push_back(run.id);
    }
    return ids;
}

void ConfigPage::refresh()
{
    m_pairOnly->setChecked(m_chosenPairOnly.value_or(focus().evaluation()->runs.size() > MostRunsSideBySide));
    const ConfigFilter filter{.differencesOnly = m_differencesOnly->isChecked(),
                              .withNoise = m_noise->isChecked(),
                              .text = m_filter->text().trimmed()};
    m_settings.setRuns(focus().evaluation(), listedRuns(), filter);
    const QString arrow = filter.withNoise ? "▾ " : "▸ ";
    m_noise->setText(arrow + tr("Paths, hosts and ports (%1)").arg(m_settings.noiseCount()));
    m_noise->setEnabled(m_settings.noiseCount() > 0);
    if (!filter.text.isEmpty())
        m_table->setEmptyText(tr("No setting has that in its name or value."));
    else if (m_settings.knowsAny())
        m_table->setEmptyText(tr("No setting that matters differs. Uncheck “Differences only” to see them all."));
    else
        m_table->setEmptyText(tr("These logs state no settings. Put a config file beside them, or state one below."));
    m_table->fitColumns();
}

void ConfigPage::correct(RunId id, const std::string& key, const std::string& value)
{
    m_review.edit(tr("Correct Setting"), [&](ReviewState& state) {
        RunEntry* entry = state.find(id);
        if (entry && value.empty())
            entry->overrides.erase(key);
        else if (entry)
            entry->overrides[key] = value;
    });
}

void ConfigPage::waive(const std::string& key, bool waived)
{
    m_review.edit(waived ? tr("Waive Setting") : tr("Take Waiver Back"), [&](ReviewState& state) {
        if (waived)
            state.options.waived.insert(key);
        else
            state.options.waived.erase(key);
    });
}

void ConfigPage::addSetting()
{
    if (!focus().run())
        return;
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("State a Setting"));
    dialog->setLabelText(
        tr("A setting of %1, such as global_batch=256:").arg(withoutMnemonics(printable(focus().run()->run->name))));
    dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    auto* edit = dialog->findChild<QLineEdit*>();
    edit->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\s*[^=\s]+\s*=\s*\S.*)"), edit));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, edit, id = focus().run()->id](const QString& text) {
        if (edit->hasAcceptableInput())
            correct(id, text.section('=', 0, 0).trimmed().toStdString(), text.section('=', 1).trimmed().toStdString());
    });
    dialog->open();
}

} // namespace lockstep
