// The files that the benchmarks save: JSON from vLLM and SGLang, CSV from lmdeploy.
#include "models/readers/formats/serving/ServingRecord.h"
#include "models/readers/json/JsonValue.h"
#include "models/readers/numbers/Numbers.h"
#include "models/readers/records/Cells.h"
#include "models/sources/LineReader.h"

#include "models/run/Characters.h"

#include <array>

namespace lockstep {
namespace {

bool repeatsOneWord(std::string_view text)
{
    constexpr std::size_t FewestTimes = 6;
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    for (std::size_t length = 1; length * FewestTimes <= text.size(); ++length) {
        if (text.starts_with(text.substr(length)))
            return true;
    }
    return false;
}

/// Cuts a text into its outermost objects, with their arrays emptied: those list every request, and can be huge.
class ObjectCutter {
public:
    explicit ObjectCutter(ServingRecords& result)
        : m_result(result)
    {
    }

    void add(char c)
    {
        // No string spans lines, and no nested object starts one: a line that was cut short ends here.
        if (m_depth > 0 && ((c == '\n' && m_inString) || (c == '{' && m_at.offset == m_lineStart && m_arrays == 0)))
            finish();
        if (m_depth > 0 || c == '{')
            take(c);
        ++m_at.offset;
        if (c == '\n') {
            ++m_at.line;
            m_lineStart = m_at.offset;
            if (m_depth > 0 && m_arrays > 0 && m_at.line == m_start.line + 1)
                finish();
        }
    }

    void finish()
    {
        if (m_text.empty())
            return;
        JsonParser parser(m_text, m_start);
        const JsonValue object = parser.next();
        if (parser.error() || object["completed"].isNull() || object["output_throughput"].isNull())
            m_result.badLines.push_back(m_start);
        else
            m_result.records.push_back(recordOf(object));
        m_text.clear();
        m_depth = m_arrays = m_errors = m_texts = m_wordless = 0;
        m_inString = m_isEscaped = false;
    }

private:
    void take(char c)
    {
        if (m_depth == 0)
            m_start = {m_lineStart, m_at.line};
        const bool isSyntax = !m_inString;
        // The list of errors has an empty text for each request that succeeded.
        if (isSyntax && c == '[' && m_arrays == 0) {
            m_inErrors = follows("errors");
            m_inTexts = follows("generated_texts");
        }
        if (m_inTexts && m_arrays > 0)
            countWords(c);
        m_errors += m_inErrors && m_arrays > 0 && m_opensString && c != '"' ? 1 : 0;
        m_opensString = isSyntax && c == '"';
        m_inString = m_inString != (c == '"' && !m_isEscaped);
        m_isEscaped = m_inString && c == '\\' && !m_isEscaped;
        m_arrays -= isSyntax && c == ']' && m_arrays > 0 ? 1 : 0;
        if (m_arrays == 0 || c == '\n')
            m_text += c;
        m_arrays += isSyntax && c == '[' ? 1 : 0;
        m_depth += isSyntax && c == '{' ? 1 : 0;
        if (isSyntax && c == '}' && --m_depth == 0)
            finish();
    }

    bool follows(const std::string& key) const
    {
        return m_text.ends_with('"' + key + "\": ") || m_text.ends_with('"' + key + "\":");
    }

    /// Logits that are NaN decode to nothing or to a row of "!", and a broken model says one word again and again.
    void countWords(char c)
    {
        constexpr std::size_t Kept = 120;
        if (m_inString && (c != '"' || m_isEscaped)) {
            m_hasWord = m_hasWord || (!m_isEscaped && (isAlphanumeric(c) || isBeyondAscii(c)));
            if (m_opening.size() < Kept)
                m_opening += c;
        } else if (m_inString) {
            ++m_texts;
            m_wordless += !m_hasWord || repeatsOneWord(m_opening) ? 1 : 0;
            m_hasWord = false;
            m_opening.clear();
        }
    }

