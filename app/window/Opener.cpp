#include "app/window/Opener.h"

#include "models/text/MessageText.h"
#include "widgets/import/ImportDialog.h"
#include "widgets/loading/Banner.h"
#include "widgets/loading/SkippedDialog.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QSettings>

namespace lockstep {
namespace {

constexpr auto RecentKey = "window/recent";
constexpr int MostRecent = 6;

QString lastFolder()
{
    const QStringList recent = Opener::recentPaths();
    return recent.isEmpty() ? QString() : QFileInfo(recent.front()).path();
}

std::string logPathOf(const Run& run)
{
    return run.sources.empty() ? std::string() : run.sources.front().displayPath();
}

QString describe(const Skipped& file)
{
    const QString name = printable(file.source.fileName());
    const QString reason = sentence(file.reason);
    return reason.contains(name) ? reason : Opener::tr("%1: %2").arg(name, reason);
}

} // namespace

Opener::Opener(Review& review, Banner& banner, QWidget* window)
    : QObject(window)
    , m_review(review)
    , m_banner(banner)
    , m_window(window)
{
    connect(&review, &Review::loadingFinished, this, &Opener::dropMisread);
    connect(&review, &Review::loadingFinished, this, &Opener::report);
}

void Opener::open(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    forgetTroubles();
    remember(paths);
    m_review.open(paths);
}

void Opener::chooseFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Open Folder"), lastFolder());
    if (!folder.isEmpty())
        open({folder});
}

void Opener::chooseFiles()
{
    open(QFileDialog::getOpenFileNames(m_window, tr("Open Files"), lastFolder()));
}

void Opener::openExample()
{
    open({":/example/logs"});
}

void Opener::showSkipped()
{
    auto* dialog = new SkippedDialog(m_review.skipped(), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SkippedDialog::rereadRequested, this, &Opener::reread);
    dialog->show();
}

QPushButton* Opener::makeSkippedLink()
{
    QPushButton* link = linkButton({});
    const auto update = [this, link] {
        link->setText(tr("%1 skipped").arg(m_review.skipped().size()));
        link->setHidden(m_review.skipped().empty());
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
    auto* dialog = new ImportDialog(source, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, source] {
        for (const RunEntry& entry : m_review.state().runs) {
            if (logPathOf(*entry.read) == source.displayPath())
                m_misread.push_back(entry.read);
        }
        forgetTroubles();
        // An archive's other members may be of other kinds, so there the new dialect is left to be detected.
        m_review.open({QString::fromStdString(toUtf8(source.path))},
                      source.members.empty() ? dialog->dialectName().toStdString() : std::string());
    });
    dialog->open();
}

void Opener::dropMisread(const LoadResult& result)
{
    // Read with another field for its loss, a log gives a new run and doesn't take the old one's place.
    std::vector<RunId> stale;
    for (const RunEntry& entry : m_review.state().runs) {
        const auto isSameLog = [&](const RunPtr& run) { return logPathOf(*run) == logPathOf(*entry.read); };
        if (std::ranges::count(m_misread, entry.read) > 0 && std::ranges::any_of(result.runs, isSameLog))
            stale.push_back(entry.id);
    }
    m_review.edit(tr("Remove Misread Run"), [&](ReviewState& state) {
        for (const RunId id : stale)
            state.remove(id);
    });
    if (!m_review.isLoading())
        m_misread.clear();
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
    menu->clear();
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
    else if (result.runs.empty())
        m_banner.showTrouble(tr("No training log was found there."));
    else
        return;
    if (!m_review.skipped().empty())
        m_banner.offer(tr("Show Skipped Files"), [this] { showSkipped(); });
}

} // namespace lockstep
