#include "models/sources/Encoding.h"

#include "models/sources/ByteScan.h"
#include "models/sources/Streams.h"

#include <QStringDecoder>

#include <array>

namespace lockstep {
namespace {

constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";
constexpr std::size_t SampleBytes = 4096;
constexpr std::size_t PieceBytes = 1 << 16;

bool isHigh(char byte)
{
    return static_cast<unsigned char>(byte) >= 0x80;
}

// The length of the well-formed multi-byte character that `text` starts with, or 0.
std::size_t utf8Length(std::string_view text)
{
    const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(text[index]); };
    const unsigned lead = byte(0);
    const std::size_t length = lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (length == 0 || length > text.size())
        return 0;
    for (std::size_t index = 1; index < length; ++index) {
        if ((byte(index) & 0xC0) != 0x80)
            return 0;
    }
    const bool overlong = (lead == 0xE0 && byte(1) < 0xA0) || (lead == 0xF0 && byte(1) < 0x90);
    const bool noCharacter = (lead == 0xED && byte(1) > 0x9F) || (lead == 0xF4 && byte(1) > 0x8F);
    return overlong || noCharacter ? 0 : length;
}

struct Utf8Census {
    std::size_t bad = 0;
    std::size_t inLongCharacters = 0; ///< GBK makes two-byte UTF-8 by chance, but seldom longer
};

Utf8Census censusOf(std::string_view text)
{
    Utf8Census census;
    for (text.remove_prefix(plainLength(text)); !text.empty(); text.remove_prefix(plainLength(text))) {
        const std::size_t length = utf8Length(text);
        census.bad += length == 0 && text[0] != 0 ? 1 : 0;
        census.inLongCharacters += length > 2 ? length : 0;
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return census;
}

std::optional<std::string> fromGb18030(std::string_view bytes)
{
    // A lone high byte before a letter, as in Latin-1's "µs", would pass as GBK too.
    if (std::ranges::adjacent_find(bytes, [](char a, char b) { return isHigh(a) && isHigh(b); }) == bytes.end())
        return std::nullopt;
    thread_local QStringDecoder decoder("GB18030");
    if (!decoder.isValid())
        return std::nullopt;
    // The line end flushes a character that was cut short.
    const QString text = decoder(QByteArrayView(bytes).toByteArray() + "\n\n\n");
    if (text.count(QChar::ReplacementCharacter) > 1)
        return std::nullopt;
    return text.chopped(3).toStdString();
}

std::optional<QStringConverter::Encoding> wideEncoding(std::string_view head)
{
    head = head.substr(0, SampleBytes);
    if (!head.starts_with(ByteOrderMark)) {
        if (const auto marked = QStringConverter::encodingForData(QByteArrayView(head)))
            return marked;
    }
    // With no mark, UTF-16 shows by the zero half of each ASCII character.
    std::array<std::size_t, 2> halves{};
    for (std::size_t index = 0; index + 1 < head.size(); index += 2) {
        if ((head[index] == 0) != (head[index + 1] == 0))
            ++halves[head[index] == 0 ? 0 : 1];
    }
    const auto [fewer, more] = std::minmax(halves[0], halves[1]);
    if (more < 4 || more < head.size() / 8 || fewer > more / 10)
        return std::nullopt;
    return halves[1] > halves[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

class DecodedStream final : public ByteStream {
public:
    explicit DecodedStream(std::shared_ptr<ByteStream> bytes)
        : m_input(std::move(bytes))
    {
        if (const auto encoding = wideEncoding(m_input.peek(SampleBytes)))
            m_wide.emplace(*encoding);
    }

    std::size_t read(std::span<char> buffer) override
    {
        while (m_served == m_decoded.size()) {
            if (m_ended)
                return 0;
            m_decoded.clear();
            m_served = 0;
            if (m_wide) {
                fetchWide();
            } else {
                const std::string_view fresh(buffer.data(), m_input.read(buffer));
                m_ended = fresh.empty();
                if (m_raw.empty() && !m_afterPadding && plainLength(fresh) == fresh.size()) {
                    m_atLineStart = fresh.ends_with('\n');
                    return fresh.size();
                }
                m_raw.append(fresh);
            }
            convert();
        }
        const std::size_t count = m_decoded.copy(buffer.data(), buffer.size(), m_served);
        m_served += count;
        return count;
    }

private:
    void fetchWide()
    {
        std::string piece(PieceBytes, 0);
        piece.resize(readFully(m_input, piece));
        m_ended = piece.empty();
        const QString text = (*m_wide)(QByteArrayView(piece));
        const QByteArray utf8 = m_toUtf8(text);
        m_raw.append(utf8.constData(), utf8.size());
    }

    // Moves what can be judged from m_raw to m_decoded.
    void convert()
    {
        std::string_view rest = m_raw;
        while (!rest.empty()) {
            std::size_t length = plainLength(rest);
            if (length > 0) {
                write(rest.substr(0, length));
            } else if (rest[0] == 0) {
                length = std::min(rest.find_first_not_of('\0'), rest.size());
                m_afterPadding = true;
            } else {
                const std::string_view window = rest.substr(0, PieceBytes);
                length = std::ranges::find_if(window, [](char c) { return c == '\n' || c == '\r' || c == 0; })
                         - window.begin();
                if (length == rest.size() && length < PieceBytes && !m_ended)
                    break;
                const std::string_view piece = rest.substr(0, length);
                write(asUtf8(piece.substr(piece.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0)));
            }
            rest.remove_prefix(length);
        }
        m_raw.erase(0, m_raw.size() - rest.size());
    }

    void write(std::string_view text)
    {
        if (text.empty())
            return;
        // The digits on either side of a hole must not join into one number.
        if (m_afterPadding && !m_atLineStart)
            m_decoded += ' ';
        m_afterPadding = false;
        m_atLineStart = text.ends_with('\n');
        m_decoded.append(text);
    }

    PeekStream m_input;
    std::optional<QStringDecoder> m_wide;
    QStringEncoder m_toUtf8{QStringConverter::Utf8};
    std::string m_raw;
    std::string m_decoded;
    std::size_t m_served = 0;
    bool m_ended = false;
    bool m_afterPadding = false;
    bool m_atLineStart = true;
};

} // namespace

bool looksLikeText(std::string_view head)
{
    std::string narrowed;
    if (const auto encoding = wideEncoding(head)) {
        narrowed = QString(QStringDecoder(*encoding)(QByteArrayView(head))).toStdString();
        head = narrowed;
    }
    std::size_t odd = 0;
    std::size_t counted = printableLength(head);
    for (std::size_t index = counted; index < head.size(); ++index) {
        const auto byte = static_cast<unsigned char>(head[index]);
        if (byte == 0 && index > 0 && head[index - 1] == 0)
            continue;
        const bool usual = byte >= ' ' || (byte >= '\a' && byte <= '\r') || byte == '\x1B';
        odd += usual ? 0 : 1;
        ++counted;
    }
    // Random bytes are 9% odd. One stretch of padding is allowed however short the text.
    return odd < counted && odd <= 1 + counted / 50;
}

bool startsWithHole(std::string_view head)
{
    return head.starts_with(std::string_view("\0\0\0\0", 4));
}

std::string asUtf8(std::string_view bytes)
{
    const Utf8Census census = censusOf(bytes);
    if (census.bad == 0)
        return std::string(bytes);
    const auto chinese = fromGb18030(bytes);
    const bool mostlyUtf8 = census.inLongCharacters > census.bad * (chinese ? 3 : 0);
    if (chinese && !mostlyUtf8)
        return *chinese;
    const QByteArrayView view(bytes);
    return (mostlyUtf8 ? QString::fromUtf8(view) : QString::fromLatin1(view)).toStdString();
}

std::unique_ptr<ByteStream> decodeText(std::shared_ptr<ByteStream> bytes)
{
    return std::make_unique<DecodedStream>(std::move(bytes));
}

} // namespace lockstep
