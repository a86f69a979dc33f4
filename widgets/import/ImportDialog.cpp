#include "widgets/import/ImportDialog.h"

#include "models/readers/exports/SaveDialect.h"
#include "models/readers/files/ImportSample.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"

namespace lockstep {
namespace {

constexpr int TableNoteWidth = 480;

bool choosesSomething(const DialectDraft& draft)
{
    return !draft.pattern.empty() || !draft.chosenFields().empty();
}

bool isAboutReading(const Finding& finding)
{
    const std::string_view code = finding.code();
    return code == "guess" || code == "step-axis" || code == "restart" || code == "repeated-steps" || code == "cut-off";
}

/// In the units that the tables will show.
QStringList costFacts(const Run& run)
{
    QStringList facts;
    const auto add = [&](const char* name, const QString& pattern) {
        if (const Series* series = run.series(name))
            facts << pattern.arg(measureText(series->values.back()));
    };
    add(metric::StepTimeMs, ImportDialog::tr("%1 ms"));
    add(metric::SamplesPerS, ImportDialog::tr("%1 samples/s"));
    add(metric::SamplesPerSPerDevice, ImportDialog::tr("%1 samples/s per device"));
    add(metric::TokensPerS, ImportDialog::tr("%1 tokens/s"));
    add(metric::TokensPerSPerDevice, ImportDialog::tr("%1 tokens/s per device"));
    if (!facts.isEmpty())
        facts = {ImportDialog::tr("Last step: %1.").arg(listed(facts))};
    if (!run.peakMemoryMib.empty())
        facts << ImportDialog::tr("Peak memory: %1 MiB.").arg(measureText(run.peakMemoryMib.begin()->second));
    return facts;
}

} // namespace

ImportDialog::ImportDialog(const Source& source, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("How to Read %1").arg(printable(source.fileName())));
    resize(980, 640);
    m_summary->setAccessibleName(tr("What was read"));
    m_form->setEnabled(false);

    m_save->setDefault(true);
    setRole(m_save, "primary");
    QLabel* nameLabel = plainLabel(tr("Dialect &name"));
    nameLabel->setBuddy(m_name);
    QLabel* scope =
        wrappedLabel(tr("All logs like this one are read with it, open ones and on the command line too."), "dim");
    m_naming->setLayout(hbox({nameLabel, m_name, {scope, 1}}, {}, 8));
    QHBoxLayout* footer = hbox({{m_naming, 1}, m_buttons}, {}, 8);
    setLayout(vbox({m_form, m_hint, {m_lines, 1}, m_summary, m_remarks, footer}, {16, 16, 16, 16}, 10));

    connect(m_form, &DraftForm::edited, this, &ImportDialog::refresh);
    connect(m_lines, &PreviewView::numberClicked, this, [this](const std::string& field, const QPoint& place) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        m_form->fillMenu(menu, field);
        menu->popup(place);
    });
    connect(m_name, &QLineEdit::textChanged, this, &ImportDialog::enableSaving);
    enableSaving();
    load(source);
}

void ImportDialog::load(const Source& source)
{
    const auto read = [source](const std::stop_token& stop) {
        return std::make_shared<const ImportSample>(ImportSample::of(source, stop));
    };
    m_worker.start(read, [this](std::shared_ptr<const ImportSample> sample) {
        m_sample = std::move(sample);
        if (!m_sample->takesDialect) {
            explainOwnNames();
            return;
        }
        m_name->setText(QString::fromStdString(m_sample->draft.name));
        m_form->offer(m_sample->census, m_sample->draft);
        m_form->setEnabled(!m_sample->detected.problem);
        showPreview(m_sample->detected);
    });
}

void ImportDialog::explainOwnNames()
{
    m_summary->setText(tr("This file names its values itself, and a dialect has no say in it."));
    m_remarks->setText(tr("Each of its columns is a metric. To compare a different column, choose it under Metric."));
    m_buttons->setStandardButtons(QDialogButtonBox::Close); // first, as it shows every button again
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_hint, m_lines, m_naming, m_save})
        part->hide();
    layout()->activate();
    resize(TableNoteWidth, layout()->totalHeightForWidth(TableNoteWidth));
}

std::string ImportDialog::draftJson(const QString& name) const
{
    DialectDraft draft = m_form->draft();
    draft.name = name.trimmed().toStdString();
    return choosesSomething(draft) ? dialectJson(draft, m_sample->census) : std::string();
}

void ImportDialog::refresh()
{
    m_draftReads = false;
    enableSaving();
    m_worker.start([sample = m_sample,
                    json = draftJson("draft")](const std::stop_token& stop) { return sample->preview(json, stop); },
                   [this, isDraft = choosesSomething(m_form->draft())](const TextPreview& preview) {
                       m_draftReads = isDraft && !preview.run.metrics.empty();
                       showPreview(preview);
                   });
}

void ImportDialog::showPreview(const TextPreview& preview)
{
    m_lines->showLines(preview.lines);
    enableSaving();
    if (preview.problem) {
        showProblem(*preview.problem);
        return;
    }

    QStringList facts;
    if (const Series* loss = preview.run.series(metric::Loss)) {
        facts << tr("Loss at %1 steps (%2), from %3 to %4.")
                     .arg(countText(static_cast<double>(loss->size())), rangeText(loss->range()),
                          numberText(loss->values.front(), 6), numberText(loss->values.back(), 6));
    } else {
        facts << tr("No loss yet. Click it in a line above.");
    }
    facts << costFacts(preview.run);
    m_summary->setText(facts.join(' '));

    QStringList remarks;
    if (!m_sample->isWholeFile)
        remarks << tr("This is from the start of the file only.");
    for (const Finding& finding : preview.run.findings) {
        if (isAboutReading(finding))
            remarks << sentence(finding.message);
    }
    m_remarks->setText(remarks.join(' '));
    m_remarks->setVisible(!remarks.isEmpty());
}

void ImportDialog::showProblem(const Message& problem)
{
    const auto cause = problem.arguments().find("cause");
    if (problem.id() == "dialect/bad-pattern")
        m_summary->setText(tr("The pattern is not valid: %1.").arg(printable(std::get<std::string>(cause->second))));
    else if (problem.id() == "dialect/bad-value")
        m_summary->setText(tr("Name each number that the pattern takes, as in %1.").arg(R"((?P<loss>\S+))"));
    else
        m_summary->setText(sentence(problem));
    m_remarks->setText(advice(problem));
    m_remarks->setVisible(!m_remarks->text().isEmpty());
}

void ImportDialog::enableSaving()
{
    m_save->setEnabled(m_draftReads && !m_name->text().trimmed().isEmpty());
}

void ImportDialog::accept()
{
    if (!m_save->isEnabled())
        return;
    try {
        saveUserDialect(draftJson(m_name->text()));
        m_savedName = m_name->text().trimmed();
        QDialog::accept();
    } catch (const ReadError& error) {
        showProblem(error.message());
    }
}

} // namespace lockstep
