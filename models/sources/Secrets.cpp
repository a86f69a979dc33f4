#include "models/sources/Secrets.h"

#include "models/run/Characters.h"
#include "models/sources/ByteScan.h"
#include "models/sources/LineReader.h"
#include "models/sources/NamedSecrets.h"
#include "models/sources/SecretNames.h"

#include <QCryptographicHash>
#include <re2/re2.h>

#include <algorithm>
#include <span>

namespace lockstep {
namespace {

struct Span {
    std::size_t start = 0;
    std::size_t end = 0;
    bool hasShape = false;
};

/// Words such as sk-learn-baseline-run are no keys.
bool isAllWords(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) { return isLower(c) || c == '_' || c == '-'; });
}

bool isNumeric(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) { return isDigit(c) || c == '.'; });
}

template <typename Take>
void forEachLine(std::string_view text, Take take)
{
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        if (const std::string_view line = trimmed(text.substr(0, end)); !standsForSecret(line))
            take(line);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

class Finder {
public:
    explicit Finder(std::string_view text)
        : m_text(text)
    {
    }

    void add(std::string_view part, bool hasShape = false)
    {
        const std::size_t start = part.data() - m_text.data();
        m_spans.push_back({start, start + part.size(), hasShape});
    }

    void addShapes()
    {
        for (std::size_t from = 0; const auto match = next(secretShapes(), from);) {
            if (!isAllWords(*match))
                add(*match, true);
        }
    }

    void addPhrases()
    {
        const RE2& phrases = secretPhrases();
        for (std::size_t from = 0; const auto match = next(phrases, from);) {
            std::vector<re2::StringPiece> groups(phrases.NumberOfCapturingGroups() + 1);
            phrases.Match({m_text.data(), m_text.size()}, from - match->size(), from, RE2::ANCHOR_BOTH, groups.data(),
                          static_cast<int>(groups.size()));
            for (const re2::StringPiece& group : std::span(groups).subspan(1))
                forEachLine({group.data(), group.size()}, [this](std::string_view line) { add(line); });
        }
    }

    /// A password such as `test` or `1234` is also a word or a number of the log, so it counts only by itself.
    void addKnown(std::string_view secret)
    {
        constexpr std::size_t Telling = 8;
        constexpr std::size_t Unmistakable = 12;
        const bool isTelling = secret.size() >= Telling && !isNumeric(secret) && !std::ranges::all_of(secret, isLower);
        for (std::size_t from = 0, at = 0; (at = findText(m_text.substr(from), secret)) != std::string_view::npos;) {
            const std::string_view before = m_text.substr(0, from + at);
            from += at + secret.size();
            const std::string_view after = m_text.substr(from);
            const bool isWord =
                (before.empty() || !isAlphanumeric(before.back())) && (after.empty() || !isAlphanumeric(after.front()));
            if (isTelling ? isWord || secret.size() >= Unmistakable : isWord && isWholeValue(before, secret, after))
                add(m_text.substr(before.size(), secret.size()));
        }
    }

    /// In order, and those that overlap as one.
    std::vector<Span> spans() &&
    {
        std::ranges::sort(m_spans, {}, &Span::start);
        std::vector<Span> joined;
        for (const Span& span : m_spans) {
            if (joined.empty() || span.start >= joined.back().end)
                joined.push_back(span);
            joined.back().end = std::max(joined.back().end, span.end);
            joined.back().hasShape = joined.back().hasShape || span.hasShape;
        }
        return joined;
    }

private:
    static bool isWholeValue(std::string_view before, std::string_view secret, std::string_view after)
    {
        const std::size_t next = after.find_first_not_of("\"', \t");
        const std::size_t last = before.find_last_not_of("\"' \t");
        const bool endsLine = next == std::string_view::npos || after[next] == '\n' || after[next] == '\r';
        const bool startsLine = last == std::string_view::npos || before[last] == '\n';
        if (isNumeric(secret))
            return last == std::string_view::npos && trimmed(after).empty();
        return (endsLine && (startsLine || before[last] == ':' || before[last] == '=' || before[last] == '-'))
               || (before.ends_with('>') && after.starts_with("</"));
    }

    std::optional<std::string_view> next(const RE2& pattern, std::size_t& from) const
    {
        re2::StringPiece match;
        if (!pattern.Match({m_text.data(), m_text.size()}, from, m_text.size(), RE2::UNANCHORED, &match, 1))
            return {};
        from = match.data() - m_text.data() + match.size();
        return std::string_view(match.data(), match.size());
    }

    std::string_view m_text;
    std::vector<Span> m_spans;
};

std::string maskFor(std::string_view text, const Span& span, SecretMasker::Style style)
{
    const std::string_view secret = text.substr(span.start, span.end - span.start);
    const std::string_view before = text.substr(0, span.start);
    const bool keepsLength = style == SecretMasker::Style::SameLength;
    // In JSON a word can't take the place of a number.
    if (isNumeric(secret) && (before.ends_with("\":") || before.ends_with("\": ")))
        return '0' + std::string(keepsLength ? secret.size() - 1 : 0, ' ');
    std::string mask(SecretMask);
    if (keepsLength) {
        mask.resize(secret.size() < mask.size() ? 0 : mask.size());
        mask.resize(secret.size(), 'x');
    } else if (span.hasShape || style == SecretMasker::Style::Answers) {
        const QByteArray hash = QCryptographicHash::hash(QByteArrayView(secret), QCryptographicHash::Sha256);
        mask += '_' + hash.first(4).toHex().toStdString();
    }
    return mask;
}

} // namespace

