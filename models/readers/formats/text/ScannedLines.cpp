#include "models/readers/formats/text/ScannedLines.h"

#include "models/sources/ByteStream.h"

#include <QTemporaryFile>

#include <bit>

namespace lockstep {

class SpillFile : public QTemporaryFile {
public:
    template <typename Vector>
    bool put(const Vector& items)
    {
        const auto bytes = static_cast<qint64>(std::span(items).size_bytes());
        return write(reinterpret_cast<const char*>(items.data()), bytes) == bytes;
    }

    template <typename Vector>
    bool take(Vector& items, std::size_t count)
    {
        items.resize(count);
        const auto bytes = static_cast<qint64>(std::span(items).size_bytes());
        return read(reinterpret_cast<char*>(items.data()), bytes) == bytes;
    }
};

std::shared_ptr<SpillFile> makeSpillFile()
{
    auto file = std::make_shared<SpillFile>();
    return file->open() ? file : nullptr;
}

KeptLines::KeptLines(ScannedLines lines)
    : m_held(std::make_shared<const ScannedLines>(std::move(lines)))
    , m_lineCount(m_held->lines.size())
    , m_numberCount(m_held->numbers.size())
{
}

void KeptLines::pack(std::size_t stride)
{
    const std::span<const double> all = m_held->numbers;
    m_repeats.resize(all.size() / 64 + 1);
    m_unpackedCount = all.size();
    m_stride = stride;
    decltype(ScannedLines::numbers) others(all.size());
    std::size_t count = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (i >= stride && std::bit_cast<std::uint64_t>(all[i]) == std::bit_cast<std::uint64_t>(all[i - stride]))
            m_repeats[i / 64] |= std::uint64_t{1} << (i % 64);
        else
            others[count++] = all[i];
    }
    auto packed = std::make_shared<ScannedLines>(ScannedLines{m_held->lines});
    packed->numbers.resize(count);
    std::copy_n(others.begin(), count, packed->numbers.begin());
    m_held = std::move(packed);
    m_numberCount = count;
}

std::shared_ptr<const ScannedLines> KeptLines::get() const
{
    auto stored = getWithoutNumbers();
    if (m_repeats.empty())
        return stored;
    auto whole = std::make_shared<ScannedLines>(ScannedLines{stored->lines});
    whole->numbers.resize(m_unpackedCount);
    double* const all = whole->numbers.data();
    const double* other = stored->numbers.data();
    for (std::size_t i = 0; i < m_unpackedCount; ++i)
        all[i] = (m_repeats[i / 64] >> (i % 64) & 1U) != 0 ? all[i - m_stride] : *other++;
    return whole;
}

std::shared_ptr<const ScannedLines> KeptLines::getWithoutNumbers() const
{
    if (m_held)
        return m_held;
    auto back = std::make_shared<ScannedLines>();
    if (m_file
        && !(m_file->seek(m_offset) && m_file->take(back->lines, m_lineCount)
             && m_file->take(back->numbers, m_numberCount)))
        throw ReadError(Message("unreadable/system").with("cause", m_file->errorString().toStdString()));
    return back;
}

void KeptLines::moveTo(const std::shared_ptr<SpillFile>& file)
{
    m_offset = file->size();
    if (m_held && file->seek(m_offset) && file->put(m_held->lines) && file->put(m_held->numbers) && file->flush()) {
        m_file = file;
        m_held.reset();
    }
}

} // namespace lockstep
