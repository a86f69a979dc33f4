#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

namespace lockstep {

/// Pieces of a stream are read in order, parsed on all cores, and taken in order. Each stage is told the slot that
/// holds its piece; the slots are the caller's, and are used again and again.
class Pipeline {
public:
    struct Stages {
        std::function<bool(std::size_t)> read; ///< false at the end
        std::function<void(std::size_t)> parse;
        std::function<bool(std::size_t)> take; ///< false if the rest is not wanted
    };

    explicit Pipeline(Stages stages);

    std::size_t slotCount() const { return m_isParsed.size(); }
    /// Throws what a stage threw first.
    void run();

private:
    bool work(std::size_t mostPieces);
    bool passOnePiece();

    Stages m_stages;
    std::mutex m_reading;
    bool m_isAtEnd = false;

    std::mutex m_state;
    std::condition_variable m_hasTaken;
    std::vector<bool> m_isParsed;
    std::size_t m_read = 0;
    std::size_t m_taken = 0;
    bool m_isTaking = false;
    bool m_isStopped = false;
    std::exception_ptr m_failure;
};

} // namespace lockstep
