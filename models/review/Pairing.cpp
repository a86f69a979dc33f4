#include "models/review/Pairing.h"

#include "models/analysis/RunHealth.h"
#include "models/analysis/SettingsDigest.h"
#include "models/review/NameWords.h"
#include "models/review/RunEdits.h"
#include "models/review/ServingPairing.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace lockstep {
namespace {

using Indices = std::vector<std::size_t>;

/// These decide which samples meet in a batch. PP and the schedule matter less often.
bool changesBatches(const std::string& key)
{
    return key == setting::Ga || key == setting::Dp || key == setting::Seed;
}

template <typename Measure>
void keepLeast(Indices& indices, Measure measureOf)
{
    Indices kept;
    std::optional<decltype(measureOf(0))> least;
    for (const std::size_t index : indices) {
        const auto measure = measureOf(index);
        if (!least || measure < *least) {
            least = measure;
            kept.clear();
        }
        if (measure == *least)
            kept.push_back(index);
    }
    indices = std::move(kept);
}

class Pairer {
public:
    Pairer(const std::vector<RunEntry>& entries, const std::vector<RunPtr>& runs, const std::string& metricName)
        : m_entries(entries)
        , m_runs(runs)
        , m_metric(metricName)
        , m_names(nameWordsOf({runs.begin(), runs.end()}))
    {
        for (NameWords& name : m_names) {
            auto& words = m_caseWords.emplace_back();
            std::ranges::copy_if(name.words, std::inserter(words, words.end()), [](const std::string& word) {
                return isCaseWord(word) && !withoutRepeatNumber(word).empty();
            });
        }
        std::map<std::string, std::size_t> firstOfModel;
        for (std::size_t i = 0; i < runs.size(); ++i)
            m_models.push_back(
                firstOfModel.try_emplace(settingsDigest(runs[i]->config, SettingClass::Work), i).first->second);
    }

    std::vector<Pairing> pair()
    {
        m_baselines = select([&](std::size_t i) { return m_entries[i].role == Role::Baseline; });
        if (m_baselines.empty())
            guessBaselines();
        std::vector<Pairing> pairings;
        pairings.reserve(m_runs.size());
        for (std::size_t i = 0; i < m_runs.size(); ++i)
            pairings.push_back(pairingOf(i));
        return pairings;
    }

private:
    template <typename Predicate>
    Indices select(Predicate predicate) const
    {
        Indices indices(m_runs.size());
        std::iota(indices.begin(), indices.end(), 0);
        std::erase_if(indices, std::not_fn(predicate));
        return indices;
    }

    bool isBaseline(std::size_t i) const { return std::ranges::binary_search(m_baselines, i); }

    std::vector<std::string> differing(std::size_t a, std::size_t b, SettingClass settingClass) const
    {
        return differingKeys(m_runs[a]->config, m_runs[b]->config, settingClass);
    }

    /// How many settings of the model differ.
    std::size_t modelDistance(std::size_t a, std::size_t b) const
    {
        const auto [known, isNew] = m_modelDistances.try_emplace({m_models[a], m_models[b]});
        if (isNew)
            known->second = differing(a, b, SettingClass::Work).size();
        return known->second;
    }

    /// Runs that ended alike, as when all were stopped early, are as fit to be the baseline as each other.
    int illnessOf(std::size_t i) const
    {
        const RunHealth health = healthOf(*m_runs[i]);
        return health.hasFailed() ? 2 : health.isWell() ? 0 : 1;
    }

    void guessBaselines()
    {
        Indices free = select([&](std::size_t i) { return m_entries[i].role == Role::Automatic && !chosenFor(i); });
        const bool hasAutomatic = !free.empty();
        if (!hasAutomatic)
            free = select([](std::size_t) { return true; });
        m_baselines = markedAmong(free);
        // What was open before a submission came is what it is to be held against.
        if (std::ranges::any_of(m_entries, [](const RunEntry& entry) { return entry.submission.has_value(); })) {
            if (m_baselines.empty())
                m_baselines = hasAutomatic ? free : Indices{free.front()};
            return;
        }
        if (!m_baselines.empty())
            return dropIdleTwins();

        keepLeast(free, [&](std::size_t i) { return !m_runs[i]->series(m_metric); });
        std::ranges::stable_sort(free, {}, [&](std::size_t i) { return illnessOf(i); });
        m_baselines = firstOfEachModel(free);
    }

    /// Narrows by each sign, strongest first. One that all share says nothing.
    Indices markedAmong(const Indices& free) const
    {
        const std::size_t fittest = std::ranges::min(free, {}, [&](std::size_t i) { return illnessOf(i); });
        std::set<int, std::greater<>> signs;
        for (const std::size_t i : free)
            signs.insert(m_names[i].baselineSigns.begin(), m_names[i].baselineSigns.end());
        for (const int sign : signs) {
            Indices marked = free;
            std::erase_if(marked, [&](std::size_t i) { return !m_names[i].baselineSigns.contains(sign); });
            if (marked.size() == free.size())
                continue;
            // A name says which run is meant, however it ended. A layout or a mode is only a guess.
            if (!isStatedSign(sign))
                std::erase_if(marked, [&](std::size_t i) { return illnessOf(i) > illnessOf(fittest); });
            if (!marked.empty())
                return marked;
        }
        return {};
    }

