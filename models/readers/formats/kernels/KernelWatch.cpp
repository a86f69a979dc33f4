#include "models/readers/formats/kernels/KernelWatch.h"

#include "models/sources/ByteScan.h"

#include <array>
#include <utility>

namespace lockstep {
namespace {

constexpr std::size_t LongestLine = 1 << 14;

} // namespace

KernelWatch::KernelWatch(std::shared_ptr<ByteStream> text)
    : m_text(std::move(text))
{
}

std::size_t KernelWatch::read(std::span<char> buffer)
{
    const std::size_t count = m_text->read(buffer);
    if (count == 0)
        m_table.add(std::exchange(m_line, {}));
    watch({buffer.data(), count});
    return count;
}

KernelSummary KernelWatch::finish()
{
    std::array<char, 4096> buffer{};
    while (m_table.isOpen() && read(buffer) > 0) {}
    return m_table.summary();
}

void KernelWatch::watch(std::string_view text)
{
    while (!text.empty() && !m_table.isDone()) {
        // With no cue, this leaves only the unfinished last line.
        if (!m_table.isOpen() && m_line.empty())
            text.remove_prefix(text.rfind('\n', findText(text, KernelTable::Cue)) + 1);
        const std::size_t end = text.find('\n');
        m_line += text.substr(0, std::min(end, LongestLine - m_line.size()));
        if (end == std::string_view::npos)
            return;
        m_table.add(std::exchange(m_line, {}));
        text.remove_prefix(end + 1);
    }
}

} // namespace lockstep
