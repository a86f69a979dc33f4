#pragma once

#include "models/review/saving/ReviewStore.h"
#include "widgets/loading/Banner.h"
#include "widgets/loading/TaskBar.h"

namespace lockstep {

/// Saves, opens and closes the window's review, and sees that no work is dropped without a question.
class ReviewKeeper : public QObject {
    Q_OBJECT

public:
    using Next = std::function<void()>;

    ReviewKeeper(Review& review, Banner& banner, QWidget* window);

    const ReviewStore& store() const { return m_store; }
    /// For the window to lay out.
    TaskBar* bar() const { return m_bar; }
    /// Save, Save As and Save with Logs.
    QList<QAction*> makeSaveActions();
    /// A file named after the review and beside it, or after what was opened.
    QString suggestedPath(const QString& suffix) const;

    void open(const QString& path, const Next& then = {});
    void recover(const QString& recoveryFile);
    void relink(const QString& fileOrFolder);
    void close();
    /// If not, it asks or waits for the save, and then closes the window itself.
    bool mayCloseWindow();

signals:
    void saved(const QString& path);

private:
    enum class Task { None, Opening, Saving };

    /// Goes on once there is no unsaved work, or the user has given it up.
    void whenSafe(const Next& next);
    void askAboutUnsavedWork(const Next& next);
    void save(const Next& then = {});
    void saveAs(SaveForm form, const Next& then = {});
    void saveTo(const QString& path, SaveForm form, const Next& then);
    SaveForm formForNewFile() const;
    void begin(Task task, const QString& text, const Next& then);
    /// Returns what was to follow the task.
    Next end();
    void finish();
    void cancel();
    void showTitle();

    Review& m_review;
    Banner& m_banner;
    QWidget* m_window;
    TaskBar* m_bar = new TaskBar(tr("Opening or saving"));
    ReviewStore m_store;
    QTimer m_patience;
    Task m_task = Task::None;
    Next m_next;
    bool m_mayClose = false;
};

} // namespace lockstep
