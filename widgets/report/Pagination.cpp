#include "widgets/report/Pagination.h"

namespace lockstep {
namespace {

/// Of a page.
constexpr double LeastFill = 0.3;
/// A page that is less full takes the start of the next section, though that could have had a page to itself.
constexpr double GoodFill = 0.45;

double heightOnPage(std::span<const Strip> strips)
{
    double height = strips.front().titlesHeight;
    for (const Strip& strip : strips)
        height += strip.height;
    return height;
}

/// One at least.
std::size_t countThatFits(std::span<const Strip> strips, double room)
{
    std::size_t count = 1;
    for (double used = heightOnPage(strips.first(1)); count < strips.size(); ++count) {
        used += strips[count].height;
        if (used > room)
            break;
    }
    return count;
}

/// How many of the strips go on the next page.
std::size_t countOnPage(std::span<const Strip> strips, double room)
{
    const std::size_t most = countThatFits(strips, room);
    if (most == strips.size())
        return most;
    const auto leavesLittle = [&](std::size_t count) {
        const auto rest = strips.subspan(count);
        return countThatFits(rest, LeastFill * room) == rest.size() && heightOnPage(rest) < LeastFill * room;
    };
    for (const auto bond : {Strip::Bond::None, Strip::Bond::Loose, Strip::Bond::Firm}) {
        const double least = room * (bond == Strip::Bond::None ? GoodFill : LeastFill);
        for (std::size_t count = most; count > 0 && heightOnPage(strips.first(count)) >= least; --count) {
            if (strips[count - 1].bond <= bond && !leavesLittle(count))
                return count;
        }
    }
    return most;
}

} // namespace

std::vector<std::size_t> pageStarts(std::span<const Strip> strips, double firstRoom, double room)
{
    std::vector<std::size_t> starts;
    for (std::size_t first = 0; first < strips.size();) {
        starts.push_back(first);
        first += countOnPage(strips.subspan(first), first == 0 ? firstRoom : room);
    }
    return starts;
}

} // namespace lockstep
