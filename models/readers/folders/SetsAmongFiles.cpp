#include "models/readers/folders/SetsAmongFiles.h"

#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/outputs/FieldNames.h"
#include "models/readers/formats/outputs/OutputReader.h"
#include "models/run/OutputSet.h"
#include "models/run/Ranges.h"
#include "models/sources/Limits.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace lockstep {
namespace {

/// With no set to hold it against, a larger data set isn't worth reading.
constexpr std::uint64_t SmallBytes = 16 * limit::Mebibyte;

/// The prompts of some sets.
class Prompts {
public:
    void add(const OutputSet& set)
    {
        for (const OutputPrompt& prompt : set.prompts) {
            m_ids.insert(prompt.id);
            (prompt.text.empty() ? m_bareIds : m_texts).insert(prompt.text.empty() ? prompt.id : prompt.text);
        }
    }

    bool hasText(std::string_view text) const { return m_texts.contains(text); }

    bool areAnsweredBy(const OutputSet& set) const
    {
        return std::ranges::any_of(set.prompts, [this](const OutputPrompt& prompt) {
            if (prompt.text.empty())
                return m_ids.contains(prompt.id);
            return hasText(prompt.text) || (!prompt.id.empty() && m_bareIds.contains(prompt.id));
        });
    }

private:
    std::unordered_set<std::string_view> m_texts;
    std::unordered_set<std::string_view> m_ids;
    std::unordered_set<std::string_view> m_bareIds; ///< of prompts with no text
};

class SetFinder {
public:
    SetFinder(std::span<FileContents* const> files, std::stop_token stop)
        : m_files(files)
        , m_stop(std::move(stop))
    {
        for (FileContents* file : files) {
            if (file->has<OutputFile>()) {
                m_sets.push_back(file->items.front().as<OutputFile>()->outputs);
                m_prompts.add(*m_sets.back());
                m_replyFields.insert(replyFieldAmong(file->fields));
            } else if (file->mayHoldAnswers) {
                m_doubtful.push_back({file});
            }
        }
    }

    void settle()
    {
        for (Doubtful& doubtful : m_doubtful)
            doubtful.isSet = doubtful.file->items.empty() ? isSetByName(doubtful) : isSetWithSteps(doubtful);
        findDifferingCopies();
        for (FileContents* file : m_files) {
            if (listsPrompts(*file)) {
                file->items.clear();
                file->skip = {Skip::Prompts, Message("not-a-log/prompts")};
            }
        }
        for (Doubtful& doubtful : m_doubtful) {
            if (doubtful.isSet && answersOf(doubtful))
                *doubtful.file = {{.items = {doubtful.answers}}, doubtful.file->source, doubtful.file->path};
            else if (doubtful.isSet)
                doubtful.file->isTrouble = true;
        }
        if (!m_sets.empty())
            setEngineLogsAside();
    }

private:
    struct Doubtful {
        FileContents* file = nullptr;
        OutputFilePtr answers;
        bool isRead = false;
        bool isSet = false;
    };

    const OutputSet* answersOf(Doubtful& doubtful) const
    {
        if (!std::exchange(doubtful.isRead, true) && doubtful.file->source.size <= limit::DocumentBytes)
            doubtful.answers = readAnswers(doubtful.file->source, m_stop);
        return doubtful.answers ? doubtful.answers->outputs.get() : nullptr;
    }

    bool answersKnownPrompts(Doubtful& doubtful) const
    {
        const OutputSet* answers = m_sets.empty() ? nullptr : answersOf(doubtful);
        return answers && m_prompts.areAnsweredBy(*answers);
    }

    // A log of training that prints its samples has records of other kinds too.
    bool isSetWithSteps(Doubtful& doubtful) const
    {
        return answersKnownPrompts(doubtful)
               && std::ranges::count(doubtful.answers->findings, Topic::BadRecord, &Finding::topic) == 0;
    }

