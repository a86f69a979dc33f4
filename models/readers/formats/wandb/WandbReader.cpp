#include "models/readers/formats/wandb/WandbReader.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/formats/wandb/WandbFile.h"
#include "models/sources/Limits.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

/// A counter that scores less counts batches within an epoch or a step.
constexpr int OwnStepScore = 70;

std::optional<double> valueIn(const TrackedRun::Row& row, std::size_t key)
{
    const auto found = std::ranges::find(row.values, key, &TrackedRun::Value::key);
    return found == row.values.end() ? std::nullopt : std::optional(found->number);
}

/// Whether the counter stands beside every loss, and rises through the run.
bool countsSteps(const TrackedRun& run, std::size_t counter, std::size_t loss)
{
    std::vector<double> counts;
    for (const TrackedRun::Row& row : run.rows) {
        if (!valueIn(row, loss))
            continue;
        const auto count = valueIn(row, counter);
        if (!count || !std::isfinite(*count))
            return false;
        counts.push_back(*count);
    }
    return std::ranges::is_sorted(counts) && (counts.size() < 2 || counts.front() < counts.back());
}

/// W&B's own step often counts only the calls that logged. Trainers then log theirs as a value, such as
/// `train/global_step`. Returns false if there is none.
bool takeOwnSteps(TrackedRun& run)
{
    const auto loss = run.lossKey();
    std::optional<std::size_t> counter;
    int best = OwnStepScore - 1;
    for (std::size_t key = 0; loss && key < run.keys.size(); ++key) {
        const FieldMeaning meaning = meaningOf(run.keys[key]);
        if (meaning.role == FieldMeaning::Role::Counter && meaning.score > best && countsSteps(run, key, *loss)) {
            counter = key;
            best = meaning.score;
        }
    }
    if (!counter)
        return false;
    Step step = 0;
    for (TrackedRun::Row& row : run.rows) {
        row.step = step = valueIn(row, *counter).value_or(step);
        std::erase_if(row.values, [&](const TrackedRun::Value& value) { return value.key == counter; });
    }
    return true;
}

} // namespace

Contents readWandb(ByteStream& bytes)
{
    WandbFile file = decodeWandb(bytes);
    TrackedRun& tracked = file.run;
    std::optional<Message> damage;
    if (file.faults.firstDamage)
        damage = Message("bad-record/checksum").with("byte", *file.faults.firstDamage);
    if (damage && tracked.rows.empty())
        return {.skip = {Skip::Unreadable, *damage}};

    const bool countsRows = !takeOwnSteps(tracked) && tracked.rows.size() > 1 && tracked.rows.front().step == 0
                            && tracked.rows.back().step == static_cast<Step>(tracked.rows.size() - 1);
    for (const std::string& key : tracked.keys)
        tracked.summary.erase(key);
    // A cut says by itself that the end is missing.
    tracked.hasEnded = file.exitCode || (file.faults.isCutOff && !tracked.rows.empty());
    if (file.exitCode.value_or(0) != 0)
        tracked.failure = "W&B: exit code " + std::to_string(*file.exitCode);

    std::optional<Run> run = runOf(tracked, "wandb");
    if (!run)
        return {.skip = {Skip::NoValues, Message("not-a-log/no-values")}};
    if (file.deviceBytes > 0)
        run->peakMemoryMib[MemoryKind::Device] = file.deviceBytes / limit::Mebibyte;
    if (countsRows)
        run->findings.push_back(Finding{Message("assumed-step/rows")}.on(Topic::AssumedSteps));
    if (damage)
        run->findings.push_back(badRecord(*damage));
    if (file.faults.isCutOff)
        run->findings.push_back(badRecord(Message("bad-record/cut-off-event")));
    return contentsOf({{std::move(*run)}});
}

Match probeWandb(OpenFile& file)
{
    return file.head(WandbMagic.size()).starts_with(WandbMagic) ? Match{Score::Certain, readWandb} : Match();
}

} // namespace lockstep