    /// Where a candidate is named after the original, the twin's other name is that of a case which the candidates
    /// lack.
    bool isAnotherCase(std::size_t twin, std::size_t original) const
    {
        if (withoutRepeatNumber(m_runs[twin]->name) == m_runs[original]->name)
            return false;
        const auto isNamedAfterOriginal = [&](std::size_t i) {
            const auto tellsApart = [&](const std::string& word) {
                return m_names[i].words.contains(word) && !m_names[twin].words.contains(word);
            };
            return !isBaseline(i)
                   && (hasSameName(i, original) || std::ranges::any_of(m_names[original].words, tellsApart));
        };
        return !select(isNamedAfterOriginal).empty();
    }

    /// `baseline_rerun` beside `baseline` is there to be judged, unless some run needs it as its own baseline.
    void dropIdleTwins()
    {
        std::set<std::size_t> needed;
        for (std::size_t i = 0; i < m_runs.size(); ++i) {
            if (!isBaseline(i))
                needed.insert(nearestBaseline(i));
        }
        // The last to be looked at stays, so those that ended badly go first.
        Indices twins(m_baselines.rbegin(), m_baselines.rend());
        std::ranges::stable_sort(twins, std::greater(), [&](std::size_t i) { return illnessOf(i); });
        for (const std::size_t twin : twins) {
            const auto isOriginal = [&](std::size_t other) {
                return other != twin && std::ranges::includes(m_caseWords[twin], m_caseWords[other])
                       && modelDistance(twin, other) == 0 && !isAnotherCase(twin, other);
            };
            if (!needed.contains(twin) && std::ranges::any_of(m_baselines, isOriginal))
                std::erase(m_baselines, twin);
        }
    }

    /// Only when at least two models have several runs: otherwise two candidates with the same mistake would be
    /// held against each other, and pass.
    Indices firstOfEachModel(const Indices& free) const
    {
        Indices firsts;
        std::set<std::size_t> withCompany;
        for (const std::size_t i : free) {
            const auto same =
                std::ranges::find_if(firsts, [&](std::size_t first) { return modelDistance(first, i) == 0; });
            if (same == firsts.end())
                firsts.push_back(i);
            else
                withCompany.insert(*same);
        }
        return withCompany.size() >= 2 ? Indices(withCompany.begin(), withCompany.end()) : Indices{free.front()};
    }

    std::ptrdiff_t sharedCaseWords(std::size_t a, std::size_t b) const
    {
        return std::ranges::count_if(m_caseWords[a], [&](const std::string& w) { return m_caseWords[b].contains(w); });
    }

    bool hasSameName(std::size_t a, std::size_t b) const
    {
        const auto lastPart = [](std::string_view name) { return name.substr(name.rfind('/') + 1); };
        return lastPart(m_runs[a]->name) == lastPart(m_runs[b]->name);
    }

    std::size_t nearestBaseline(std::size_t run) const
    {
        if (m_baselines.size() == 1)
            return m_baselines.front();
        // Each measure only breaks the ties of those before, so the costly ones see few baselines.
        Indices nearest = m_baselines;
        // A run that bears a case's name belongs to it even with another model's shape: that is what to catch.
        keepLeast(nearest, [&](std::size_t baseline) { return !hasSameName(baseline, run); });
        keepLeast(nearest, [&](std::size_t baseline) { return modelDistance(baseline, run); });
        keepLeast(nearest, [&](std::size_t baseline) { return -sharedCaseWords(baseline, run); });
        keepLeast(nearest, [&](std::size_t baseline) {
            const auto batches = differing(baseline, run, SettingClass::Batches);
            const auto isLacked = [&](const std::string& word) { return !m_names[run].words.contains(word); };
            return std::tuple(std::ranges::count_if(batches, changesBatches), batches.size(),
                              std::ranges::count_if(m_names[baseline].words, isLacked));
        });
        keepLeast(nearest, [&](std::size_t baseline) { return illnessOf(baseline); });
        return nearest.front();
    }