    // The data set that the prompts came from has them too, but keeps its own answers in another field.
    bool isSetByName(Doubtful& doubtful) const
    {
        const FileContents& file = *doubtful.file;
        const std::string_view reply = replyFieldAmong(file.fields);
        if (isPlainAnswerField(reply) && !m_replyFields.contains(reply))
            return false;
        if (answersKnownPrompts(doubtful))
            return true;
        const auto isItsTrainingSplit = [&](const Doubtful& other) {
            return other.file->fields == file.fields && isNamedLikeTrainingData(other.file->path);
        };
        return (!isPlainAnswerField(reply) || file.source.size > limit::DocumentBytes)
               && std::ranges::none_of(m_doubtful, isItsTrainingSplit);
    }

    // Two copies of a data set don't give one question two answers.
    void findDifferingCopies()
    {
        std::map<std::vector<std::string>, std::vector<Doubtful*>> alike;
        for (Doubtful& doubtful : m_doubtful) {
            const FileContents& file = *doubtful.file;
            if (file.items.empty() && file.source.size <= SmallBytes
                && std::ranges::any_of(file.fields, isQuestionField))
                alike[file.fields].push_back(&doubtful);
        }
        for (const auto& [fields, files] : alike) {
            std::map<std::vector<std::string_view>, std::vector<Doubtful*>> byPrompts;
            for (Doubtful* doubtful : files) {
                if (const OutputSet* answers = files.size() > 1 ? answersOf(*doubtful) : nullptr)
                    byPrompts[sortedPrompts(*answers)].push_back(doubtful);
            }
            for (const auto& [prompts, copies] : byPrompts) {
                const auto digestOf = [](const Doubtful* copy) { return copy->answers->outputs->digest; };
                const bool differ = std::ranges::adjacent_find(copies, std::not_equal_to(), digestOf) != copies.end();
                for (Doubtful* copy : copies)
                    copy->isSet = copy->isSet || differ;
            }
        }
    }

    static std::vector<std::string_view> sortedPrompts(const OutputSet& set)
    {
        auto texts = mapped(set.prompts, [](const OutputPrompt& prompt) { return std::string_view(prompt.text); });
        std::ranges::sort(texts);
        return texts;
    }

    // Where nothing trains, a launch with no steps is an engine's.
    void setEngineLogsAside() const
    {
        const auto hasSteps = [](const RunPtr& run) { return !run->metrics.empty() || !run->replaced.empty(); };
        if (std::ranges::any_of(m_files,
                                [&](const FileContents* file) { return std::ranges::any_of(file->runs(), hasSteps); }))
            return;
        const auto isEnding = [](const Finding& finding) {
            return finding.severity == Severity::Error && !finding.isOn(Topic::NoSteps);
        };
        for (FileContents* file : m_files) {
            if (!file->has<Run>())
                continue;
            file->isTrouble = std::ranges::any_of(file->items.front()->findings, isEnding);
            file->skip = {Skip::NoAnswers,
                          file->isTrouble ? Message("not-a-log/engine-crashed") : Message("not-a-log/no-answers")};
            file->signs = JobSigns::Chatter;
            file->items.clear();
        }
    }

    bool listsPrompts(const FileContents& file) const
    {
        const OutputFilePtr set = file.items.empty() ? nullptr : file.items.front().as<OutputFile>();
        return set && replyFieldAmong(file.fields) == "text" && !namesASide(file.path)
               && std::ranges::none_of(file.fields, isQuestionField) && !set->outputs->answers.empty()
               && std::ranges::all_of(set->outputs->answers,
                                      [this](const Answer& answer) { return m_prompts.hasText(answer.text); });
    }

    std::span<FileContents* const> m_files;
    std::stop_token m_stop;
    std::vector<std::shared_ptr<const OutputSet>> m_sets; ///< m_prompts points into them
    Prompts m_prompts;
    std::set<std::string_view> m_replyFields;
    std::vector<Doubtful> m_doubtful;
};

} // namespace

void settleSets(std::span<FileContents* const> files, const std::stop_token& stop)
{
    SetFinder(files, stop).settle();
}

} // namespace lockstep
