#pragma once

#include "models/review/Review.h"
#include "models/review/saving/ReviewFile.h"

#include <QTimer>

class QLockFile;

namespace lockstep {

/// A review's life on disk: opening, saving, and recovery after a crash. All of it runs off the GUI thread.
class ReviewStore : public QObject {
    Q_OBJECT

public:
    explicit ReviewStore(Review& review);
    /// Drops the recovery copy: ask about unsaved work before.
    ~ReviewStore() override;

    /// By its suffix.
    static bool isReviewFile(const QString& path);

    /// Empty until the review is opened from a file or saved.
    const QString& path() const { return m_path; }
    SaveForm form() const { return m_form; }
    /// Changes to a saved review, or in a new one anything that opening the logs again wouldn't bring back.
    bool hasUnsavedWork() const;
    bool isBusy() const { return m_worker.isBusy(); }

    /// Replaces the review. Runs whose logs are missing keep their rows and notes.
    void open(const QString& path);
    /// Closes the review and forgets its file.
    void close();
    /// Atomic. Over the bundle that holds its logs, a review is always saved as a bundle.
    void save(const QString& path, SaveForm form);
    void cancel();

    /// Runs whose logs are missing, and runs whose logs have changed; changeNotice() words each.
    std::vector<RunId> staleRuns() const;
    /// Looks for their logs in a file or folder, by hash and then by name, as one undoable step.
    void relink(const QString& fileOrFolder);

    /// Recovery copies left by programs that ended without closing their review, newest first.
    static QStringList recoverable();
    /// Opens one as unsaved work on the file that it was a copy of.
    void recover(const QString& recoveryFile);
    static void discard(const QString& recoveryFile);

signals:
    void busyChanged();
    /// After open(), recover() and relink().
    void opened();
    void saved();
    void failed(const lockstep::Message& problem);
    /// path() or hasUnsavedWork() may have changed.
    void changed();

private:
    void restoreFrom(const QString& file, bool isRecovery);
    void holdRecoveryLock();
    void keepRecoveryCopy();
    void dropRecoveryCopy();

    Review& m_review;
    QString m_path;
    SaveForm m_form = SaveForm::Linked;
    std::optional<ReviewState> m_savedState;
    bool m_isRecovered = false;
    bool m_toldOfRecoveryProblem = false;
    QString m_recoveryFile;
    std::unique_ptr<QLockFile> m_recoveryLock;
    QTimer m_recoveryTimer;
    std::unique_ptr<Worker> m_recoveryWriter;
    Worker m_hasher;
    Worker m_worker;
};

} // namespace lockstep
