#include "models/summary/Pivot.h"

#include "models/sources/Files.h"

#include <numeric>

namespace lockstep {
namespace {

using namespace setting;
using Keys = std::vector<std::string>;
using Members = std::vector<const Case*>;

/// What is usually put side by side.
const Keys SubjectKeys{Framework, Compiler, Device, Commit};
const Keys ModelKeys{Layers, HiddenSize, FfnHiddenSize, Heads, KvHeads, Experts, SeqLen};
const Keys LayoutKeys{Dtype, WorldSize, Tp, Pp, Cp, Ep, Dp, ZeroStage, Recompute};
const Keys BatchKeys{MicroBatch, GlobalBatch};

bool holds(const Keys& keys, const std::string& key)
{
    return std::ranges::find(keys, key) != keys.end();
}

Keys valuesOf(const Case& each, const Keys& keys)
{
    Keys values;
    for (const std::string& key : keys)
        values.push_back(each.value(key));
    return values;
}

/// A value that one of them doesn't state is no difference.
bool differ(const Case& a, const Case& b, const std::string& key)
{
    const Setting first = Setting::fromText(a.value(key), Origin::Log);
    const Setting second = Setting::fromText(b.value(key), Origin::Log);
    return !first.text.empty() && !second.text.empty() && !first.sameValue(second);
}

Keys distinctValues(const Members& members, const std::string& key)
{
    Keys values;
    for (const Case* member : members) {
        if (const std::string value = member->value(key); !value.empty() && !holds(values, value))
            values.push_back(value);
    }
    return values;
}

Members membersOf(const std::vector<Case>& cases)
{
    Members members;
    for (const Case& each : cases)
        members.push_back(&each);
    return members;
}

/// Whether the key has one value wherever the others have.
bool follows(const std::vector<Case>& cases, const std::string& key, const Keys& others)
{
    std::map<Keys, Members> alike;
    for (const Case& each : cases)
        alike[valuesOf(each, others)].push_back(&each);
    return std::ranges::all_of(alike, [&](const auto& entry) { return distinctValues(entry.second, key).size() < 2; });
}

bool tellsPairsApart(const std::vector<Case>& cases, const std::string& key)
{
    return std::ranges::any_of(cases, [&](const Case& each) {
        const auto baseline =
            std::ranges::find(cases, each.run->baseline, [](const Case& c) { return std::optional(c.run->id); });
        // A run that names no compiler is the one without.
        return baseline != cases.end() && !each.run->isUnmatched
               && (key == Compiler ? each.value(key) != baseline->value(key) : differ(each, *baseline, key));
    });
}

Keys guessAcross(const std::vector<Case>& cases, SummaryOrder order)
{
    if (order == SummaryOrder::Commit || order == SummaryOrder::Date)
        return {order == SummaryOrder::Commit ? Commit : summaryKey::Date};
    if (std::ranges::any_of(cases, [](const Case& each) { return !each.submission.empty(); }))
        return {summaryKey::Submission};
    Keys across;
    for (const std::string& key : SubjectKeys) {
        if (tellsPairsApart(cases, key) && (across.empty() || (key != Commit && !follows(cases, key, across))))
            across.push_back(key);
    }
    if (!across.empty())
        return across;
    // Such as `compiled` beside each of several models.
    std::map<std::string, std::set<RunId>> baselinesByVariant;
    for (const Case& each : cases) {
        if (each.run->baseline && !each.run->isUnmatched && !each.variant.empty())
            baselinesByVariant[each.value(summaryKey::Variant)].insert(*each.run->baseline);
    }
    const bool recurs = std::ranges::any_of(baselinesByVariant, [](const auto& v) { return v.second.size() > 1; });
    if (recurs)
        return {summaryKey::Variant};
    // Each framework may have a baseline of its own, such as its plainest layout.
    for (const char* key : {Framework, Compiler, Device}) {
        if (distinctValues(membersOf(cases), key).size() > 1)
            return {key};
    }
    return {};
}

class Pivoter {
public:
    Pivoter(std::vector<Case> cases, const SummarySettings& settings, Keys across)
        : m_cases(std::move(cases))
        , m_settings(settings)
        , m_across(std::move(across))
    {
        separateColumnWords(m_cases, m_across);
    }

