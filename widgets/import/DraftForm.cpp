#include "widgets/import/DraftForm.h"

#include "models/text/MessageText.h"
#include "widgets/import/PreviewView.h"

#include <QGridLayout>

namespace lockstep {
namespace {

/// The colour that a field has in the preview.
QWidget* swatch(PreviewSpan::Use use, const QPalette& palette)
{
    auto* patch = new QLabel;
    patch->setFixedSize(12, 12);
    patch->setStyleSheet("border-radius: 3px; background: "
                         + PreviewView::colourOf(use, palette).name(QColor::HexArgb));
    return patch;
}

std::string chosenIn(const QComboBox* box)
{
    return box->currentData().toString().toStdString();
}

/// Takes the first entry where none has that value.
void chooseIn(QComboBox* box, const std::string& value)
{
    const QSignalBlocker quiet(box);
    box->setCurrentIndex(std::max(0, box->findData(QString::fromStdString(value))));
}

QLabel* labelFor(QWidget* buddy)
{
    QLabel* label = plainLabel(buddy->accessibleName());
    label->setBuddy(buddy);
    return label;
}

} // namespace

DraftForm::DraftForm()
    : m_patternRow(panel(hbox({labelFor(m_pattern), {m_pattern, 1}}, {0, 6, 0, 0}, 8)))
{
    listUnits();
    m_pattern->setPlaceholderText(
        tr("Only if the lists lack a field. RE2, such as %1").arg(R"(#(?P<step>\d+) (?P<loss>\S+))"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    int column = 0;
    for (const Part* part : m_parts) {
        grid->addLayout(hbox({swatch(part->use, palette()), {labelFor(part->field), 1}}, {}, 6), 0, column);
        int row = 1;
        for (QComboBox* box : {part->field, part->unit, part->span}) {
            if (!box)
                break;
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            box->setMinimumContentsLength(10);
            box->setToolTip(box->accessibleName());
            grid->addWidget(box, row++, column);
            connect(box, &QComboBox::currentIndexChanged, this, [this] {
                enableUnits();
                emit edited();
            });
        }
        grid->setColumnStretch(column++, part->unit ? 5 : 4);
    }
    grid->addWidget(m_patternRow, 4, 0, 1, column);
    connect(m_pattern, &QLineEdit::textChanged, this, &DraftForm::followPattern);
}

void DraftForm::listUnits()
{
    m_time.unit->addItem(tr("Unit as logged"), "");
    m_time.unit->addItem(tr("Milliseconds"), "ms");
    m_time.unit->addItem(tr("Seconds"), "s");
    m_time.unit->addItem(tr("Minutes"), "min");
    m_time.unit->addItem(tr("Steps per second"), "it/s");
    m_time.span->addItem(tr("Of one step"), "step");
    m_time.span->addItem(tr("Since the last line"), "interval");
    m_time.span->addItem(tr("Since the start"), "launch");
    m_rate.unit->addItem(tr("Samples/s, whole job"), metric::SamplesPerS);
    m_rate.unit->addItem(tr("Samples/s per device"), metric::SamplesPerSPerDevice);
    m_rate.unit->addItem(tr("Tokens/s, whole job"), metric::TokensPerS);
    m_rate.unit->addItem(tr("Tokens/s per device"), metric::TokensPerSPerDevice);
    m_memory.unit->addItem(tr("Unit as logged"), "");
    m_memory.unit->addItem(tr("MiB"), "MiB");
    m_memory.unit->addItem(tr("GiB"), "GiB");
    m_memory.unit->addItem(tr("GB, decimal"), "gigabytes");
    m_memory.unit->addItem(tr("Bytes"), "bytes");
}

void DraftForm::offer(const FieldCensus& census, const DialectDraft& detected)
{
    m_fields = census.fields;
    m_detected = detected;
    chooseIn(m_time.unit, detected.timeUnit);
    chooseIn(m_time.span, detected.timeTotalOf);
    chooseIn(m_rate.unit, detected.rateMetric);
    chooseIn(m_memory.unit, detected.memoryUnit);
    m_time.span->setHidden(census.isOfTable);
    m_patternRow->setHidden(census.isOfTable);
    listFields(m_fields, m_detected);
}

DialectDraft DraftForm::draft() const
{
    DialectDraft draft = m_detected;
    draft.step = chosenIn(m_step.field);
    draft.loss = chosenIn(m_loss.field);
    draft.time = chosenIn(m_time.field);
    draft.timeUnit = chosenIn(m_time.unit);
    draft.timeTotalOf = chosenIn(m_time.span);
    draft.rate = chosenIn(m_rate.field);
    draft.rateMetric = chosenIn(m_rate.unit);
    draft.memory = chosenIn(m_memory.field);
    draft.memoryUnit = chosenIn(m_memory.unit);
    draft.pattern = m_pattern->text().toStdString();
    return draft;
}

void DraftForm::fillMenu(QMenu* menu, const std::string& field)
{
    const QString name = QString::fromStdString(field);
    menu->addAction(withoutMnemonics(printable(field)))->setEnabled(false);
    menu->addSeparator();
    if (m_loss.field->findData(name) < 0) {
        menu->addAction(tr("Only a pattern can take this number"))->setEnabled(false);
        return;
    }
    for (const Part* part : m_parts) {
        QMenu* holder = part->unit ? menu->addMenu(part->field->accessibleName()) : menu;
        for (int unit = 0; unit < (part->unit ? part->unit->count() : 1); ++unit) {
            const QString text = part->unit ? part->unit->itemText(unit) : part->field->accessibleName();
            QAction* action = holder->addAction(text, this, [this, name, part, unit] { assign(name, part, unit); });
            checkable(action, chosenIn(part->field) == field && (!part->unit || part->unit->currentIndex() == unit));
        }
    }
    menu->addSeparator();
    menu->addAction(tr("None of These"), this, [this, name] { assign(name, nullptr, 0); });
}

void DraftForm::assign(const QString& field, const Part* part, int unit)
{
    for (const Part* each : m_parts) {
        if (each == part || each->field->currentData() == field)
            chooseIn(each->field, each == part ? field.toStdString() : std::string());
    }
    if (part && part->unit)
        chooseIn(part->unit, part->unit->itemData(unit).toString().toStdString());
    enableUnits();
    emit edited();
}

void DraftForm::followPattern()
{
    std::vector<FieldCensus::Field> groups;
    for (const std::string& name : groupNames(m_pattern->text().toStdString()))
        groups.push_back({name});
    if (m_pattern->text().isEmpty())
        listFields(m_fields, m_detected);
    else
        listFields(groups, {.step = "step", .loss = "loss", .time = "time", .rate = "throughput", .memory = "memory"});
    emit edited();
}

void DraftForm::listFields(const std::vector<FieldCensus::Field>& fields, const DialectDraft& chosen)
{
    for (const auto& [box, name] : {std::pair(m_step.field, chosen.step),
                                    {m_loss.field, chosen.loss},
                                    {m_time.field, chosen.time},
                                    {m_rate.field, chosen.rate},
                                    {m_memory.field, chosen.memory}}) {
        const QSignalBlocker quiet(box);
        box->clear();
        box->addItem(tr("Not chosen"), "");
        for (const FieldCensus::Field& field : fields) {
            const QString label = field.example.empty()
                                      ? printable(field.name)
                                      : tr("%1 (%2)").arg(printable(field.name), printable(field.example));
            box->addItem(label, QString::fromStdString(field.name));
        }
        chooseIn(box, name);
    }
    enableUnits();
}

void DraftForm::enableUnits()
{
    for (const Part* part : m_parts) {
        for (QComboBox* box : {part->unit, part->span}) {
            if (box)
                box->setEnabled(part->field->currentIndex() > 0);
        }
    }
}

} // namespace lockstep
