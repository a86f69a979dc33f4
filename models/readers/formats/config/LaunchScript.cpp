#include "models/readers/formats/config/ConfigFiles.h"

#include "models/sources/Limits.h"
#include "models/sources/LineReader.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>
#include <utility>

namespace lockstep {
namespace {

struct Word {
    std::string text;
    std::uint32_t line = 0;
    bool startsLine = false;
};

// Quotes are dropped and don't join words, because scripts keep their flags in quoted strings.
std::vector<Word> wordsOf(std::string_view script)
{
    static const RE2 comment(R"((^|\s)#.*)");
    static const RE2 substitution(R"(\$\(.*\)|`.*`)");
    static const RE2 punctuation(R"(["'\\]|\r)");
    static const RE2 word(R"(\s*([^\s;()]+|;)[()]*)");
    std::vector<Word> words;
    bool continues = false;
    for (const SourceLine& line : splitLines(script)) {
        std::string text(line.text);
        RE2::Replace(&text, comment, "");
        RE2::GlobalReplace(&text, substitution, "$?");
        bool startsLine = !std::exchange(continues, trimmed(text).ends_with('\\'));
        RE2::GlobalReplace(&text, punctuation, "");
        re2::StringPiece rest(text);
        for (std::string found; RE2::FindAndConsume(&rest, word, &found); startsLine = found == ";")
            words.push_back({found, line.position.line, startsLine});
    }
    return words;
}

class ScriptReader {
public:
    std::vector<Argument> read(std::span<const Word> words)
    {
        for (std::size_t index = 0; index < words.size() && m_settings.size() < limit::ConfigSettings; ++index) {
            const Word& word = words[index];
            const Word* next = index + 1 < words.size() && !words[index + 1].startsLine ? &words[index + 1] : nullptr;
            if (word.startsLine)
                followStructure(word, next);
            m_followsProgram =
                index > 0 && !word.startsLine && (m_followsProgram || words[index - 1].text.ends_with(".py"));
            readWord(word, next, index > 0 && words[index - 1].text == "export");
        }
        std::erase_if(m_settings, [this](const Argument& setting) { return m_unsure.contains(setting.name); });
        return std::move(m_settings);
    }

private:
    void followStructure(const Word& word, const Word* next)
    {
        if (word.text == "if" || word.text == "case")
            ++m_conditions;
        else if ((word.text == "fi" || word.text == "esac") && m_conditions > 0)
            --m_conditions;
        else if (word.text == "for" && next)
            m_variables.erase(next->text);
    }

    void readWord(const Word& word, const Word* next, bool isExported)
    {
        static const RE2 assignment(R"(([A-Za-z_]\w*)\+?=(.*))");
        static const RE2 flag(R"((?:\w+\+?=)?(--[A-Za-z][\w.-]*)(?:=(.+))?)");
        static const RE2 overriding(R"(\+{0,2}([a-z][\w.]*)=(.+))");
        std::string name;
        std::string value;
        if (RE2::FullMatch(word.text, flag, &name, &value)) {
            // In "--bf16 $MORE_ARGS" the variable holds more flags, not a value.
            if (value.empty() && next && !next->text.starts_with("--")
                && next->text.find_first_of(">|;&") == std::string::npos && !RE2::PartialMatch(next->text, m_flagList))
                value = next->text;
            state({name, value.empty() ? "true" : value, word.line});
        } else if (m_followsProgram && RE2::FullMatch(word.text, overriding, &name, &value)) {
            state({name, value, word.line});
        } else if ((word.startsLine || isExported) && RE2::FullMatch(word.text, assignment, &name, &value)) {
            const auto known = m_conditions == 0 && !value.empty() ? expanded(value) : std::nullopt;
            if (known)
                m_variables[name] = *known;
            else
                m_variables.erase(name);
            if (isExported && !value.empty())
                state({std::string(setting::EnvironmentPrefix) + name, value, word.line});
        }
    }

    void state(Argument setting)
    {
        const auto value = expanded(setting.text);
        const auto earlier = std::ranges::find(m_settings, setting.name, &Argument::name);
        if (!value || m_conditions > 0 || (earlier != m_settings.end() && earlier->text != *value))
            m_unsure.insert(setting.name);
        else
            m_settings.push_back({std::move(setting.name), *value, setting.line});
    }

    std::optional<std::string> expanded(std::string text) const
    {
        static const RE2 reference(R"(([^$]*)\$(?:\{(\w+)\}|(\w+))(.*))");
        constexpr std::size_t LongestValue = 20000;
        std::string before;
        std::string braced;
        std::string bare;
        std::string after;
        while (RE2::FullMatch(text, reference, &before, &braced, &bare, &after)) {
            const auto variable = m_variables.find(braced + bare);
            if (variable == m_variables.end() || text.size() + variable->second.size() > LongestValue)
                return std::nullopt;
            text = before.append(variable->second).append(after);
        }
        return text.find('$') == std::string::npos ? std::optional(text) : std::nullopt;
    }

    const RE2 m_flagList{R"((?i)^\$\{?(?:@|\w*(?:args|options|opts|flags)\b))"};
    std::map<std::string, std::string> m_variables;
    std::vector<Argument> m_settings;
    std::set<std::string> m_unsure;
    int m_conditions = 0;
    bool m_followsProgram = false; ///< where Hydra and the like take `key=value`
};

} // namespace

std::vector<Argument> scriptSettings(std::string_view text)
{
    return ScriptReader().read(wordsOf(text));
}

} // namespace lockstep