    std::optional<Message> misfitOf(std::size_t run, std::size_t baseline) const
    {
        if (m_baselines.size() < 2)
            return {};
        auto keys = differing(baseline, run, SettingClass::Work);
        std::ranges::copy_if(differing(baseline, run, SettingClass::Batches), std::back_inserter(keys), changesBatches);
        if (!keys.empty()) {
            return Message("no-comparable-baseline/settings")
                .with("count", m_baselines.size())
                .with("key", keys.front())
                .with("value", m_runs[run]->config.find(keys.front())->text)
                .with("baseline", m_runs[baseline]->name);
        }
        const auto fitsAsWell = [&](std::size_t other) {
            return other != baseline && m_caseWords[other] != m_caseWords[baseline]
                   && sharedCaseWords(other, run) == sharedCaseWords(baseline, run) && modelDistance(other, run) == 0
                   && differing(other, run, SettingClass::Batches).size()
                          <= differing(baseline, run, SettingClass::Batches).size();
        };
        // A word that all baselines have, such as gpu, names their side and no case.
        const auto isAccountedFor = [&](const std::string& word) {
            return m_caseWords[run].contains(word) || std::ranges::all_of(m_baselines, [&](std::size_t each) {
                       return m_caseWords[each].contains(word);
                   });
        };
        const bool isItsCase =
            std::ranges::includes(m_caseWords[run], m_caseWords[baseline])
            || (sharedCaseWords(baseline, run) > 0 && std::ranges::all_of(m_caseWords[baseline], isAccountedFor));
        if (hasSameName(baseline, run) || isItsCase || std::ranges::none_of(m_baselines, fitsAsWell))
            return {};
        return Message("no-comparable-baseline/name")
            .with("count", m_baselines.size())
            .with("baseline", m_runs[baseline]->name);
    }

    /// Whether the run's name has more in common with this baseline's than with any other's.
    bool isNamedAfter(std::size_t run, std::size_t baseline) const
    {
        const auto shared = sharedCaseWords(baseline, run);
        const auto isAsClose = [&](std::size_t other) {
            return other != baseline && sharedCaseWords(other, run) >= shared;
        };
        return hasSameName(baseline, run) || (shared > 0 && std::ranges::none_of(m_baselines, isAsClose));
    }

    std::optional<std::size_t> chosenFor(std::size_t i) const
    {
        const auto chosen = m_entries[i].baseline;
        const auto found = chosen ? std::ranges::find(m_entries, *chosen, &RunEntry::id) : m_entries.end();
        if (found == m_entries.end() || found->id == m_entries[i].id)
            return {};
        return found - m_entries.begin();
    }

    Pairing pairingOf(std::size_t i) const
    {
        const Role role = m_entries[i].role == Role::Repeat ? Role::Repeat : Role::Candidate;
        if (const auto chosen = chosenFor(i))
            return {role, chosen};
        if (isBaseline(i))
            return {Role::Baseline};
        const std::size_t baseline = nearestBaseline(i);
        const auto misfit = misfitOf(i, baseline);
        auto work = differing(baseline, i, SettingClass::Work);
        // A lone pair with another batch or sequence length is a scaling test, not a stray.
        if (m_baselines.size() == 1 && !m_entries[i].submission)
            std::erase_if(work, [](const auto& key) { return key == setting::GlobalBatch || key == setting::SeqLen; });
        const bool isOtherModel = !work.empty() && !isNamedAfter(i, baseline);
        return {role, baseline, misfit, isOtherModel || (misfit && misfit->id() == "no-comparable-baseline/name")};
    }

    const std::vector<RunEntry>& m_entries;
    const std::vector<RunPtr>& m_runs;
    const std::string& m_metric;
    std::vector<NameWords> m_names;
    std::vector<std::set<std::string>> m_caseWords;
    Indices m_models; ///< for each run, the first whose model has just the same settings
    mutable std::map<std::pair<std::size_t, std::size_t>, std::size_t> m_modelDistances;
    Indices m_baselines; ///< rising
};

/// Fills in the pairings of the items of one kind.
template <typename Kind, typename Pair>
void pairAmong(const ReviewState& state, std::vector<Pairing>& all, Pair pair)
{
    Indices places;
    std::vector<RunEntry> entries;
    std::vector<std::shared_ptr<const Kind>> items;
    for (std::size_t place = 0; place < state.runs.size(); ++place) {
        if (const RunEntry& entry = state.runs[place]; entry.read.is<Kind>()) {
            places.push_back(place);
            entries.push_back(entry);
            // Under the name as read: a label for a figure must not change what is compared.
            items.push_back(edited(entry.read, 0, entry.overrides).as<Kind>());
        }
    }
    if (items.empty())
        return;
    for (auto place = places.begin(); Pairing & pairing : pair(entries, items)) {
        if (pairing.baseline)
            pairing.baseline = places[*pairing.baseline];
        all[*place++] = std::move(pairing);
    }
}

} // namespace

std::vector<Pairing> pairRuns(const ReviewState& state)
{
    std::vector<Pairing> all(state.runs.size());
    pairAmong<Run>(state, all, [&](const std::vector<RunEntry>& entries, const std::vector<RunPtr>& runs) {
        return Pairer(entries, runs, state.options.metric).pair();
    });
    pairAmong<Serving>(state, all, pairServing);
    return all;
}

} // namespace lockstep
