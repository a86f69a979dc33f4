#include "widgets/import/DraftForm.h"

#include "models/text/MessageText.h"
#include "widgets/common/Controls.h"
#include "widgets/import/PreviewView.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPainter>

namespace lockstep {
namespace {

using Use = PreviewSpan::Use;

/// The colour that a field has in the preview.
class Swatch : public QWidget {
public:
    explicit Swatch(Use use)
        : m_use(use)
    {
        setFixedSize(12, 12);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(PreviewView::colourOf(m_use, palette()));
        painter.drawRoundedRect(rect(), 3, 3);
    }

private:
    Use m_use;
};

std::string chosenIn(const QComboBox* box)
{
    return box->currentData().toString().toStdString();
}

std::string sourceKeyOf(const Run& run, const char* name)
{
    return run.series(name) ? run.series(name)->sourceKey : std::string();
}

} // namespace

DraftForm::DraftForm(QWidget* parent)
    : QWidget(parent)
    , m_step(comboBox(tr("Step")))
    , m_loss(comboBox(tr("Loss")))
    , m_time(comboBox(tr("Time")))
    , m_timeUnit(comboBox(tr("Unit")))
    , m_timeSpan(comboBox(tr("Time of")))
    , m_pattern(lineEdit(tr("Pattern")))
{
    m_timeUnit->addItem(tr("As logged"), "");
    m_timeUnit->addItem(tr("Milliseconds"), "ms");
    m_timeUnit->addItem(tr("Seconds"), "s");
    m_timeUnit->addItem(tr("Minutes"), "min");
    m_timeUnit->addItem(tr("Steps per second"), "it/s");
    m_timeSpan->addItem(tr("One step"), "step");
    m_timeSpan->addItem(tr("All steps since the last line"), "interval");
    m_timeSpan->addItem(tr("All steps so far"), "launch");
    m_pattern->setPlaceholderText(
        tr("Only if the lists lack a field. RE2, such as %1").arg(R"(#(?P<step>\d+) (?P<loss>\S+))"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    const auto caption = [](const QString& text, QWidget* buddy, std::optional<Use> use) {
        auto* row = hbox({}, {}, 6);
        if (use)
            row->addWidget(new Swatch(*use));
        QLabel* label = plainLabel(text);
        label->setBuddy(buddy);
        row->addWidget(label, 1);
        return row;
    };
    const std::array<std::pair<QComboBox*, std::optional<Use>>, 5> boxes{
        {{m_step, Use::Counter}, {m_loss, Use::Loss}, {m_time, Use::Time}, {m_timeUnit, {}}, {m_timeSpan, {}}}};
    int column = 0;
    for (const auto& [box, use] : boxes) {
        if (use) {
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            box->setMinimumContentsLength(12);
        }
        grid->addLayout(caption(box->accessibleName(), box, use), 0, column);
        grid->addWidget(box, 1, column);
        grid->setColumnStretch(column++, use ? 1 : 0);
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            enableTime();
            emit edited();
        });
    }
    grid->setRowMinimumHeight(2, 4);
    grid->addLayout(caption(m_pattern->accessibleName(), m_pattern, {}), 3, 0);
    grid->addWidget(m_pattern, 4, 0, 1, column);
    connect(m_pattern, &QLineEdit::textChanged, this, &DraftForm::followPattern);
}

void DraftForm::offer(const FieldCensus& census, const TextPreview& detected)
{
    m_fields = census.fields;
    m_detected = {.step = detected.stepField,
                  .loss = sourceKeyOf(detected.run, metric::Loss),
                  .time = sourceKeyOf(detected.run, metric::StepTimeMs)};
    const QSignalBlocker quiet(m_timeSpan);
    m_timeSpan->setCurrentIndex(std::max(0, m_timeSpan->findData(QString::fromStdString(detected.timeTotalOf))));
    listFields(m_fields, m_detected);
}

DialectDraft DraftForm::draft() const
{
    return {.step = chosenIn(m_step),
            .loss = chosenIn(m_loss),
            .time = chosenIn(m_time),
            .timeUnit = chosenIn(m_timeUnit),
            .timeTotalOf = chosenIn(m_timeSpan),
            .pattern = m_pattern->text().toStdString()};
}

void DraftForm::followPattern()
{
    std::vector<FieldCensus::Field> groups;
    for (const std::string& name : groupNames(m_pattern->text().toStdString()))
        groups.push_back({name});
    if (m_pattern->text().isEmpty())
        listFields(m_fields, m_detected);
    else
        listFields(groups, {.step = "step", .loss = "loss", .time = "time"});
    emit edited();
}

void DraftForm::listFields(const std::vector<FieldCensus::Field>& fields, const DialectDraft& chosen)
{
    for (const auto& [box, name] :
         {std::pair(m_step, chosen.step), std::pair(m_loss, chosen.loss), std::pair(m_time, chosen.time)}) {
        const QSignalBlocker quiet(box);
        box->clear();
        box->addItem(tr("Not chosen"), "");
        for (const FieldCensus::Field& field : fields) {
            const QString label = field.example.empty()
                                      ? printable(field.name)
                                      : tr("%1 (%2)").arg(printable(field.name), printable(field.example));
            box->addItem(label, QString::fromStdString(field.name));
        }
        box->setCurrentIndex(std::max(0, box->findData(QString::fromStdString(name))));
    }
    enableTime();
}

void DraftForm::enableTime()
{
    m_timeUnit->setEnabled(m_time->currentIndex() > 0);
    m_timeSpan->setEnabled(m_time->currentIndex() > 0);
}

} // namespace lockstep
