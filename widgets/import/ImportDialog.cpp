#include "widgets/import/ImportDialog.h"

#include "models/readers/exports/SaveDialect.h"
#include "models/readers/files/FormatReader.h"
#include "models/readers/formats/text/DialectCatalog.h"
#include "models/sources/OpenSource.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "widgets/common/Controls.h"
#include "widgets/import/DraftForm.h"
#include "widgets/import/PreviewView.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace lockstep {
namespace {

constexpr std::size_t SampleBytes = std::size_t{4} << 20;
constexpr int TableNoteWidth = 480;

bool choosesSomething(const DialectDraft& draft)
{
    return !draft.pattern.empty() || !draft.loss.empty() || !draft.time.empty() || !draft.step.empty();
}

bool isAboutReading(const Finding& finding)
{
    const std::string_view code = finding.code();
    return code == "guess" || code == "step-axis" || code == "restart" || code == "repeated-steps" || code == "cut-off";
}

QString unusedName()
{
    const auto catalog = allDialects();
    QString name = "my-log";
    for (int number = 2; catalog->find(name.toStdString()); ++number)
        name = "my-log-" + QString::number(number);
    return name;
}

} // namespace

struct ImportDialog::Sample {
    std::string text;
    bool isWholeFile = true;
    bool isTable = false;
    FieldCensus census;
    TextPreview detected;
};

ImportDialog::ImportDialog(const Source& source, QWidget* parent)
    : QDialog(parent)
    , m_form(new DraftForm)
    , m_lines(new PreviewView)
    , m_summary(wrappedLabel(tr("Reading…")))
    , m_remarks(wrappedLabel({}, "dim"))
    , m_name(lineEdit(tr("Dialect name"), 24))
    , m_naming(new QWidget)
    , m_buttons(dialogButtons(this, QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("How to Read %1").arg(printable(source.fileName())));
    resize(980, 640);
    setFontScale(m_summary, 1, QFont::DemiBold);
    m_summary->setAccessibleName(tr("What was read"));
    m_name->setText(unusedName());
    m_form->setEnabled(false);

    m_save = m_buttons->addButton(tr("Save Dialect"), QDialogButtonBox::AcceptRole);
    m_save->setDefault(true);
    setRole(m_save, "primary");
    QLabel* nameLabel = plainLabel(tr("Dialect &name"));
    nameLabel->setBuddy(m_name);
    QLabel* scope = wrappedLabel(tr("Logs like this one will be read with it, on the command line too."), "dim");
    m_naming->setLayout(hbox({nameLabel, m_name, {scope, 1}}, {}, 8));
    QHBoxLayout* footer = hbox({{m_naming, 1}, m_buttons}, {}, 8);
    setLayout(vbox({m_form, {m_lines, 1}, m_summary, m_remarks, footer}, {16, 16, 16, 16}, 10));

    connect(m_form, &DraftForm::edited, this, &ImportDialog::refresh);
    connect(m_name, &QLineEdit::textChanged, this, &ImportDialog::enableSaving);
    enableSaving();
    load(source);
}

void ImportDialog::load(const Source& source)
{
    const auto read = [source](std::stop_token stop) {
        auto sample = std::make_shared<Sample>();
        try {
            sample->isTable = needsNoDialect(source);
            if (sample->isTable)
                return sample;
            sample->text = readTextHead(source, SampleBytes);
            sample->isWholeFile = sample->text.size() < SampleBytes;
            if (!sample->isWholeFile)
                sample->text.resize(sample->text.find_last_of("\r\n") + 1);
            sample->census = takeCensus(sample->text);
            sample->detected = previewText(sample->text, {}, std::move(stop));
        } catch (const ReadError& error) {
            sample->detected.problem = error.message();
        }
        return sample;
    };
    m_worker.start(read, [this](std::shared_ptr<Sample> sample) {
        m_sample = std::move(sample);
        if (m_sample->isTable) {
            explainTable();
            return;
        }
        m_form->offer(m_sample->census, m_sample->detected);
        m_form->setEnabled(!m_sample->detected.problem);
        showPreview(m_sample->detected);
    });
}

void ImportDialog::explainTable()
{
    m_summary->setText(tr("This file is read as a table, so it needs no dialect."));
    m_remarks->setText(tr("Each of its columns is a metric. To compare a different column, choose it under Metric."));
    m_buttons->setStandardButtons(QDialogButtonBox::Close); // first, as it shows every button again
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_lines, m_naming, m_save})
        part->hide();
    layout()->activate();
    resize(TableNoteWidth, layout()->totalHeightForWidth(TableNoteWidth));
}

std::string ImportDialog::draftJson(const QString& name) const
{
    DialectDraft draft = m_form->draft();
    draft.name = name.trimmed().toStdString();
    draft.base = m_sample->detected.builtInDialect;
    return choosesSomething(draft) ? dialectJson(draft, m_sample->census) : std::string();
}

void ImportDialog::refresh()
{
    m_draftReads = false;
    enableSaving();
    m_worker.start([sample = m_sample, json = draftJson("draft")](
                       std::stop_token stop) { return previewText(sample->text, json, std::move(stop)); },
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
        facts << tr("No loss yet. Choose its field, or write a pattern.");
    }
    if (const Series* time = preview.run.series(metric::StepTimeMs))
        facts << tr("The last step took %1 ms.").arg(measureText(time->values.back()));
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