SecretMasker::SecretMasker(Style style)
    : m_style(style)
{
}

SecretMasker SecretMasker::styled(Style style) const
{
    SecretMasker other = *this;
    other.m_style = style;
    return other;
}

void SecretMasker::learn(std::string_view secret)
{
    forEachLine(secret, [this](std::string_view line) { m_known.emplace(line); });
}

void SecretMasker::learn(const Config& config)
{
    for (const auto& [key, statements] : config.all()) {
        for (const Setting& statement : statements) {
            for (const std::string& secret : statement.secrets)
                learn(secret);
        }
    }
}

std::vector<std::string> SecretMasker::mask(std::string& text) const
{
    Finder finder(text);
    finder.addShapes();
    finder.addPhrases();
    for (const std::string_view value : findNamedSecrets(text, isForAnswers()))
        finder.add(value);
    for (const std::string& secret : m_known)
        finder.addKnown(secret);

    std::vector<std::string> secrets;
    std::string result;
    std::size_t done = 0;
    for (const Span& span : std::move(finder).spans()) {
        result.append(text, done, span.start - done).append(maskFor(text, span, m_style));
        secrets.push_back(text.substr(span.start, span.end - span.start));
        done = span.end;
    }
    if (!secrets.empty())
        text = std::move(result.append(text, done));
    return secrets;
}

Message SecretMasker::masked(const Message& message) const
{
    Message result = message;
    for (const auto& [name, argument] : message.arguments()) {
        if (const auto* quoted = std::get_if<std::string>(&argument)) {
            if (std::string text = *quoted; !mask(text).empty())
                result = std::move(result).with(name, text);
        }
    }
    return result;
}

std::string withoutSecrets(std::string_view text)
{
    std::string result(text);
    SecretMasker().mask(result);
    return result;
}

bool holdsKey(std::string_view text)
{
    Finder finder(text);
    finder.addShapes();
    return !std::move(finder).spans().empty();
}

void maskSetting(std::string_view name, Setting& value)
{
    const Secrecy secrecy = secrecyOf(name);
    if (secrecy != Secrecy::None && value.text.starts_with(SecretMask)) {
        value.text = SecretMask;
    } else if (isSecretValue(secrecy, value.text)) {
        // A list's items stand by themselves in the file.
        static const RE2 item(R"(([^\s,'"\[\]]+))", RE2::Latin1);
        const bool isList = value.text.starts_with('[') && value.text.ends_with(']');
        re2::StringPiece rest(value.text);
        for (std::string part; isList && RE2::FindAndConsume(&rest, item, &part);) {
            if (!standsForSecret(part))
                value.secrets.push_back(part);
        }
        if (!isList && value.text.find(SecretMask) == std::string::npos)
            value.secrets.push_back(value.text);
        value.text = SecretMask;
        value.number.reset();
    } else if (!value.number) {
        value.secrets = SecretMasker().mask(value.text);
    }
}

std::string settingWithoutSecrets(std::string_view name, std::string text)
{
    Setting value{std::move(text)};
    maskSetting(name, value);
    return std::move(value.text);
}

} // namespace lockstep
