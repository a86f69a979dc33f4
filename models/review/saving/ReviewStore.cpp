#include "models/review/saving/ReviewStore.h"

#include "models/review/Provenance.h"
#include "models/review/RunIdentity.h"
#include "models/review/saving/Restoring.h"
#include "models/run/Ranges.h"
#include "models/sources/Files.h"
#include "models/text/MessageText.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>
#include <utility>

namespace lockstep {
namespace {

constexpr std::chrono::seconds RecoveryDelay(2);

QString recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/lockstep/recovery";
}

/// A lock is stale once its process is gone, however young or old it is.
std::unique_ptr<QLockFile> lockFor(const QString& recoveryFile)
{
    auto lock = std::make_unique<QLockFile>(recoveryFile + ".lock");
    lock->setStaleLockTime(0);
    return lock;
}

std::filesystem::path pathOf(const QString& text)
{
    return text.toStdU16String();
}

bool isStale(const RunEntry& entry)
{
    return !entry.recordedFingerprint.empty();
}

bool holdsOwnWork(const ReviewState& state)
{
    const auto isWorkedOn = [](const RunEntry& entry) {
        return entry.decision != Decision::None || !entry.comment.empty() || !entry.label.empty()
               || !entry.overrides.empty() || entry.shift != 0 || entry.recipe.kind != Recipe::Kind::Read
               || (entry.recipe.opened && entry.recipe.opened->pastedText);
    };
    return state.notes != Notes{} || !state.summary.references.empty() || !state.options.waived.empty()
           || std::ranges::any_of(state.runs, isWorkedOn);
}

} // namespace

ReviewStore::ReviewStore(Review& review)
    : m_review(review)
    , m_recoveryFile(recoveryFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ReviewSuffix)
{
    m_recoveryTimer.setSingleShot(true);
    m_recoveryTimer.setInterval(RecoveryDelay);
    connect(&m_recoveryTimer, &QTimer::timeout, this, &ReviewStore::keepRecoveryCopy);
    connect(&review, &Review::stateChanged, this, [this] {
        if (!m_recoveryTimer.isActive())
            m_recoveryTimer.start();
        emit changed();
    });
}

ReviewStore::~ReviewStore()
{
    dropRecoveryCopy();
}

bool ReviewStore::isReviewFile(const QString& path)
{
    return hasReviewSuffix(pathOf(path));
}

bool ReviewStore::hasUnsavedWork() const
{
    if (!m_savedState)
        return m_isRecovered || holdsOwnWork(m_review.state());
    // Undoing an edit doesn't give its id back.
    ReviewState saved = *m_savedState;
    saved.lastId = m_review.state().lastId;
    return saved != m_review.state();
}

void ReviewStore::open(const QString& path)
{
    restoreFrom(QFileInfo(path).absoluteFilePath(), false);
}

void ReviewStore::recover(const QString& recoveryFile)
{
    restoreFrom(recoveryFile, true);
}

void ReviewStore::restoreFrom(const QString& file, bool isRecovery)
{
    const auto take = [this, file, isRecovery](std::variant<OpenedReview, Message> result) {
        emit busyChanged();
        auto* review = std::get_if<OpenedReview>(&result);
        if (!review) {
            emit failed(std::get<Message>(result));
            return;
        }
        m_review.reset(std::move(review->state));
        m_path = isRecovery ? qtPath(review->copyOf) : file;
        m_form = isRecovery && hasLogsInside(m_review.state(), review->copyOf) ? SaveForm::Bundle : review->form;
        m_isRecovered = isRecovery;
        m_savedState = isRecovery ? std::nullopt : std::optional(m_review.state());
        dropRecoveryCopy();
        if (isRecovery) {
            // It stays on disk as this program's own copy until the work is saved.
            m_recoveryFile = file;
            holdRecoveryLock();
        }
        emit changed();
        emit opened();
    };
    m_worker.start([path = pathOf(file)](const std::stop_token& stop) { return openReview(path, stop); }, take,
                   [this](const Message&) { emit busyChanged(); });
    emit busyChanged();
}

void ReviewStore::close()
{
    cancel();
    m_path.clear();
    m_form = SaveForm::Linked;
    m_savedState.reset();
    m_isRecovered = false;
    m_review.clear();
    dropRecoveryCopy();
}

