#pragma once

#include "models/review/Worker.h"
#include "widgets/common/Controls.h"
#include "widgets/export/ComparisonChoices.h"
#include "widgets/report/FigurePreview.h"

class QSpinBox;

namespace lockstep {

/// Format, size, DPI and content of a figure, with a preview. It makes, saves and copies on a worker, closes once that
/// has worked, and shows an error in place if it hasn't. It remembers the choices and the folder.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `fileStem` is the suggested file name, without folder or suffix. A ComparisonSubject gets further choices.
    ExportDialog(FigureMaker maker, QString fileStem, QWidget* parent = nullptr);

    /// The figure's own title and caption, which can be changed here.
    void setWords(const FigureWords& words);
    FigureWords words() const;

    /// What Save does once a file is chosen. The suffix decides the format. With a figure per candidate, their
    /// names go before it, and it asks before it replaces files.
    void saveTo(const QString& path);
    void copyToClipboard();
    /// Figures that are not saved yet never will be, and the preview stops.
    void reject() override;

signals:
    void saved(const QStringList& paths);
    void copied();

private:
    bool isCustom() const { return m_preset->currentIndex() == m_preset->count() - 1; }
    QSize chosenSize() const;
    void layOut();
    void restoreChoices();
    void remake();
    void describe();
    void chooseFile();
    /// Makes and saves one figure after another.
    void saveFrom(std::size_t index);
    void setWorking(bool working);
    void conclude(const std::optional<QString>& error);

    FigureMaker m_maker;
    QString m_fileStem;
    FigurePreview* m_preview = new FigurePreview;
    QLineEdit* m_title = lineEdit(tr("Title"));
    QPlainTextEdit* m_caption = textArea(tr("Caption"), 3);
    QComboBox* m_format = new QComboBox;
    QComboBox* m_preset = new QComboBox; ///< each item holds its size, but for the last, which is custom
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_dpi;
    QLabel* m_outcome = wrappedLabel();
    QLabel* m_error = wrappedLabel({}, "problem");
    QWidget* m_choices = new QWidget;
    QPushButton* m_save = nullptr;
    QPushButton* m_copy = nullptr;
    ComparisonChoices* m_comparison = nullptr; ///< null for other figures
    std::vector<ComparisonChoices::File> m_files; ///< that are being saved
    Worker m_worker;
};

} // namespace lockstep
