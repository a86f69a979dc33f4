#pragma once

#include "models/review/Worker.h"
#include "widgets/report/ComparisonSubject.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace lockstep {

class ComparisonChoices;
class FigurePreview;

/// Format, size, DPI and content of a figure, with a preview. It makes, saves and copies on a worker, closes once that
/// has worked, and shows an error in place if it hasn't. It remembers the choices and the folder.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `fileStem` is the suggested file name, without folder or suffix. A ComparisonSubject gets further choices.
    ExportDialog(FigureMaker maker, QString fileStem, QWidget* parent = nullptr);

    /// What Save does once a file is chosen. The suffix decides the format. With a figure per candidate, their
    /// names go before it, and it asks before it replaces files.
    void saveTo(const QString& path);
    void copyToClipboard();
    /// Figures that are not saved yet never will be, and the preview stops.
    void reject() override;

signals:
    void saved(const QStringList& paths);
    void copied();
    void failed(const QString& error);

private:
    bool isCustom() const;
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
    FigurePreview* m_preview;
    QComboBox* m_format;
    QComboBox* m_preset; ///< each item holds its size, but for the last, which is custom
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_dpi;
    QLabel* m_outcome;
    QLabel* m_error;
    QWidget* m_choices;
    QPushButton* m_save = nullptr;
    QPushButton* m_copy = nullptr;
    ComparisonChoices* m_comparison = nullptr; ///< null for other figures
    QStringList m_paths; ///< that are being saved
    std::vector<FigureMaker> m_makers; ///< for each of them
    Worker m_worker;
};

} // namespace lockstep
