#include "widgets/common/Dialogs.h"

#include <QFileDialog>

namespace lockstep {
namespace {

QFileDialog* fileDialog(QWidget* window, const QString& title, const QString& start, const QString& filter)
{
    auto* dialog = new QFileDialog(window, title, start, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace

void askWhereToSave(QWidget* window, const QString& title, const QString& kind, const QString& suggestion,
                    PathTaker then)
{
    const QFileInfo suggested(suggestion);
    const QString suffix = '.' + suggested.suffix();
    QFileDialog* dialog = fileDialog(window, title, suggested.path(), QString("%1 (*%2)").arg(kind, suffix));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggested.fileName());
    QObject::connect(dialog, &QFileDialog::fileSelected, window, [=, then = std::move(then)](const QString& path) {
        if (path.endsWith(suffix, Qt::CaseInsensitive))
            then(path);
        else if (QFileInfo::exists(path + suffix)) // Nobody has agreed to replace that one yet.
            askWhereToSave(window, title, kind, path + suffix, then);
        else
            then(path + suffix);
    });
    dialog->open();
}

void askForFolder(QWidget* window, const QString& title, const QString& start, PathTaker then)
{
    QFileDialog* dialog = fileDialog(window, title, start, {});
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, std::move(then));
    dialog->open();
}

void askForFiles(QWidget* window, const QString& title, const QString& start, const QString& filter,
                 std::function<void(const QStringList&)> then)
{
    QFileDialog* dialog = fileDialog(window, title, start, filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, window, std::move(then));
    dialog->open();
}

} // namespace lockstep
