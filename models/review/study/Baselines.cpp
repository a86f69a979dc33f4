#include "models/analysis/Comparability.h"
#include "models/analysis/serving/ServingComparison.h"
#include "models/review/RunEdits.h"
#include "models/review/study/Kinship.h"
#include "models/review/study/Steps.h"

#include <algorithm>

namespace lockstep::study {
namespace {

/// What a repeat has in common with its counterpart on another side, the most telling first.
Words repeatKeysOf(const RunFacets& run)
{
    const Setting* seed = run.run->config.find(setting::Seed);
    Words keys{run.value(facet::Repeat), seed ? "seed " + seed->text : "", run.value(facet::Date),
               run.value(setting::Commit)};
    std::erase(keys, "");
    return keys;
}

bool haveOtherSeeds(const RunFacets& a, const RunFacets& b)
{
    return std::ranges::count(differingKeys(a.run->config, b.run->config, SettingClass::Batches), setting::Seed) > 0;
}

std::optional<Message> misfitOf(const RunFacets& run, const RunFacets& baseline, std::size_t baselineCount)
{
    const Config& config = run.run->config;
    Words keys = differingKeys(baseline.run->config, config, SettingClass::Work);
    // These decide which samples meet in a batch. PP and the schedule matter less often.
    std::ranges::copy_if(
        differingKeys(baseline.run->config, config, SettingClass::Batches), std::back_inserter(keys),
        [](const auto& key) { return key == setting::Ga || key == setting::Dp || key == setting::Seed; });
    if (baselineCount < 2 || keys.empty())
        return {};
    return Message("no-comparable-baseline/settings")
        .with("count", baselineCount)
        .with("key", keys.front())
        .with("value", config.find(keys.front())->text)
        .with("baseline", baseline.run->name);
}

Study::PairedBy pairingOf(const RunFacets& run, const RunFacets& baseline)
{
    if (run.entry->submission || (run.isNamedFile && baseline.isNamedFile))
        return Study::PairedBy::User;
    // Of two frameworks' folders, one has to come first on a command line.
    const bool isChosen =
        baseline.entry->role == Role::Baseline && run.value(setting::Framework) == baseline.value(setting::Framework);
    return isChosen || baseline.mark != Mark::None ? Study::PairedBy::Baseline : Study::PairedBy::Layout;
}

/// The fittest first. Empty if the row has nothing to compare.
Runs baselinesIn(const Row& row, const Grid& grid, const std::string& metricName)
{
    const auto unfitness = [&](const RunFacets* run) { return unfitnessOf(*run, metricName); };
    Runs runs = row.runs;
    std::ranges::stable_sort(runs, {}, unfitness);
    if (!grid.baselines.empty())
        return those(runs, [&](const RunFacets& run) { return grid.baselines.contains(&run); });

    const int least = unfitness(runs.front());
    const Runs fit = those(runs, [&](const RunFacets& run) { return unfitness(&run) == least; });
    const auto own = std::ranges::find(fit, grid.baselineSide, [&](const RunFacets* run) { return grid.sideOf(*run); });
    const std::string side = own == fit.end() ? grid.sideOf(*fit.front()) : grid.baselineSide;
    if (grid.bySide(runs).size() > 1)
        return those(fit, [&](const RunFacets& run) { return grid.sideOf(run) == side; });
    // With no other side, reruns are held against each other. Other seeds and the repeats of a sweep aren't meant to
    // agree.
    if (side.empty()) {
        const bool areReruns = row.parts.empty() && std::ranges::none_of(runs, [&](auto* run) {
                                   return haveOtherSeeds(*run, *fit.front());
                               });
        return runs.size() > 1 && (areReruns || std::ranges::all_of(runs, &RunFacets::isNamedFile)) ? Runs{fit.front()}
                                                                                                    : Runs();
    }
    return side == grid.baselineSide ? runs : Runs();
}

} // namespace

void pairRow(const Row& row, const Grid& grid, const std::string& metricName, Study& study)
{
    const Runs baselines = baselinesIn(row, grid, metricName);
    if (baselines.empty())
        return;
    std::map<std::string, const RunFacets*> byRepeat;
    for (const RunFacets* baseline : baselines) {
        study.places[baseline->index].role = Role::Baseline;
        for (const std::string& key : repeatKeysOf(*baseline))
            byRepeat.try_emplace(key, baseline);
    }
    const auto hold = [&](const RunFacets& run, const RunFacets& baseline) {
        Study::Place& place = study.places[run.index];
        place.role = Role::Candidate;
        place.baseline = baseline.index;
        place.pairedBy = pairingOf(run, baseline);
        place.misfit = misfitOf(run, baseline, grid.baselines.size());
        place.isOtherModel = haveOtherShapes(run, baseline) && !areNamesakes(run, baseline);
    };

    RunSet used;
    bool areNumbered = false;
    for (const RunFacets* run : row.runs) {
        if (study.places[run->index].role == Role::Baseline)
            continue;
        const Words keys = repeatKeysOf(*run);
        const auto key = std::ranges::find_if(keys, [&](const std::string& each) { return byRepeat.contains(each); });
        const RunFacets* baseline = key == keys.end() ? baselines.front() : byRepeat.at(*key);
        hold(*run, *baseline);
        const auto chosen = run->entry->baseline ? std::ranges::find(baselines, *run->entry->baseline,
                                                                     [](auto* each) { return each->entry->id; })
                                                 : baselines.end();
        used.insert(chosen == baselines.end() ? baseline : *chosen);
        areNumbered = areNumbered || !run->value(facet::Repeat).empty();
    }
    if (used.empty())
        return;

    const RunFacets& first =
        **std::ranges::find_if(baselines, [&](const RunFacets* run) { return used.contains(run); });
    for (const RunFacets* twin : baselines) {
        if (used.contains(twin))
            continue;
        const std::string& repeat = twin->value(facet::Repeat);
        const bool isChosen = twin->entry->role == Role::Baseline;
        const bool isRerun = repeat.starts_with("run") || repeat == "rerun" || (repeat.empty() && !isChosen);
        // `gpt_run2` is the case `gpt_run1` again, unless the candidates are numbered too: then the second is owed.
        if (!grid.baselines.empty() && (areNumbered || !isRerun))
            study.gaps.push_back({Message("missing-case/candidate").with("baseline", twin->run->name)});
        else if (!isChosen && !haveOtherSeeds(*twin, first)
                 && (repeat.empty() || repeat == "rerun" || !grid.baselines.empty()))
            hold(*twin, first);
    }
}

void pairServing(const std::vector<RunFacets>& results, Study& study)
{
    if (results.empty())
        return;
    std::vector<ServingPtr> loads;
    std::vector<std::size_t> baselines;
    for (const RunFacets& each : results) {
        if (each.entry->role == Role::Baseline)
            baselines.push_back(loads.size());
        loads.push_back(edited(each.entry->read, 0, each.entry->overrides).as<Serving>());
    }
    if (baselines.empty()) {
        // Those with the strongest sign of a baseline that not all share; else the first file's.
        const auto signOf = [](const RunFacets& each) { return std::pair(each.mark, plainnessOf(each)); };
        const auto [weakest, strongest] = std::ranges::minmax_element(results, {}, signOf);
        const auto isLikely = [&, weak = signOf(*weakest), strong = signOf(*strongest)](const RunFacets& each) {
            return weak == strong ? each.path == results.front().path : signOf(each) == strong;
        };
        // In a sweep, the first result of each workload that was run again is a baseline too.
        for (std::size_t i = 0; i < loads.size(); ++i) {
            const auto isTwin = [&](const ServingPtr& other) { return workloadDistance(*other, *loads[i]) == 0; };
            const auto isTaken = [&](std::size_t baseline) { return isTwin(loads[baseline]); };
            if (isLikely(results[i]) && std::ranges::none_of(baselines, isTaken)
                && std::ranges::count_if(loads, isTwin) > 1)
                baselines.push_back(i);
        }
        if (baselines.empty())
            baselines.push_back(std::ranges::find_if(results, isLikely) - results.begin());
    }
    for (std::size_t i = 0; i < loads.size(); ++i) {
        Study::Place& place = study.places[results[i].index];
        place.role = std::ranges::count(baselines, i) > 0 ? Role::Baseline : Role::Candidate;
        const auto distance = [&](std::size_t baseline) { return workloadDistance(*loads[baseline], *loads[i]); };
        if (place.role == Role::Candidate)
            place.baseline = results[std::ranges::min(baselines, {}, distance)].index;
    }
}

} // namespace lockstep::study
