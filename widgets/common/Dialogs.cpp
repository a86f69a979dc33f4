#include "widgets/common/Dialogs.h"

#include "widgets/common/Controls.h"

#include <QFileDialog>

namespace lockstep {
QFileDialog* askForNewFile(QWidget* window, const QString& title, const QString& folder, const QString& name,
                           const QString& filters, PathTaker then)
{
    auto* dialog = new QFileDialog(window, title, folder, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, std::move(then));
    return openDialog(dialog);
}

void askWhereToSave(QWidget* window, const QString& title, const QString& kind, const QString& suggestion,
                    PathTaker then)
{
    const QFileInfo suggested(suggestion);
    const QString suffix = '.' + suggested.suffix();
    const QString filter = QString("%1 (*%2)").arg(kind, suffix);
    const auto take = [=, then = std::move(then)](const QString& path) {
        if (path.endsWith(suffix, Qt::CaseInsensitive))
            then(path);
        else if (QFileInfo::exists(path + suffix)) // Nobody has agreed to replace that one yet.
            askWhereToSave(window, title, kind, path + suffix, then);
        else
            then(path + suffix);
    };
    askForNewFile(window, title, suggested.path(), suggested.fileName(), filter, take);
}

void askForFolder(QWidget* window, const QString& title, const QString& start, PathTaker then)
{
    auto* dialog = new QFileDialog(window, title, start);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, std::move(then));
    openDialog(dialog);
}

void askForFiles(QWidget* window, const QString& title, const QString& start, const QString& filter,
                 std::function<void(const QStringList&)> then)
{
    auto* dialog = new QFileDialog(window, title, start, filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, window, std::move(then));
    openDialog(dialog);
}

} // namespace lockstep