void ReviewStore::save(const QString& path, SaveForm form)
{
    const QString file = QFileInfo(path).absoluteFilePath();
    const ReviewState state = m_review.state();
    if (hasLogsInside(state, pathOf(file)))
        form = SaveForm::Bundle;
    const auto take = [this, file, form, state](const std::optional<Message>& problem) {
        emit busyChanged();
        if (problem) {
            emit failed(*problem);
            return;
        }
        m_path = file;
        m_form = form;
        m_savedState = state;
        m_isRecovered = false;
        if (!hasUnsavedWork())
            dropRecoveryCopy();
        emit changed();
        emit saved();
    };
    m_worker.start([=](const std::stop_token& stop) { return saveReview(state, pathOf(file), form, stop); }, take,
                   [this](const Message&) { emit busyChanged(); });
    emit busyChanged();
}

void ReviewStore::cancel()
{
    m_worker.cancel();
    emit busyChanged();
}

std::vector<RunId> ReviewStore::staleRuns() const
{
    return mapped(filtered(m_review.state().runs, isStale), &RunEntry::id);
}

void ReviewStore::relink(const QString& fileOrFolder)
{
    const auto search = [stale = filtered(m_review.state().runs, isStale),
                         place = pathOf(fileOrFolder)](const std::stop_token& stop) mutable {
        return relinkRuns(stale, place, stop) ? stale : std::vector<RunEntry>();
    };
    const auto take = [this, fileOrFolder](const std::vector<RunEntry>& found) {
        emit busyChanged();
        if (found.empty()) {
            emit failed(Message("review/nothing-relinked").with("file", fileOrFolder.toStdString()));
            return;
        }
        // Only what was read is taken over: the user may have gone on writing meanwhile.
        m_review.edit(tr("Relink"), [&](ReviewState& state) {
            for (const RunEntry& relinked : found) {
                if (RunEntry* entry = state.find(relinked.id)) {
                    entry->read = relinked.read;
                    entry->identity = relinked.identity;
                    entry->recipe = relinked.recipe;
                    entry->isReadDifferently = relinked.isReadDifferently;
                    entry->recordedFiles = relinked.recordedFiles;
                    entry->recordedFingerprint = relinked.recordedFingerprint;
                }
            }
        });
        emit opened();
    };
    m_worker.start(search, take, [this](const Message&) { emit busyChanged(); });
    emit busyChanged();
}

QStringList ReviewStore::recoverable()
{
    QStringList files;
    for (const QFileInfo& file :
         QDir(recoveryFolder()).entryInfoList({QString("*") + ReviewSuffix}, QDir::Files, QDir::Time)) {
        if (lockFor(file.filePath())->tryLock())
            files << file.filePath();
    }
    return files;
}

void ReviewStore::discard(const QString& recoveryFile)
{
    QFile::remove(recoveryFile);
}

void ReviewStore::holdRecoveryLock()
{
    if (m_recoveryLock)
        return;
    QDir().mkpath(recoveryFolder());
    m_recoveryLock = lockFor(m_recoveryFile);
    m_recoveryLock->tryLock();
}

void ReviewStore::keepRecoveryCopy()
{
    const ReviewState state = m_review.state();
    if (!hasUnsavedWork()) {
        dropRecoveryCopy();
        // Hashed soon after reading, so that the hash is of what was read even if the file changes later.
        m_hasher.start([runs = state.runs](const std::stop_token& stop) { return inputFilesOf(runs, stop).size(); },
                       [](std::size_t) {});
        return;
    }
    if (m_recoveryWriter && m_recoveryWriter->isBusy()) {
        m_recoveryTimer.start();
        return;
    }
    holdRecoveryLock();
    if (!m_recoveryWriter)
        m_recoveryWriter = std::make_unique<Worker>();
    const auto write = [state, file = pathOf(m_recoveryFile), copyOf = pathOf(m_path)](const std::stop_token& stop) {
        return saveRecoveryCopy(state, file, copyOf, stop);
    };
    m_recoveryWriter->start(write, [this](const std::optional<Message>& problem) {
        if (problem && !std::exchange(m_toldOfRecoveryProblem, true))
            emit failed(Message("review/no-recovery").with("cause", sentence(*problem).toStdString()));
    });
}

void ReviewStore::dropRecoveryCopy()
{
    // The writer is waited for, or it could put the file back.
    m_recoveryWriter.reset();
    if (m_recoveryLock)
        discard(m_recoveryFile);
    m_recoveryLock.reset();
}

} // namespace lockstep
