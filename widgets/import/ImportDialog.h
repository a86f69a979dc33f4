#pragma once

#include "models/review/Worker.h"
#include "models/run/Source.h"
#include "widgets/common/Controls.h"
#include "widgets/import/DraftForm.h"
#include "widgets/import/PreviewView.h"

#include <memory>

namespace lockstep {

struct ImportSample;
struct TextPreview;

/// Shows how a text log or a table is read, and lets the user correct that and save it as a dialect. Once it is
/// accepted, call Review::reread().
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ImportDialog(const Source& source, QWidget* parent = nullptr);

    /// Empty until a dialect has been saved.
    QString dialectName() const { return m_savedName; }

    /// Saves the dialect, and stays open with the reason if that fails.
    void accept() override;

private:
    void load(const Source& source);
    void explainOwnNames();
    void refresh();
    void showPreview(const TextPreview& preview);
    void showProblem(const Message& problem);
    std::string draftJson(const QString& name) const;
    void enableSaving();

    DraftForm* m_form = new DraftForm;
    QLabel* m_hint = plainLabel(tr("Click a number to say what it is."), "dim");
    PreviewView* m_lines = new PreviewView;
    QLabel* m_summary = withFont(wrappedLabel(tr("Reading…")), 1, QFont::DemiBold);
    QLabel* m_remarks = wrappedLabel({}, "dim");
    QLineEdit* m_name = lineEdit(tr("Dialect name"), 24);
    QWidget* m_naming = new QWidget;
    QDialogButtonBox* m_buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    QPushButton* m_save = m_buttons->addButton(tr("Save Dialect"), QDialogButtonBox::AcceptRole);
    std::shared_ptr<const ImportSample> m_sample;
    bool m_draftReads = false;
    QString m_savedName;
    Worker m_worker;
};

} // namespace lockstep
