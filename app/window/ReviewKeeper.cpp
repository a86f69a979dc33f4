#include "app/window/ReviewKeeper.h"

#include "models/review/RunIdentity.h"
#include "models/text/MessageText.h"
#include "widgets/common/Dialogs.h"
#include "widgets/report/PairFigures.h"

#include <QDir>
#include <QMessageBox>

namespace lockstep {
namespace {

QString nameOf(const QString& path)
{
    return printable(QFileInfo(path).fileName());
}

/// Beside the last thing that was opened from disk.
QString folderOfLogs(const ReviewState& state)
{
    QString folder = QDir::homePath();
    for (const RunEntry& entry : state.runs) {
        const auto& opened = entry.recipe.opened;
        if (opened && !opened->pastedText && !opened->paths.empty() && opened->paths.front().is_absolute())
            folder = QString::fromStdString(toUtf8(opened->paths.front().parent_path()));
    }
    return folder;
}

} // namespace

ReviewKeeper::ReviewKeeper(Review& review, Banner& banner, QWidget* window)
    : QObject(window)
    , m_review(review)
    , m_banner(banner)
    , m_window(window)
    , m_store(review)
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(TaskBar::Patience);
    connect(&m_patience, &QTimer::timeout, m_bar, &QWidget::show);
    connect(m_bar, &TaskBar::cancelled, this, &ReviewKeeper::cancel);
    connect(&m_store, &ReviewStore::changed, this, &ReviewKeeper::showTitle);
    connect(&m_store, &ReviewStore::opened, this, &ReviewKeeper::finish);
    connect(&m_store, &ReviewStore::saved, this, [this] {
        m_banner.showNews(tr("Saved %1").arg(printable(QDir::toNativeSeparators(m_store.path()))));
        emit saved(m_store.path());
        finish();
    });
    connect(&m_store, &ReviewStore::failed, this, [this](const Message& problem) {
        // Trouble with the recovery copy may come in the middle of a task.
        if (!m_store.isBusy())
            end();
        m_banner.showTrouble((sentence(problem) + ' ' + advice(problem)).trimmed());
    });
    showTitle();
}

QList<QAction*> ReviewKeeper::makeSaveActions()
{
    return {makeAction(this, tr("&Save Review"), QKeySequence::Save, {}, [this] { save(); }),
            makeAction(this, tr("Save Review &As…"), tr("Ctrl+Shift+S"), {}, [this] { saveAs(formForNewFile()); }),
            makeAction(this, tr("Save with &Logs…"), {}, {}, [this] { saveAs(SaveForm::Bundle); })};
}

QString ReviewKeeper::suggestedPath(const QString& suffix) const
{
    const QFileInfo file(m_store.path());
    if (!m_store.path().isEmpty())
        return file.dir().filePath(file.completeBaseName() + suffix);
    const ReviewState& state = m_review.state();
    QSet<QString> taken;
    const QString stem = state.submissions.empty() ? tr("review") : freeName(state.submissions.back().name, taken);
    return QDir(folderOfLogs(state)).filePath(stem + suffix);
}

void ReviewKeeper::open(const QString& path, const Next& then)
{
    whenSafe([this, path, then] {
        begin(Task::Opening, tr("Opening %1").arg(nameOf(path)), then);
        m_store.open(path);
    });
}

void ReviewKeeper::recover(const QString& recoveryFile)
{
    whenSafe([this, recoveryFile] {
        begin(Task::Opening, tr("Restoring unsaved work"), {});
        m_store.recover(recoveryFile);
    });
}

void ReviewKeeper::relink(const QString& fileOrFolder)
{
    if (m_task != Task::None) {
        m_banner.showRefusal(tr("The review is being opened or saved. Relink when that is done."));
        return;
    }
    begin(Task::Opening, tr("Looking for the logs in %1").arg(nameOf(fileOrFolder)), {});
    m_store.relink(fileOrFolder);
}

void ReviewKeeper::close()
{
    whenSafe([this] {
        end();
        m_banner.hide();
        m_store.close();
    });
}

