#pragma once

#include "models/run/Message.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <list>
#include <stop_token>
#include <thread>

namespace lockstep {

/// What to say of the exception that is being handled.
Message currentFailure();

/// Has `call` run later, on the thread of `context`, unless that is gone by then. It is how a worker's thread reaches
/// the GUI's.
void postTo(QObject* context, std::function<void()> call);

/// Tells the window of every job that ended in an exception.
class WorkerFailures : public QObject {
    Q_OBJECT

public:
    static WorkerFailures& all();

signals:
    void failed(const lockstep::Message& problem);
};

/// Runs a job off the GUI thread and hands its result back on the thread that owns the worker. Starting a
/// job stops the one before, whose result is never delivered.
class Worker : public QObject {
public:
    using QObject::QObject;
    ~Worker() override;

    using GiveUp = std::function<void(const Message&)>;

    /// `work(stop_token)` runs on another thread; `done(result)` runs here. If `work` throws, `giveUp` runs in its
    /// place, and WorkerFailures tells of it.
    template <typename Work, typename Done>
    void start(Work work, Done done, GiveUp giveUp = {})
    {
        launch(
            [work = std::move(work), done = std::move(done)](std::stop_token stop) mutable -> Delivery {
                return [result = work(stop), done = std::move(done)]() mutable { done(std::move(result)); };
            },
            std::move(giveUp));
    }

    void cancel();
    bool isBusy() const { return m_busy; }

private:
    using Delivery = std::function<void()>;
    struct Job {
        std::atomic<bool> finished = false;
        std::jthread thread;
    };

    void launch(std::function<Delivery(std::stop_token)> work, GiveUp giveUp);

    std::list<Job> m_jobs;
    std::uint64_t m_jobNumber = 0;
    bool m_busy = false;
};

} // namespace lockstep
