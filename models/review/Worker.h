#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <list>
#include <stop_token>
#include <thread>

namespace lockstep {

/// Runs a job off the GUI thread and hands its result back on the thread that owns the worker. Starting a
/// job stops the one before, whose result is never delivered.
class Worker : public QObject {
public:
    using QObject::QObject;
    ~Worker() override;

    /// `work(stop_token)` runs on another thread; `done(result)` runs here.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](std::stop_token stop) mutable -> Delivery {
            return [result = work(stop), done = std::move(done)]() mutable { done(std::move(result)); };
        });
    }

    void cancel();
    bool isBusy() const { return m_busy; }

private:
    using Delivery = std::function<void()>;
    struct Job {
        std::atomic<bool> finished = false;
        std::jthread thread;
    };

    void launch(std::function<Delivery(std::stop_token)> work);

    std::list<Job> m_jobs;
    std::uint64_t m_jobNumber = 0;
    bool m_busy = false;
};

} // namespace lockstep
