#include "models/readers/records/Pipeline.h"

#include <algorithm>
#include <limits>
#include <thread>

namespace lockstep {
namespace {

// Reading and taking are serial, so more threads would only wait.
std::size_t threadCount()
{
    static const std::size_t count = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    return count;
}

} // namespace

Pipeline::Pipeline(Stages stages)
    : m_stages(std::move(stages))
    , m_isParsed(3 * threadCount())
{
}

void Pipeline::run()
{
    constexpr std::size_t PiecesNotWorthThreads = 8;
    constexpr auto All = std::numeric_limits<std::size_t>::max();
    if (work(PiecesNotWorthThreads)) {
        std::vector<std::jthread> helpers;
        for (std::size_t index = 1; index < threadCount(); ++index)
            helpers.emplace_back([this] { work(All); });
        work(All);
    }
    if (m_failure)
        std::rethrow_exception(m_failure);
}

bool Pipeline::work(std::size_t mostPieces)
{
    try {
        for (std::size_t count = 0; count < mostPieces; ++count) {
            if (!passOnePiece())
                return false;
        }
        return true;
    } catch (...) {
        const std::scoped_lock state(m_state);
        m_failure = m_failure ? m_failure : std::current_exception();
        m_isStopped = true;
        m_hasTaken.notify_all();
        return false;
    }
}

bool Pipeline::passOnePiece()
{
    std::unique_lock reading(m_reading);
    std::unique_lock state(m_state);
    m_hasTaken.wait(state, [this] { return m_isStopped || m_read - m_taken < slotCount(); });
    if (m_isStopped || m_isAtEnd)
        return false;
    const std::size_t slot = m_read % slotCount();
    state.unlock();
    m_isAtEnd = true; // and stays so if reading throws
    m_isAtEnd = !m_stages.read(slot);
    if (m_isAtEnd)
        return false;
    state.lock();
    ++m_read;
    state.unlock();
    reading.unlock();

    m_stages.parse(slot);

    // Nobody waits for a turn: whoever finds the next piece parsed takes it.
    state.lock();
    m_isParsed[slot] = true;
    while (!m_isTaking && !m_isStopped && m_isParsed[m_taken % slotCount()]) {
        const std::size_t next = m_taken % slotCount();
        m_isTaking = true;
        state.unlock();
        const bool wantsMore = m_stages.take(next);
        state.lock();
        m_isTaking = false;
        m_isStopped = m_isStopped || !wantsMore;
        m_isParsed[next] = false;
        ++m_taken;
        m_hasTaken.notify_all();
    }
    return true;
}

} // namespace lockstep