bool ReviewKeeper::mayCloseWindow()
{
    if (std::exchange(m_mayClose, false) || (m_task != Task::Saving && !m_store.hasUnsavedWork()))
        return true;
    whenSafe([this] {
        m_mayClose = true;
        QMetaObject::invokeMethod(m_window, &QWidget::close, Qt::QueuedConnection);
    });
    return false;
}

void ReviewKeeper::whenSafe(const Next& next)
{
    if (m_task == Task::Saving)
        m_next = [this, next] { whenSafe(next); };
    else if (m_store.hasUnsavedWork())
        askAboutUnsavedWork(next);
    else
        next();
}

void ReviewKeeper::askAboutUnsavedWork(const Next& next)
{
    auto* box = new QMessageBox(m_window);
    box->setWindowTitle(tr("Unsaved Work"));
    box->setTextFormat(Qt::PlainText);
    box->setText(m_store.path().isEmpty() ? tr("Save this review first?")
                                          : tr("Save the changes to %1 first?").arg(nameOf(m_store.path())));
    box->setInformativeText(tr("Decisions, notes and other edits are lost unless they are saved."));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    box->setDefaultButton(QMessageBox::Save);
    setRole(box->button(QMessageBox::Save), "primary");
    connect(box, &QDialog::finished, this, [this, next](int answer) {
        // Work goes on during a save, so what follows it looks again.
        if (answer == QMessageBox::Save)
            save([this, next] { whenSafe(next); });
        else if (answer == QMessageBox::Discard)
            next();
    });
    openDialog(box);
}

void ReviewKeeper::save(const Next& then)
{
    if (m_store.path().isEmpty())
        saveAs(SaveForm::Linked, then);
    else
        saveTo(m_store.path(), m_store.form(), then);
}

void ReviewKeeper::saveAs(SaveForm form, const Next& then)
{
    const bool addsLogs = form == SaveForm::Bundle && m_store.form() != SaveForm::Bundle;
    askWhereToSave(m_window, form == SaveForm::Bundle ? tr("Save with Logs") : tr("Save Review"), tr("Reviews"),
                   suggestedPath((addsLogs ? tr("-with-logs") : QString()) + ReviewSuffix),
                   [this, form, then](const QString& path) { saveTo(path, form, then); });
}

SaveForm ReviewKeeper::formForNewFile() const
{
    // A copy of a bundle must not depend on the original.
    return !m_store.path().isEmpty() && hasLogsInside(m_review.state(), m_store.path().toStdU16String())
               ? SaveForm::Bundle
               : SaveForm::Linked;
}

void ReviewKeeper::saveTo(const QString& path, SaveForm form, const Next& then)
{
    if (m_task == Task::Saving) {
        m_next = [this, path, form, then] { saveTo(path, form, then); };
        return;
    }
    begin(Task::Saving, tr("Saving %1").arg(nameOf(path)), then);
    m_store.save(path, form);
}

void ReviewKeeper::begin(Task task, const QString& text, const Next& then)
{
    m_task = task;
    m_next = then;
    m_banner.hide();
    m_bar->setFraction(-1);
    m_bar->setText(text);
    m_patience.start();
}

ReviewKeeper::Next ReviewKeeper::end()
{
    m_task = Task::None;
    m_patience.stop();
    m_bar->hide();
    return std::exchange(m_next, {});
}

void ReviewKeeper::finish()
{
    if (const Next next = end())
        next();
}

void ReviewKeeper::cancel()
{
    if (m_task == Task::Saving)
        m_banner.showTrouble(tr("Saving was cancelled."));
    m_store.cancel();
    end();
}

void ReviewKeeper::showTitle()
{
    const bool isUnsaved = m_store.hasUnsavedWork();
    // Qt puts its mark for unsaved work at [*], and takes two of them for the characters themselves.
    const QString name = m_store.path().isEmpty() ? tr("Untitled") : nameOf(m_store.path()).replace("[*]", "[*][*]");
    m_window->setWindowTitle(m_store.path().isEmpty() && !isUnsaved ? "Lockstep[*]" : name + "[*] — Lockstep");
    m_window->setWindowModified(isUnsaved);
}

} // namespace lockstep
