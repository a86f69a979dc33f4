#include "app/window/Opener.h"

#include "models/text/MessageText.h"
#include "widgets/common/Dialogs.h"
#include "widgets/import/ImportDialog.h"
#include "widgets/loading/SkippedDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

namespace lockstep {
namespace {

constexpr auto RecentKey = "window/recent";
constexpr int MostRecent = 6;

QString lastFolder()
{
    const QStringList recent = Opener::recentPaths();
    return recent.isEmpty() ? QString() : QFileInfo(recent.front()).path();
}

QString pickerTitle(const Placement& placement, const QString& usual)
{
    if (placement.submission)
        return Opener::tr("Add a Submission");
    return placement.role == Role::Baseline ? Opener::tr("Add Baselines") : usual;
}

QString describe(const Skipped& file)
{
    const QString name = printable(file.source.fileName());
    const QString reason = sentence(file.reason);
    return reason.contains(name) ? reason : Opener::tr("%1: %2").arg(name, reason);
}

} // namespace

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

Opener::Opener(Review& review, ReviewKeeper& keeper, Banner& banner, QWidget* window)
    : QObject(window)
    , m_review(review)
    , m_keeper(keeper)
    , m_banner(banner)
    , m_window(window)
{
    connect(&review, &Review::loadingFinished, this, &Opener::report);
    connect(&review, &Review::loadingFinished, this, &Opener::reportSubmission, Qt::QueuedConnection);
    connect(&review, &Review::evaluated, this, &Opener::reportSubmission, Qt::QueuedConnection);
    connect(&keeper, &ReviewKeeper::saved, this, [this](const QString& path) { remember({path}); });
}

void Opener::open(const QStringList& paths, const Placement& placement)
{
    if (paths.isEmpty())
        return;
    if (const auto review = std::ranges::find_if(paths, &ReviewStore::isReviewFile); review != paths.end()) {
        QStringList others = paths;
        others.removeAll(*review);
        openReview(*review, others);
        return;
    }
    forgetTroubles();
    remember(paths);
    if (placement.role == Role::Baseline)
        keepGuessedBaselines();
    if (placement.submission && !m_idBeforeSubmission)
        m_idBeforeSubmission = m_review.state().lastId;
    m_review.open(paths, placement);
}

void Opener::openReview(const QString& review, const QStringList& others)
{
    if (std::ranges::any_of(others, &ReviewStore::isReviewFile)) {
        m_banner.showTrouble(tr("A window holds one review. Open them one at a time."));
        return;
    }
    m_keeper.open(review, [this, review, others] {
        remember({review});
        open(others);
    });
}

void Opener::keepGuessedBaselines()
{
    // A guess gives way to a choice, but what a submission has been checked against must stay.
    if (m_review.state().submissions.empty())
        return;
    m_review.edit(tr("Keep Baselines"), [this](ReviewState& state) {
        for (const EvaluatedRun* run : m_review.evaluation()->withRole(Role::Baseline)) {
            if (RunEntry* entry = state.find(run->id); entry && entry->role == Role::Automatic)
                entry->role = Role::Baseline;
        }
    });
}

void Opener::chooseFolder(const Placement& placement)
{
    askForFolder(m_window, pickerTitle(placement, tr("Open Folder")), lastFolder(),
                 [this, placement](const QString& folder) { open({folder}, placement); });
}

void Opener::chooseFiles(const Placement& placement)
{
    askForFiles(m_window, pickerTitle(placement, tr("Open Files")), lastFolder(), {},
                [this, placement](const QStringList& paths) { open(paths, placement); });
}

void Opener::chooseReview()
{
    askForFiles(m_window, tr("Open Review"), lastFolder(), tr("Reviews (*.lockstep)"),
                [this](const QStringList& paths) { open(paths); });
}

void Opener::paste()
{
    const QMimeData* data = QApplication::clipboard()->mimeData();
    if (const QStringList paths = data ? localPaths(*data) : QStringList(); !paths.isEmpty()) {
        open(paths);
    } else if (data && !data->text().trimmed().isEmpty()) {
        forgetTroubles();
        m_review.openPasted(data->text());
    } else {
        m_banner.showRefusal(tr("The clipboard holds neither text nor files."));
    }
}

void Opener::addPlacingMenus(QMenu* menu)
{
    const auto add = [&](const QString& title, const Placement& placement, const QString& keys) {
        QMenu* choices = menu->addMenu(title);
        choices->addAction(tr("From an &Archive or Files…"), keys, this, [this, placement] { chooseFiles(placement); });
        choices->addAction(tr("From a &Folder…"), this, [this, placement] { chooseFolder(placement); });
    };
    add(tr("Add &Baselines"), {.role = Role::Baseline}, {});
    add(tr("Add a Sub&mission"), {.submission = ""}, tr("Ctrl+Shift+A"));
}

void Opener::showSkipped()
{
    auto* dialog = new SkippedDialog(m_review.state().skipped, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SkippedDialog::rereadRequested, this, &Opener::reread);
    dialog->show();
}

QPushButton* Opener::makeSkippedLink()
{
    QPushButton* link = linkButton({});
    const auto update = [this, link] {
        link->setText(tr("%1 skipped").arg(m_review.state().skipped.size()));
        link->setHidden(m_review.state().skipped.empty());
    };
    link->setToolTip(tr("Files that gave no run"));
    link->hide();
    connect(link, &QPushButton::clicked, this, &Opener::showSkipped);
    connect(&m_review, &Review::loadingFinished, link, update);
    connect(&m_review, &Review::stateChanged, link, update);
    return link;
}

void Opener::reread(const Source& source)
{
    auto* dialog = openDialog(new ImportDialog(source, m_window));
    connect(dialog, &QDialog::accepted, this, [this, dialog, source] {
        forgetTroubles();
        m_review.reread(dialog->dialectName().toStdString(), source);
    });
}

void Opener::forgetTroubles()
{
    if (m_review.isLoading())
        return;
    m_troubles.clear();
    m_banner.hide();
}

QStringList Opener::recentPaths()
{
    return QSettings().value(RecentKey).toStringList();
}

void Opener::fillRecentMenu(QMenu* menu)
{
    for (const QString& path : recentPaths())
        menu->addAction(withoutMnemonics(printable(path)), this, [this, path] { open({path}); });
    const bool hasAny = !menu->isEmpty();
    menu->addSeparator();
    QAction* forget = menu->addAction(tr("&Clear the List"), this, [this] {
        QSettings().remove(RecentKey);
        emit recentPathsChanged();
    });
    forget->setEnabled(hasAny);
}

void Opener::remember(const QStringList& paths)
{
    QStringList recent;
    // A handful of files would push everything else off the list.
    for (const QString& path : paths.mid(0, MostRecent / 2)) {
        if (!path.startsWith(':') && QFileInfo::exists(path))
            recent << QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    }
    recent += recentPaths();
    recent.removeDuplicates();
    QSettings().setValue(RecentKey, recent.mid(0, MostRecent));
    emit recentPathsChanged();
}

void Opener::reportSubmission()
{
    if (!m_idBeforeSubmission || !m_review.isSettled())
        return;
    const std::uint32_t before = *m_idBeforeSubmission;
    m_idBeforeSubmission.reset();
    const auto& submissions = m_review.evaluation()->submissions;
    if (submissions.empty() || submissions.back().submission.id <= before) {
        if (m_banner.isHidden())
            m_banner.showTrouble(tr("Those runs are open already, so they were read again and make no submission."));
        return;
    }
    const EvaluatedSubmission& newest = submissions.back();
    if (newest.sameAs && m_banner.isHidden()) {
        m_banner.showTrouble(tr("%1 has the same losses and times as %2.")
                                 .arg(printable(newest.submission.name), printable(*newest.sameAs)));
    }
    emit submissionArrived(newest.submission.id);
}

void Opener::report(const LoadResult& result)
{
    for (const Skipped& file : result.skipped) {
        if (file.isTrouble)
            m_troubles << describe(file);
    }
    if (result.cancelled)
        m_banner.showTrouble(tr("Loading was cancelled, so some runs may be missing."));
    else if (m_troubles.size() == 1)
        m_banner.showTrouble(m_troubles.front());
    else if (m_troubles.size() > 1)
        m_banner.showTrouble(tr("%1 files could not be read. %2").arg(m_troubles.size()).arg(m_troubles.front()));
    else if (result.items.empty())
        m_banner.showTrouble(tr("No training log was found there."));
    else
        return;
    if (!m_review.state().skipped.empty())
        m_banner.offer(tr("Show Skipped Files"), [this] { showSkipped(); });
}

} // namespace lockstep
