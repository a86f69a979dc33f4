#include "models/review/saving/SavedPairs.h"

#include "models/analysis/Comparability.h"
#include "models/review/RunEdits.h"
#include "models/review/study/Study.h"
#include "models/run/Ranges.h"

#include <QRegularExpression>

#include <algorithm>

namespace lockstep {
namespace {

/// A run as version 1 saw it.
struct OldRun {
    const RunEntry* entry = nullptr;
    Item item;
    QString lastName;
    std::set<QString> words;
    std::set<QString> caseWords; ///< without numbers and layouts
};

std::vector<OldRun> oldRunsOf(const ReviewState& state)
{
    static const QRegularExpression gap("(?<=[a-z]{2})(?=[A-Z][a-z])|[^A-Za-z0-9\\x{80}-\\x{ffff}]+");
    static const QRegularExpression sign("^((baselines?|ref|reference|golden|gold)\\d*|nocinn|eager|nocompile[dr]?)$");
    static const QRegularExpression layout("^(\\d+|((tp|pp|dp|cp|ep|mp|ga|n|c)\\d*)+)$");
    std::vector<OldRun> runs;
    std::vector<QStringList> folders;
    for (const RunEntry& entry : state.runs) {
        if (!entry.read.is<Run>())
            continue;
        runs.push_back({&entry, edited(entry.read, 0, entry.overrides)});
        folders.push_back(QString::fromStdString(entry.recipe.where).split(u'/'));
        folders.back().removeLast();
    }
    qsizetype shared = folders.empty() ? 0 : folders.front().size();
    for (const QStringList& folder : folders)
        shared = std::min(shared, std::ranges::mismatch(folder, folders.front()).in1 - folder.begin());
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const QString name = QString::fromStdString(runs[i].item->name);
        runs[i].lastName = name.section(u'/', -1);
        for (const QString& part : (folders[i].mid(shared) << name).join(u' ').split(gap, Qt::SkipEmptyParts)) {
            const QString word = part.toLower();
            if (!word.contains(sign) && runs[i].words.insert(word).second && !word.contains(layout))
                runs[i].caseWords.insert(word);
        }
    }
    return runs;
}

/// The first three measures say which case it is, and the others which of that case's baselines.
auto oldDistance(const OldRun& run, const OldRun& baseline)
{
    const auto differing = [&](SettingClass kind) {
        return differingKeys(baseline.item->config, run.item->config, kind);
    };
    const auto changesBatches = [](const auto& key) {
        return key == setting::Ga || key == setting::Dp || key == setting::Seed;
    };
    const auto batches = differing(SettingClass::Batches);
    return std::pair(
        std::tuple(
            run.lastName != baseline.lastName, differing(SettingClass::Work).size(),
            -std::ranges::count_if(baseline.caseWords, [&](const auto& word) { return run.words.contains(word); })),
        std::tuple(std::ranges::count_if(batches, changesBatches), batches.size(),
                   std::ranges::count_if(baseline.words, [&](const auto& word) { return !run.words.contains(word); })));
}

} // namespace

SavedPairs pairsOf(const ReviewState& state)
{
    const Study study = studyOf(state);
    SavedPairs pairs;
    for (std::size_t i = 0; i < state.runs.size(); ++i) {
        if (const auto baseline = study.places[i].baseline)
            pairs.baselineOf[state.runs[i].id] = state.runs[*baseline].id;
        else if (study.places[i].role == Role::Baseline)
            pairs.baselines.insert(state.runs[i].id);
    }
    return pairs;
}

SavedPairs versionOnePairsOf(const ReviewState& state)
{
    const std::vector<OldRun> runs = oldRunsOf(state);
    const auto baselines = filtered(runs, [](const OldRun& run) { return run.entry->role == Role::Baseline; });
    SavedPairs pairs;
    for (const OldRun& run : runs) {
        if (baselines.empty() || run.entry->role == Role::Baseline || run.entry->baseline)
            continue;
        const auto distance = [&](const OldRun& baseline) { return oldDistance(run, baseline); };
        const OldRun& nearest = *std::ranges::min_element(baselines, {}, distance);
        const auto fitsAsWell = [&, least = distance(nearest).first](const OldRun& other) {
            return other.caseWords != nearest.caseWords && distance(other).first == least;
        };
        if (std::ranges::includes(run.caseWords, nearest.caseWords) || std::ranges::none_of(baselines, fitsAsWell))
            pairs.baselineOf[run.entry->id] = nearest.entry->id;
    }
    return pairs;
}

void keepPairs(ReviewState& state, const SavedPairs& saved)
{
    if (pairsOf(state) == saved)
        return;
    for (RunEntry& entry : state.runs) {
        if (entry.role == Role::Automatic && saved.baselines.contains(entry.id))
            entry.role = Role::Baseline;
    }
    const SavedPairs now = pairsOf(state);
    for (RunEntry& entry : state.runs) {
        const auto before = saved.baselineOf.find(entry.id);
        const auto after = now.baselineOf.find(entry.id);
        if (before != saved.baselineOf.end() && (after == now.baselineOf.end() || *after != *before)
            && state.find(before->second))
            entry.baseline = before->second;
    }
}

} // namespace lockstep
