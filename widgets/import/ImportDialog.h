#pragma once

#include "models/review/Worker.h"
#include "models/run/Source.h"

#include <QDialog>

#include <memory>

class QDialogButtonBox;
class QLabel;
class QLineEdit;

namespace lockstep {

class DraftForm;
class Message;
class PreviewView;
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

    DraftForm* m_form;
    QLabel* m_hint;
    PreviewView* m_lines;
    QLabel* m_summary;
    QLabel* m_remarks;
    QLineEdit* m_name;
    QWidget* m_naming;
    QDialogButtonBox* m_buttons;
    QPushButton* m_save = nullptr;
    std::shared_ptr<const ImportSample> m_sample;
    bool m_draftReads = false;
    QString m_savedName;
    Worker m_worker;
};

} // namespace lockstep