    static void addFields(const JsonValue& object, ServingRecord& record)
    {
        for (const JsonValue& item : object.items) {
            if (item.isArray() || item.isObject())
                continue;
            const std::string text = item.isNumber() ? Setting::fromNumber(item.number, Origin::Log).text : item.text;
            record.fields.push_back({item.key, item.isNull() ? "None" : text, item.position.line});
        }
    }

    ServingRecord recordOf(const JsonValue& object) const
    {
        const bool isSglang = !object["total_output_tokens_retokenized"].isNull();
        ServingRecord record{isSglang ? "sglang-bench" : "vllm-bench", m_start};
        addFields(object["server_info"], record);
        addFields(object, record);
        if (m_errors > object["failed"].number)
            record.fields.push_back({"failed", std::to_string(m_errors), m_start.line});
        // SGLang counts the tokens again in the texts, where special ones are gone.
        const bool lostTokens =
            isSglang && 2 * object["total_output_tokens_retokenized"].number < object["total_output_tokens"].number;
        if (2 * m_wordless > m_texts || lostTokens)
            record.fields.push_back({"wordless_texts", "True", m_start.line});
        return record;
    }

    ServingRecords& m_result;
    std::string m_text;
    std::string m_opening; ///< of a generated text
    Position m_at{.line = 1};
    Position m_start;
    std::uint64_t m_lineStart = 0;
    int m_depth = 0;
    int m_arrays = 0;
    int m_errors = 0;
    int m_texts = 0;
    int m_wordless = 0;
    bool m_hasWord = false;
    bool m_inTexts = false;
    bool m_inErrors = false;
    bool m_opensString = false;
    bool m_inString = false;
    bool m_isEscaped = false;
};

Argument csvField(const std::string& title, std::string_view cell, std::uint32_t line)
{
    static const std::map<std::string, std::string> names{{"bs", "max_concurrency"},
                                                          {"batch", "max_concurrency"},
                                                          {"RPS", "request_throughput"},
                                                          {"RPM", "request_throughput_per_minute"},
                                                          {"throughput(out tok/s)", "output_throughput"},
                                                          {"throughput(total tok/s)", "total_throughput"}};
    if (title == "FTL(ave)(s)")
        return {"mean_ttft_ms", Setting::fromNumber(1000 * plainNumber(cell).value_or(0), Origin::Log).text, line};
    const auto found = names.find(title);
    return {found == names.end() ? title : found->second, std::string(cell), line};
}

} // namespace

ServingRecords readJsonResults(ByteStream& text)
{
    ServingRecords result;
    ObjectCutter cutter(result);
    std::array<char, 1 << 14> buffer{};
    while (const std::size_t count = text.read(buffer)) {
        for (const char c : std::span(buffer).first(count))
            cutter.add(c);
    }
    cutter.finish();
    return result;
}

ServingRecords readCsvResults(ByteStream& text)
{
    ServingRecords result;
    std::vector<std::string> titles;
    std::vector<std::string_view> cells;
    LineReader lines(text);
    while (const auto line = lines.next()) {
        if (isFillerRow(line->text))
            continue;
        const bool isWhole = splitCells(line->text, ',', cells);
        if (titles.empty() || std::ranges::count(cells, "output_throughput") + std::ranges::count(cells, "RPS") > 0) {
            titles.assign(cells.begin(), cells.end());
        } else if (!isWhole || cells.size() != titles.size()) {
            result.badLines.push_back(line->position);
        } else {
            ServingRecord& record = result.records.emplace_back(ServingRecord{"lmdeploy-profile", line->position});
            for (std::size_t column = 0; column < cells.size(); ++column) {
                if (!meansAbsent(cells[column]))
                    record.fields.push_back(csvField(titles[column], cells[column], line->position.line));
            }
        }
    }
    return result;
}

} // namespace lockstep
