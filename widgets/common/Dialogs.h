#pragma once

#include <QString>

#include <functional>

class QFileDialog;
class QWidget;

// These return at once. `then` is called only if the user chooses something.
namespace lockstep {

using PathTaker = std::function<void(const QString& path)>;

/// It offers the first filter, and the suffix of `name`.
QFileDialog* askForNewFile(QWidget* window, const QString& title, const QString& folder, const QString& name,
                           const QString& filters, PathTaker then);
/// The chosen path ends in the suffix of `suggestion`, so a log can't be chosen and overwritten.
void askWhereToSave(QWidget* window, const QString& title, const QString& kind, const QString& suggestion,
                    PathTaker then);
void askForFolder(QWidget* window, const QString& title, const QString& start, PathTaker then);
void askForFiles(QWidget* window, const QString& title, const QString& start, const QString& filter,
                 std::function<void(const QStringList& paths)> then);

} // namespace lockstep
