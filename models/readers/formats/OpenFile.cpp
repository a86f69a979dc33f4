#include "models/readers/formats/OpenFile.h"

#include "models/readers/formats/FileNames.h"
#include "models/sources/Archive.h"
#include "models/sources/OpenSource.h"

namespace lockstep {

OpenFile::OpenFile(Source file, std::shared_ptr<PeekStream> start, std::shared_ptr<ReadBudget> allowed, ReadOptions how)
    : source(std::move(file))
    , path(fullPath(source))
    , extension(extensionOf(path))
    , options(std::move(how))
    , bytes(std::move(start))
    , budget(std::move(allowed))
{
}

bool OpenFile::isText()
{
    if (!m_isText) {
        const std::string_view start = head();
        // Only the name can tell that text follows a hole.
        const bool isHole = !start.empty() && start.find_first_not_of('\0') == std::string_view::npos;
        m_isText = !Archive::isArchive(head(Archive::HeadBytes))
                   && (looksLikeText(start) || (isHole && (options.isNamed || isNamedLikeLog(path))));
    }
    return *m_isText;
}

const std::string& OpenFile::text()
{
    if (!m_text)
        m_text = textStream().peek(TextSampleBytes);
    return *m_text;
}

PeekStream& OpenFile::textStream()
{
    if (!m_textStream)
        m_textStream = std::make_shared<PeekStream>(decodeText(takeBytes()));
    return *m_textStream;
}

bool OpenFile::isForDialect() const
{
    return !options.dialect.empty() && (options.isNamed || !(extension.starts_with("json") || extension == "csv"));
}

std::shared_ptr<ByteStream> OpenFile::takeBytes()
{
    std::shared_ptr<ByteStream> start = bytes;
    if (bytes && m_salvage)
        start = bytes->rewound();
    // What is packed can't be rewound, only unpacked again.
    m_salvage = std::make_shared<SalvageStream>(start ? start : openBytes(source, options.stop));
    m_textStream.reset();
    return m_salvage;
}

std::shared_ptr<ByteStream> OpenFile::takeText()
{
    if (m_textStream)
        return std::exchange(m_textStream, nullptr);
    return decodeText(takeBytes());
}

void OpenFile::close()
{
    bytes.reset();
    m_salvage.reset();
    m_textStream.reset();
}

} // namespace lockstep
