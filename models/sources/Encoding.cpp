#include "models/sources/Encoding.h"

#include "models/sources/ByteScan.h"
#include "models/sources/Limits.h"
#include "models/sources/Streams.h"

#include <QStringDecoder>

#include <unicode/ucsdet.h>

namespace lockstep {
namespace {

constexpr std::size_t SampleBytes = 1 << 10;
constexpr std::size_t PieceBytes = 1 << 16;

struct Charset {
    const char* name = nullptr;
    int confidence = 0; ///< ICU's, up to 100
};

/// The first of `names` that ICU finds the sample to fit with that confidence, or else the last. ICU's best match
/// among all that it knows would not do: it takes English with a little Chinese for Latin-1.
Charset detect(std::string_view sample, std::initializer_list<const char*> names, int leastConfidence)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length follows
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(std::min(sample.size(), SampleBytes)), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const char* name : names) {
        for (const UCharsetMatch* match : std::span(matches, count)) {
            const int confidence = ucsdet_getConfidence(match, &status);
            if (qstrcmp(name, ucsdet_getName(match, &status)) == 0 && confidence >= leastConfidence)
                return {name, confidence};
        }
    }
    return {std::data(names)[names.size() - 1]};
}

/// UTF-16 or UTF-32, or no name for an encoding in which ASCII is ASCII.
const char* wideCharset(std::string_view head)
{
    head = head.substr(0, SampleBytes);
    if (startsWithHole(head) || plainLength(head) == head.size())
        return nullptr;
    return detect(head, {"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE", nullptr}, 50).name;
}

/// ASCII reads the same in each of these, so the sample is made of the other words.
Charset narrowCharset(std::string_view text)
{
    std::string sample;
    while (sample.size() < SampleBytes && !(text = text.substr(plainLength(text))).empty()) {
        const std::string_view word = text.substr(0, std::min(text.find_first_of(" \n"), SampleBytes));
        sample.append(word).append(" ");
        text.remove_prefix(word.size());
    }
    return detect(sample, {"UTF-8", "GB18030", "windows-1252"}, 1);
}

QStringDecoder decoderOf(const char* charset)
{
    return QStringDecoder(charset, QStringConverter::Flag::ConvertInitialBom);
}

class DecodedStream final : public ByteStream {
public:
    explicit DecodedStream(std::shared_ptr<ByteStream> bytes)
        : m_input(std::move(bytes))
    {
        if (const char* charset = wideCharset(m_input.peek(SampleBytes)))
            m_wide = decoderOf(charset);
    }

    std::size_t read(std::span<char> buffer) override
    {
        while (m_unserved.empty()) {
            if (m_raw.empty()) {
                if (m_failure)
                    std::rethrow_exception(m_failure);
                const std::span room = buffer.first(std::min(buffer.size(), 4 * PieceBytes));
                const std::string_view fresh(room.data(), m_input.read(room));
                if (fresh.empty())
                    return 0;
                // Most logs are ASCII, which is passed on where it lies.
                if (!m_wide && !m_isAfterHole && plainLength(fresh) == fresh.size()) {
                    m_isAtLineStart = fresh.ends_with('\n');
                    return fresh.size();
                }
                m_raw = fresh;
            }
            m_text.clear();
            addWithoutHoles(decodePiece());
            m_unserved = m_text;
        }
        const std::size_t count = m_unserved.copy(buffer.data(), buffer.size());
        m_unserved.remove_prefix(count);
        return count;
    }

private:
    QByteArray decodePiece()
    {
        const std::size_t plain = m_wide ? 0 : plainLength(m_raw);
        const std::size_t length = m_wide ? m_raw.size() : plain > 0 ? plain : fillPiece();
        QByteArray piece(m_raw.data(), static_cast<qsizetype>(length));
        m_raw.erase(0, length);
        if (plain > 0)
            return piece;
        // A stray byte or a short word proves nothing, so ICU is asked again until it is sure.
        if (!m_wide && m_narrow.confidence < 100)
            m_narrow = narrowCharset({piece.constData(), length});
        QString text = m_wide ? QString((*m_wide)(piece)) : QString(decoderOf(m_narrow.name)(piece));
        // Files that were joined have a byte order mark each.
        if (m_isAtLineStart && text.startsWith(QChar::ByteOrderMark))
            text.remove(0, 1);
        return text.toUtf8().replace("\n\xEF\xBB\xBF", "\n");
    }

    /// Reads on to where a piece can end, which is before a byte below '0': no character goes on with one.
    std::size_t fillPiece()
    {
        std::size_t length = PieceBytes;
        for (; length < limit::RowBytes && hasRaw(length + 1); ++length) {
            if (static_cast<unsigned char>(m_raw[length]) < '0')
                break;
        }
        return std::min(length, m_raw.size());
    }

    bool hasRaw(std::size_t count)
    {
        for (std::size_t filled = m_raw.size(); filled < count && !m_failure;) {
            m_raw.resize(count + SampleBytes);
            std::size_t fresh = 0;
            try {
                fresh = m_input.read(std::span(m_raw).subspan(filled));
            } catch (const ReadError&) {
                m_failure = std::current_exception(); // what came before the damage is passed on first
            }
            m_raw.resize(filled += fresh);
            if (fresh == 0)
                break;
        }
        return m_raw.size() >= count;
    }

    void addWithoutHoles(const QByteArray& piece)
    {
        for (std::string_view rest(piece.constData(), piece.size()); !rest.empty();) {
            const std::string_view text = rest.substr(0, rest.find('\0'));
            if (!text.empty()) {
                // The digits on either side of a hole must not join into one number.
                m_text.append(m_isAfterHole && !m_isAtLineStart ? " " : "").append(text);
                m_isAtLineStart = text.ends_with('\n');
            }
            m_isAfterHole = text.size() < rest.size();
            rest.remove_prefix(std::min(rest.find_first_not_of('\0', text.size()), rest.size()));
        }
    }

    PeekStream m_input;
    std::exception_ptr m_failure;
    std::optional<QStringDecoder> m_wide;
    Charset m_narrow;
    std::string m_raw;
    std::string m_text;
    std::string_view m_unserved;
    bool m_isAfterHole = false;
    bool m_isAtLineStart = true;
};

} // namespace

bool looksLikeText(std::string_view head)
{
    std::string narrowed;
    if (const char* charset = wideCharset(head)) {
        narrowed = QString(decoderOf(charset)(QByteArrayView(head))).toStdString();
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
    if (plainLength(bytes) == bytes.size())
        return std::string(bytes);
    return QString(decoderOf(narrowCharset(bytes).name)(QByteArrayView(bytes))).toStdString();
}

std::unique_ptr<ByteStream> decodeText(std::shared_ptr<ByteStream> bytes)
{
    return std::make_unique<DecodedStream>(std::move(bytes));
}

} // namespace lockstep
