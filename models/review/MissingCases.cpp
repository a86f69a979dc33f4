#include "models/review/MissingCases.h"

#include "models/analysis/Comparability.h"
#include "models/review/NameWords.h"
#include "models/review/RunIdentity.h"

#include <QRegularExpression>

namespace lockstep {

namespace {

/// `gpt_run2` is the case `gpt_run1` again, unless the candidates are numbered too: then the second is owed.
bool isCoveredByTwin(const ItemInfo& baseline, const ItemInfo& twin, const ItemInfo& twinsCandidate)
{
    return withoutRepeatNumber(baseline.name) == withoutRepeatNumber(twin.name)
           && withoutRepeatNumber(twinsCandidate.name) == twinsCandidate.name
           && std::ranges::none_of(configDifferences(baseline.config, twin.config),
                                   [](const SettingDifference& each) { return setting::isCommon(each.key); });
}

/// A submission's name without what tells one attempt from the next.
QString senderOf(const std::string& name)
{
    static const QRegularExpression attempt(
        R"((?<![a-z])(?:v|r|try|attempt|round|week|first|second|third|final|old|new|fix(?:ed)?|retry|rerun|resen[dt])(?![a-z])|)"
        R"(第.[次版轮批]|[\d\W_])",
        QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromStdString(name).toLower().remove(attempt);
}

class Cases {
public:
    explicit Cases(const Evaluation& evaluation)
        : m_evaluation(evaluation)
        , m_items(evaluation.items())
    {
        for (const RunEntry& entry : evaluation.entries)
            m_entries[entry.id] = &entry;
        for (const EvaluatedItem& each : m_items) {
            const EvaluatedRun* run = evaluation.find(each.id);
            if (each.role == Role::Baseline)
                m_baselines.push_back(&each);
            else if (each.role == Role::Candidate && each.baseline && !(run && run->isUnmatched))
                m_candidates.push_back(&each);
        }
    }

    std::vector<Message> missing() &&
    {
        findCandidatesWithoutBaseline();
        if (m_evaluation.submissions.empty()) {
            findIdleBaselines();
            findShortFolders();
        } else {
            findShortSubmissions();
        }
        findUnansweredSets();
        return std::move(m_missing);
    }

private:
    const RunEntry& entryOf(const EvaluatedItem* item) const { return *m_entries.at(item->id); }

    /// With no baseline of their kind, candidates are held against the first of themselves.
    void findCandidatesWithoutBaseline()
    {
        if (std::ranges::count(m_evaluation.entries, Role::Baseline, &RunEntry::role) == 0)
            return;
        std::erase_if(m_baselines, [&](const EvaluatedItem* baseline) {
            const bool standsIn = entryOf(baseline).role == Role::Candidate;
            if (standsIn)
                m_missing.push_back(Message("missing-case/baseline").with("candidate", baseline->item->name));
            return standsIn;
        });
    }

    void findIdleBaselines()
    {
        std::set<RunId> covered;
        for (const EvaluatedItem* candidate : m_candidates)
            covered.insert(*candidate->baseline);
        for (const EvaluatedItem* baseline : m_baselines) {
            const Item& own = entryOf(baseline).read;
            const auto covers = [&](const EvaluatedItem* candidate) {
                const Item& twin = m_entries.at(*candidate->baseline)->read;
                return own.is<Run>() && twin.is<Run>() && isCoveredByTwin(*own, *twin, *entryOf(candidate).read);
            };
            if (!covered.contains(baseline->id) && std::ranges::none_of(m_candidates, covers))
                m_missing.push_back(Message("missing-case/candidate").with("baseline", baseline->item->name));
        }
    }

    /// Two folders that have a case in common are two sides, and each owes the cases that the other has.
    void findShortFolders()
    {
        std::vector<std::string> places;
        places.reserve(m_candidates.size());
        for (const EvaluatedItem* candidate : m_candidates)
            places.push_back(absolutePlace(*candidate->item));
        if (places.empty() || m_baselines.size() < 2)
            return;
        const auto [least, most] = std::ranges::minmax(places);
        const std::string shared(least.begin(), std::ranges::mismatch(least, most).in1);
        const std::size_t start = shared.rfind('/') + 1;
        std::map<std::string, std::set<RunId>> casesOf;
        for (std::size_t i = 0; i < places.size(); ++i) {
            const bool isTwin =
                entryOf(m_candidates[i]).read->name != withoutRepeatNumber(entryOf(m_candidates[i]).read->name);
            if (const std::size_t end = places[i].find('/', start); end != std::string::npos && !isTwin)
                casesOf[places[i].substr(start, end - start)].insert(*m_candidates[i]->baseline);
        }
        for (const auto& [folder, own] : casesOf) {
            std::set<RunId> lacked;
            for (const auto& [otherFolder, others] : casesOf) {
                if (others.size() > 1 && std::ranges::find_first_of(own, others) != own.end())
                    std::ranges::set_difference(others, own, std::inserter(lacked, lacked.end()));
            }
            for (const RunId id : lacked)
                addLack(folder, m_evaluation.item(id).item->name);
        }
    }

    /// A sender's later attempt takes the place of the earlier ones.
    void findShortSubmissions()
    {
        std::set<QString> senders;
        for (const EvaluatedSubmission& each : m_evaluation.submissions | std::views::reverse) {
            const Submission& submission = each.submission;
            if (!senders.insert(senderOf(submission.name)).second)
                continue;
            for (const EvaluatedItem* baseline : m_baselines) {
                const auto covers = [&](const EvaluatedItem* candidate) {
                    return candidate->baseline == baseline->id && entryOf(candidate).submission == submission.id;
                };
                if (entryOf(baseline).submission != submission.id && std::ranges::none_of(m_candidates, covers))
                    addLack(submission.name, baseline->item->name);
            }
        }
    }

    /// Answers that are all the baseline's agree only with themselves.
    void findUnansweredSets()
    {
        if (m_candidates.empty() || m_evaluation.outputSets.empty())
            return;
        std::vector<Item> items;
        items.reserve(m_items.size());
        for (const EvaluatedItem& each : m_items)
            items.push_back(entryOf(&each).read);
        const std::vector<NameWords> names = nameWordsOf(items);
        for (std::size_t i = 0; i < items.size(); ++i) {
            const Role role = entryOf(&m_items[i]).role;
            const bool isBaselines =
                role == Role::Baseline
                || (role == Role::Automatic && std::ranges::any_of(names[i].baselineSigns, isStatedSign));
            if (items[i].is<OutputFile>() && !isBaselines)
                return;
        }
        m_missing.push_back(
            Message("missing-case/candidate").with("baseline", m_evaluation.outputSets.front().item->name));
    }

    void addLack(const std::string& side, const std::string& baseline)
    {
        m_missing.push_back(Message("missing-case/submission").with("baseline", baseline).with("submission", side));
    }

    const Evaluation& m_evaluation;
    std::vector<EvaluatedItem> m_items;
    std::map<RunId, const RunEntry*> m_entries;
    std::vector<const EvaluatedItem*> m_baselines;
    std::vector<const EvaluatedItem*> m_candidates;
    std::vector<Message> m_missing;
};

} // namespace

std::vector<Message> missingCases(const Evaluation& evaluation)
{
    return Cases(evaluation).missing();
}

} // namespace lockstep