    Pivot pivot() const
    {
        const auto [rows, down] = rowsAndKeys();
        Pivot result{down, m_across, columns()};
        std::map<Keys, std::vector<std::size_t>> rowsOfName;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            Pivot::Row& row = result.rows.emplace_back();
            for (const std::string& key : result.down)
                row.labels.push_back(goesByBaseline() ? rows[index].front()->anchor->run->name
                                                      : labelOf(rows[index], key));
            row.cells.resize(result.columns.size());
            for (const Case* member : rows[index]) {
                const auto column = std::ranges::find(result.columns, valuesOf(*member, m_across));
                row.cells[column - result.columns.begin()].push_back(member->run);
            }
            auto& namesakes = rowsOfName[nameOf(*rows[index].front())];
            namesakes.push_back(index);
            row.group = *std::ranges::find_if(namesakes, [&](std::size_t other) {
                return other == index || isSameModel(*rows[other].front(), *rows[index].front());
            });
        }
        std::ranges::stable_sort(result.rows, {}, &Pivot::Row::group);
        const bool usesTime = m_settings.order >= SummaryOrder::Commit || holds(m_across, summaryKey::Date)
                              || holds(result.down, summaryKey::Date);
        result.usesFileTimes = usesTime && std::ranges::any_of(m_cases, &Case::timeIsFiles);
        return result;
    }

private:
    Members all() const { return membersOf(m_cases); }

    bool goesBySubmission() const { return m_across == Keys{summaryKey::Submission}; }
    bool goesByBaseline() const { return goesBySubmission() && m_settings.down.empty(); }

    std::pair<std::vector<Members>, Keys> rowsAndKeys() const
    {
        if (goesByBaseline())
            return {baselineRows(), {summaryKey::Case}};
        if (!m_settings.down.empty())
            return {groupedBy(m_settings.down, all()), m_settings.down};
        const std::vector<Members> rows = pairedRows();
        return {rows, tellingKeys(rows)};
    }

    /// A row for each baseline, then one for each unmatched run.
    std::vector<Members> baselineRows() const
    {
        std::vector<Members> rows;
        for (const Case& each : m_cases) {
            const auto row = std::ranges::find(rows, each.anchor, [](const Members& r) { return r.front()->anchor; });
            (row == rows.end() ? rows.emplace_back() : *row).push_back(&each);
        }
        std::ranges::stable_sort(rows, {}, [](const Members& row) { return row.front()->run->isUnmatched; });
        return rows;
    }

    static std::vector<Members> groupedBy(const Keys& keys, const Members& members)
    {
        std::map<Keys, std::size_t> places;
        std::vector<Members> groups;
        for (const Case* member : members) {
            const std::size_t place = places.try_emplace(valuesOf(*member, keys), groups.size()).first->second;
            groups.resize(std::max(groups.size(), place + 1));
            groups[place].push_back(member);
        }
        return groups;
    }

    std::vector<Keys> columns() const
    {
        std::vector<Members> groups = groupedBy(m_across, all());
        const auto label = [&](const Members& group) {
            const Keys values = valuesOf(*group.front(), m_across);
            return std::accumulate(values.begin(), values.end(), std::string());
        };
        std::ranges::stable_sort(groups, naturalLess, label);
        if (m_settings.order == SummaryOrder::BaselineFirst && goesBySubmission()) {
            std::ranges::stable_sort(groups, {}, [](const Members& group) {
                const EvaluatedRun& run = *group.front()->run;
                return std::tuple(run.role != Role::Baseline, !run.submission, run.submission);
            });
        } else if (m_settings.order == SummaryOrder::BaselineFirst) {
            std::ranges::stable_sort(groups, std::greater(), [](const Members& group) {
                return std::ranges::count(group, Role::Baseline, [](const Case* each) { return each->run->role; });
            });
        } else if (m_settings.order != SummaryOrder::Name) {
            std::ranges::stable_sort(
                groups, {}, [](const Members& group) { return std::ranges::min(group, {}, &Case::time)->time; });
        }
        std::vector<Keys> values;
        values.reserve(groups.size());
        for (const Members& group : groups)
            values.push_back(valuesOf(*group.front(), m_across));
        return values;
    }

    /// The settings that tell two cases of one name apart. One that changes only with the column is a part of what is
    /// compared, unless it is the model's.
    Keys distinguishingKeys() const
    {
        Keys keys = ModelKeys;
        const bool knowsDevices = !distinctValues(all(), WorldSize).empty();
        const std::string implied = holds(m_across, Dp) ? WorldSize : knowsDevices ? Dp : "";
        for (const Keys* list : {&SubjectKeys, &LayoutKeys}) {
            std::ranges::copy_if(*list, std::back_inserter(keys), [&](const std::string& key) {
                return key != implied && key != Commit && !follows(m_cases, key, m_across);
            });
        }
        std::erase_if(keys, [&](const std::string& key) { return holds(m_across, key); });
        return keys;
    }

    /// Only cases of one name can share a row or a group, so no others need be held against each other.
    Keys nameOf(const Case& each) const
    {
        Keys words = holds(m_across, summaryKey::Case) ? Keys() : each.words;
        std::ranges::sort(words);
        return words;
    }

