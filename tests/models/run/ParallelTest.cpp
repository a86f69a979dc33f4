#include "models/run/Parallel.h"

#include "tests/support/Catch.h"

#include <array>
#include <atomic>
#include <numeric>
#include <stdexcept>
#include <thread>

using namespace lockstep;

namespace {

/// Passes the numbers below 500 on, and calls `visit` with the name of each stage and its number.
std::vector<int> throughPipeline(const std::function<void(char, int)>& visit, int lastWanted = 500)
{
    std::array<int, Pipeline::MostThreads> held{};
    int next = 0;
    std::vector<int> taken;
    const auto read = [&](std::size_t thread) {
        visit('r', held[thread] = next++);
        return held[thread] < 500;
    };
    const auto take = [&](std::size_t thread) {
        visit('t', held[thread]);
        taken.push_back(held[thread]);
        return held[thread] != lastWanted;
    };
    Pipeline{read, [&](std::size_t thread) { visit('p', held[thread]); }, take}.run();
    return taken;
}

} // namespace

TEST_CASE("Nested parallel loops do all their work and share the cores")
{
    std::vector<int> visits(std::size_t{40} * 40);
    std::atomic<unsigned> busy = 0;
    std::atomic<bool> wasCrowded = false;
    parallelFor(40, [&](std::size_t row) {
        parallelFor(40, [&](std::size_t column) {
            // A thread that has waited for its helper may go on a moment before the one that it lent its core to ends.
            if (++busy > 2 * std::thread::hardware_concurrency() - 1)
                wasCrowded = true;
            ++visits[row * 40 + column];
            --busy;
        });
    });
    CHECK(visits == std::vector(visits.size(), 1));
    CHECK_FALSE(wasCrowded);
}

TEST_CASE("A parallel loop starts nothing after a stop, and throws what its work threw")
{
    std::stop_source source;
    std::atomic<unsigned> started = 0;
    const auto stop = [&](std::size_t) {
        source.request_stop();
        ++started;
    };
    parallelFor(100'000, stop, source.get_token());
    CHECK(started <= std::thread::hardware_concurrency());
    CHECK_THROWS_AS(parallelFor(100, [](std::size_t index) { std::ignore = std::vector<int>(99).at(index); }),
                    std::out_of_range);
}

TEST_CASE("A parallel pipeline takes its pieces in order, until one is the last that is wanted")
{
    std::vector<int> all(500);
    std::iota(all.begin(), all.end(), 0);
    CHECK(throughPipeline([](char, int) {}) == all);
    all.resize(301);
    CHECK(throughPipeline([](char, int) {}, 300) == all);
}

TEST_CASE("A parallel pipeline throws what any stage threw, early or late")
{
    for (const char failing : {'r', 'p', 't'}) {
        for (const int place : {3, 300}) {
            const auto fail = [&](char stage, int number) {
                if (stage == failing && number == place)
                    throw std::out_of_range("piece");
            };
            CHECK_THROWS_AS(throughPipeline(fail), std::out_of_range);
        }
    }
}
