#include "models/sources/StagedBytes.h"

namespace lockstep {

StagedBytes::StagedBytes()
{
    if (!m_file.open())
        throw writeError(m_file);
}

std::int64_t StagedBytes::rewind()
{
    if (!m_file.flush() || !m_file.seek(0))
        throw writeError(m_file);
    return m_file.size();
}

std::size_t StagedBytes::read(std::span<char> buffer)
{
    const qint64 count = m_file.read(buffer.data(), std::ssize(buffer));
    if (count < 0)
        throw writeError(m_file);
    return static_cast<std::size_t>(count);
}

ReadRefused writeError(const QIODevice& device)
{
    return ReadRefused(Message("unreadable/system").with("cause", device.errorString().toStdString()));
}

} // namespace lockstep