    bool isSameModel(const Case& a, const Case& b) const
    {
        const auto differs = [&](const std::string& key) { return !holds(m_across, key) && differ(a, b, key); };
        return std::ranges::none_of(ModelKeys, differs) && !differs(Device) && !differs(WorldSize) && !differs(Dtype);
    }

    std::vector<Members> pairedRows() const
    {
        const Keys keys = distinguishingKeys();
        // Those that state the most found the rows, so that one with few settings can't bridge two.
        Members members = all();
        std::ranges::stable_sort(members, {},
                                 [&](const Case* each) { return std::ranges::count(valuesOf(*each, keys), ""); });
        std::map<Keys, std::vector<Members>> rowsOfName;
        for (const Case* each : members) {
            std::vector<Members>& rows = rowsOfName[nameOf(*each)];
            const auto suits = [&](const Case* other) {
                return std::ranges::none_of(keys, [&](const auto& key) { return differ(*each, *other, key); });
            };
            const auto row =
                std::ranges::find_if(rows, [&](const Members& r) { return std::ranges::all_of(r, suits); });
            (row == rows.end() ? rows.emplace_back() : *row).push_back(each);
        }
        std::vector<Members> split;
        for (auto& [name, rows] : rowsOfName) {
            for (Members& row : rows) {
                std::ranges::sort(row);
                std::ranges::move(splitByBatch(row), std::back_inserter(split));
            }
        }
        std::ranges::sort(split, {}, [](const Members& row) { return row.front(); });
        return split;
    }

    /// Frameworks fit different batches, so batches part a row only as far as one column has several.
    std::vector<Members> splitByBatch(const Members& row) const
    {
        const auto isMixed = [&](const Members& part) {
            return std::ranges::any_of(groupedBy(m_across, part), [](const Members& cell) {
                return std::ranges::any_of(BatchKeys,
                                           [&](const auto& key) { return distinctValues(cell, key).size() > 1; });
            });
        };
        for (const Keys& keys : {Keys{}, Keys{GlobalBatch}}) {
            if (auto parts = groupedBy(keys, row); std::ranges::none_of(parts, isMixed))
                return parts;
        }
        return groupedBy(BatchKeys, row);
    }

    /// The case, and the settings that differ between rows of one name.
    Keys tellingKeys(const std::vector<Members>& rows) const
    {
        Keys candidates = distinguishingKeys();
        candidates.insert(candidates.end(), BatchKeys.begin(), BatchKeys.end());
        std::map<Keys, Members> namesakes;
        for (const Members& row : rows)
            namesakes[nameOf(*row.front())].push_back(row.front());
        const auto tells = [&](const std::string& key) {
            return !holds(m_across, key) && std::ranges::any_of(rows, [&](const Members& row) {
                return std::ranges::any_of(namesakes.at(nameOf(*row.front())),
                                           [&](const Case* other) { return differ(*row.front(), *other, key); });
            });
        };
        Keys keys;
        std::ranges::copy_if(candidates, std::back_inserter(keys), tells);
        if (keys.empty() || (!distinctValues(all(), summaryKey::Case).empty() && !holds(m_across, summaryKey::Case)))
            keys.insert(keys.begin(), summaryKey::Case);
        return keys;
    }

    static std::string labelOf(const Members& row, const std::string& key)
    {
        Keys values = distinctValues(row, key);
        if (key == summaryKey::Case && values.empty())
            values = distinctValues(row, summaryKey::RunName);
        std::string label;
        for (const std::string& value : values)
            label += (label.empty() ? "" : " / ") + value;
        return label;
    }

    std::vector<Case> m_cases;
    const SummarySettings& m_settings;
    Keys m_across;
};

} // namespace

Pivot pivotOf(std::vector<Case> cases, const SummarySettings& settings)
{
    Keys across = settings.across.empty() ? guessAcross(cases, settings.order) : settings.across;
    return pivotOf(std::move(cases), settings, std::move(across));
}

Pivot pivotOf(std::vector<Case> cases, const SummarySettings& settings, std::vector<std::string> across)
{
    return Pivoter(std::move(cases), settings, std::move(across)).pivot();
}

std::vector<std::string> pivotKeys(const std::vector<Case>& cases)
{
    Keys keys{summaryKey::Case,
              summaryKey::Variant,
              summaryKey::Folder,
              summaryKey::Date,
              summaryKey::RunName,
              summaryKey::Submission,
              Commit};
    for (const Case& each : cases) {
        for (const auto& [key, statements] : each.run->run->config.all()) {
            if (isCommon(key) && !holds(keys, key))
                keys.push_back(key);
        }
    }
    std::erase_if(keys, [&](const std::string& key) {
        return std::ranges::all_of(cases,
                                   [&](const Case& each) { return each.value(key) == cases.front().value(key); });
    });
    return keys;
}

} // namespace lockstep
