#include "models/readers/formats/text/ScannedLines.h"

#include "models/sources/ByteStream.h"

#include <QTemporaryFile>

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

std::shared_ptr<const ScannedLines> KeptLines::get() const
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
