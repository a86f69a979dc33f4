#include "models/readers/formats/Blocks.h"

#include "models/sources/ByteScan.h"

#include <re2/re2.h>

#include <array>

namespace lockstep {

using Subscription = BlockReader::Subscription;

void LineFeed::restart(std::shared_ptr<ByteStream> text)
{
    m_text = std::move(text);
    m_repeated = m_taken;
}

void LineFeed::ruleOutOtherLogs()
{
    for (const auto& blocks : m_subscribers) {
        if (blocks->subscription.isOnlyForOtherLogs)
            blocks->subscription = {};
    }
}

std::size_t LineFeed::read(std::span<char> buffer)
{
    const std::size_t count = m_text->read(buffer);
    const std::size_t repeated = std::min<std::uint64_t>(count, m_repeated);
    m_repeated -= repeated;
    if (count == 0)
        publish(std::exchange(m_unfinished, {}), m_position.offset);
    take({buffer.data() + repeated, count - repeated});
    return count;
}

void LineFeed::finish()
{
    std::array<char, 4096> buffer{};
    while (anyWants(&Subscription::isOpen) && read(buffer) > 0) {}
    m_text.reset();
}

void LineFeed::addBlocksTo(Contents& contents) const
{
    for (const auto& blocks : m_subscribers) {
        if (contents.hasOnlyRuns())
            blocks->addTo(contents);
    }
}

bool LineFeed::anyWants(bool Subscription::* what) const
{
    return std::ranges::any_of(m_subscribers, [&](const auto& blocks) { return blocks->subscription.*what; });
}

// Only a line that spans two reads is copied, and of a progress bar's endless one only the start.
void LineFeed::take(std::string_view text)
{
    constexpr std::size_t LongestLine = 1 << 16;
    const auto keep = [this](std::string_view part) {
        m_unfinished += part.substr(0, LongestLine - m_unfinished.size());
    };
    const std::uint64_t start = std::exchange(m_taken, m_taken + text.size());
    const std::size_t firstEnd = text.find('\n');
    keep(text.substr(0, firstEnd));
    if (firstEnd == std::string_view::npos)
        return;
    const std::size_t lastEnd = text.rfind('\n');
    publish(std::exchange(m_unfinished, {}) + '\n', m_position.offset);
    publish(text.substr(firstEnd + 1, lastEnd - firstEnd), start + firstEnd + 1);
    m_position.offset = start + lastEnd + 1;
    keep(text.substr(lastEnd + 1));
}

void LineFeed::publish(std::string_view lines, std::uint64_t offset)
{
    const auto holds = [&](std::string_view cue) { return findText(lines, cue) != std::string_view::npos; };
    for (const auto& blocks : m_subscribers) {
        if (!blocks->subscription.isOpen && std::ranges::none_of(blocks->subscription.cues, holds))
            continue;
        Position position{offset, m_position.line};
        for (std::string_view rest = lines; !rest.empty();)
            blocks->add(takeLine(rest, position));
    }
    if (anyWants(&Subscription::isOnlyForOtherLogs))
        countLosses(lines);
    if (anyWants(&Subscription::needsLineNumbers))
        m_position.line += static_cast<std::uint32_t>(countByte(lines, '\n'));
}

void LineFeed::countLosses(std::string_view lines)
{
    constexpr int FewestOfTraining = 20;
    constexpr std::string_view Cue = "oss"; // of Loss and loss
    static const RE2 loss(R"(^\W{1,4}\d+\.\d)");
    for (std::size_t at = findText(lines, Cue); at != std::string_view::npos; at = findText(lines, Cue)) {
        lines.remove_prefix(at + Cue.size());
        if (RE2::PartialMatch(lines, loss) && ++m_losses == FewestOfTraining)
            return ruleOutOtherLogs();
    }
}

} // namespace lockstep
