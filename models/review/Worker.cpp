#include "models/review/Worker.h"

#include "models/sources/ByteStream.h"

#include <mutex>

namespace lockstep {

Message currentFailure()
{
    try {
        throw;
    } catch (const ReadError& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Message("work-failed/memory");
    } catch (const std::exception& error) {
        return Message("work-failed/error").with("cause", error.what());
    } catch (...) {
        return Message("work-failed/error").with("cause", "?");
    }
}

void postTo(QObject* context, std::function<void()> call)
{
    // Qt's queue orders the two threads already, but the thread sanitizer can't see into Qt. It sees this mutex.
    static std::mutex posting;
    const std::scoped_lock lock(posting);
    auto deliver = [call = std::move(call)] {
        posting.lock();
        posting.unlock();
        call();
    };
    QMetaObject::invokeMethod(context, std::move(deliver), Qt::QueuedConnection);
}

WorkerFailures& WorkerFailures::all()
{
    static WorkerFailures failures;
    return failures;
}

Worker::~Worker()
{
    cancel();
    m_jobs.clear();
}

void Worker::cancel()
{
    ++m_jobNumber;
    m_busy = false;
    // A stopped job is joined only once it has finished, so that the GUI thread never waits for it.
    m_jobs.remove_if([](const Job& job) { return job.finished.load(); });
    for (Job& job : m_jobs)
        job.thread.request_stop();
}

void Worker::launch(std::function<Delivery(std::stop_token)> work, GiveUp giveUp)
{
    cancel();
    m_busy = true;
    Job& job = m_jobs.emplace_back();
    job.thread = std::jthread([this, &job, number = m_jobNumber, work = std::move(work),
                               giveUp = std::move(giveUp)](std::stop_token stop) mutable {
        Delivery outcome;
        try {
            outcome = work(stop);
        } catch (...) {
            outcome = [giveUp, problem = currentFailure()] {
                if (giveUp)
                    giveUp(problem);
                emit WorkerFailures::all().failed(problem);
            };
        }
        auto deliver = [this, number, delivery = std::move(outcome)] {
            if (number != m_jobNumber)
                return;
            m_busy = false;
            delivery();
        };
        postTo(this, std::move(deliver));
        // Letting go of long runs takes time, which a join must not have to wait for.
        work = nullptr;
        job.finished = true;
    });
}

} // namespace lockstep
