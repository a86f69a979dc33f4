#pragma once

#include "widgets/report/ComparisonSubject.h"

#include <QDialog>

#include <functional>
#include <memory>

namespace lockstep {

/// Format, size, DPI and content of a figure, with a preview. It saves and copies on a worker, closes once that has
/// worked, and shows an error in place if it hasn't. It remembers the choices and the folder.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// Makes the figure at a size; an empty size asks for its own. A ComparisonSubject gets further choices.
    using FigureMaker = std::function<Figure(QSize)>;

    /// `fileStem` is the suggested file name, without folder or suffix.
    ExportDialog(FigureMaker maker, const QString& fileStem, QWidget* parent = nullptr);
    ~ExportDialog() override;

    /// What Save does once a file is chosen. The suffix decides the format. With a figure per candidate, their
    /// names go before it, and it asks before it replaces files.
    void saveTo(const QString& path);
    void copyToClipboard();
    /// Figures that are not saved yet never will be.
    void reject() override;

signals:
    void saved(const QStringList& paths);
    void copied();
    void failed(const QString& error);

private:
    struct Parts;
    void layOut();
    void restoreChoices();
    void remake();
    void describe();
    void chooseFile();
    /// Makes and saves one figure after another, so that the window stays alive.
    void saveFrom(std::size_t index);
    void setWorking(bool working);
    void conclude(const std::optional<QString>& error);

    std::unique_ptr<Parts> m_parts;
};

} // namespace lockstep
