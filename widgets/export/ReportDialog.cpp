#include "widgets/export/ReportDialog.h"

#include "models/review/ReviewText.h"

#include <QFormLayout>
#include <QScreen>

#include <algorithm>

namespace lockstep {

ReportDialog::ReportDialog(Review& review, QString savedReview, QWidget* parent)
    : QDialog(parent)
    , m_review(review)
    , m_savedReview(std::move(savedReview))
    , m_previous(makeAction(this, tr("Previous Page"), Qt::Key_PageUp, {}, [this] { showPage(m_page - 1); }))
    , m_next(makeAction(this, tr("Next Page"), Qt::Key_PageDown, {}, [this] { showPage(m_page + 1); }))
{
    setWindowTitle(tr("Export Report"));
    addActions({m_previous, m_next});
    auto* buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    QPushButton* save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    save->setDefault(true);
    setRole(save, "primary");
    setLayout(hbox({makePreview(), {vbox({makeChoices(), Stretch{1}, buttons}, {}, 8), 1}}, {14, 14, 14, 10}, 18));

    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, [this] { showPage(m_page); });
    connect(&review, &Review::evaluated, this, &ReportDialog::gather);
    gather();
    m_title->setFocus();
}

QWidget* ReportDialog::makeChoices()
{
    const Notes& notes = m_review.state().notes;
    const Evaluation& evaluation = *m_review.evaluation();
    const auto previewSoon = [this] { m_pause.start(); };
    m_title->setPlaceholderText(tr("Made from the runs' names"));
    m_title->setText(QString::fromStdString(notes.title));
    m_caption->setPlaceholderText(tr("Stand under the title"));
    m_caption->setPlainText(QString::fromStdString(notes.caption));
    m_reviewer->setText(QString::fromStdString(notes.reviewer));
    // In the order of the enum.
    m_decision->addItem(tr("Undecided"));
    for (const Decision decision : {Decision::Accept, Decision::Reject, Decision::NeedsRerun})
        m_decision->addItem(decisionText(decision));
    m_decision->setCurrentIndex(static_cast<int>(notes.decision));
    connect(m_title, &QLineEdit::textChanged, this, previewSoon);
    connect(m_caption, &QPlainTextEdit::textChanged, this, previewSoon);
    connect(m_reviewer, &QLineEdit::textChanged, this, previewSoon);
    connect(m_decision, &QComboBox::currentIndexChanged, this, previewSoon);

    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("Re&marks"), m_caption);
    form->addRow(tr("&Reviewer"), m_reviewer);
    form->addRow(tr("&Decision"), m_decision);
    QVBoxLayout* parts = vbox({}, {}, 4);
    form->addRow(tr("Sections"), parts);
    for (const ReportPart part : reportParts(evaluation)) {
        QCheckBox* box = m_parts[part] = new QCheckBox(reportPartTitle(part));
        box->setChecked(!notes.omittedSections.contains(reportPartId(part)));
        connect(box, &QCheckBox::toggled, this, previewSoon);
        parts->addWidget(box);
    }
    for (const ReportPart part : {ReportPart::Config, ReportPart::Outliers}) {
        if (m_parts.contains(part)) {
            m_parts[part]->setEnabled(m_parts[ReportPart::Candidates]->isChecked());
            connect(m_parts[ReportPart::Candidates], &QCheckBox::toggled, m_parts[part], &QWidget::setEnabled);
        }
    }
    form->addRow(wrappedLabel(tr("The computed verdict, its reasons and any waivers are always in the report. Your "
                                 "decision stands beside the verdict."),
                              "dim"));
    QWidget* choices = panel(form);
    choices->setMinimumWidth(fontMetrics().averageCharWidth() * 48);
    return choices;
}

QLayout* ReportDialog::makePreview()
{
    const int height = std::clamp(screen()->availableGeometry().height() - 130, 380, 860);
    m_sheet->setFixedSize(PageSize.scaled(height, height, Qt::KeepAspectRatio).toSize());
    m_sheet->setFrameShape(QFrame::Box);
    m_sheet->setFrameShadow(QFrame::Sunken);
    m_sheet->setScaledContents(true);
    m_sheet->setAccessibleName(tr("Preview of the report"));
    m_place->setObjectName("place");
    return vbox({m_sheet, hbox({textButton(m_previous), {m_place, 1, Qt::AlignCenter}, textButton(m_next)})}, {}, 4);
}

Notes ReportDialog::chosenNotes() const
{
    Notes notes = m_review.state().notes;
    notes.title = m_title->text().trimmed().toStdString();
    notes.caption = m_caption->toPlainText().trimmed().toStdString();
    notes.reviewer = m_reviewer->text().trimmed().toStdString();
    notes.decision = static_cast<Decision>(m_decision->currentIndex());
    for (const auto& [part, box] : m_parts) {
        if (box->isChecked())
            notes.omittedSections.erase(reportPartId(part));
        else
            notes.omittedSections.insert(reportPartId(part));
    }
    return notes;
}

// The pages are shown at once, and again with their figures. Logs that go on growing don't start this over.
void ReportDialog::gather()
{
    if (!m_awaitsVerdicts)
        return;
    m_awaitsVerdicts = !m_review.isSettled();
    m_materials = {.evaluation = m_review.evaluation()};
    auto whole = std::make_shared<Evaluation>(*m_materials.evaluation);
    whole->notes.omittedSections.clear();
    m_gatherer.start(
        [whole, saved = m_savedReview](std::stop_token stop) {
            return gatherReport(whole, {.savedReview = saved, .stop = std::move(stop)});
        },
        [this](ReportMaterials materials) {
            m_materials = std::move(materials);
            showPage(m_page);
        });
    showPage(m_page);
}

void ReportDialog::showPage(int page)
{
    m_page = std::max(page, 0);
    // Twice as fine as the screen, since small text scales down better than it is drawn.
    const int height = qRound(2 * devicePixelRatioF() * m_sheet->height());
    m_painter.start([materials = m_materials, notes = chosenNotes(), page = m_page,
                     height](const std::stop_token& stop) { return previewPage(materials, notes, page, height, stop); },
                    [this](const PagePreview& preview) { showPreview(preview); });
}

void ReportDialog::showPreview(const PagePreview& preview)
{
    m_page = preview.page;
    m_sheet->setPixmap(QPixmap::fromImage(preview.image));
    m_place->setText(m_gatherer.isBusy() ? tr("Drawing the plots…")
                                         : tr("Page %1 of %2").arg(preview.page + 1).arg(preview.pageCount));
    m_previous->setEnabled(preview.page > 0);
    m_next->setEnabled(preview.page + 1 < preview.pageCount);
}

void ReportDialog::done(int result)
{
    m_awaitsVerdicts = false;
    m_pause.stop();
    m_gatherer.cancel();
    m_painter.cancel();
    if (const Notes notes = chosenNotes(); result == Accepted && notes != m_review.state().notes)
        m_review.edit(tr("Set Up Report"), [&](ReviewState& state) { state.notes = notes; });
    QDialog::done(result);
}

} // namespace lockstep
