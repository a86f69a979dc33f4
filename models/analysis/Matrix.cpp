#include "models/analysis/Matrix.h"

#include "models/analysis/Shortcuts.h"
#include "models/run/Parallel.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace lockstep {
namespace {

using Cells = std::vector<std::vector<Matrix::Cell>>;
using Members = std::vector<std::size_t>;

std::optional<CheckResult> decidingCheck(const Comparison& result)
{
    auto check = std::ranges::find(result.checks, CheckResult::Outcome::Broken, &CheckResult::outcome);
    if (check == result.checks.end())
        check = std::ranges::find(result.checks, CheckResult::Outcome::Held, &CheckResult::outcome);
    return check == result.checks.end() ? std::nullopt : std::optional(*check);
}

Matrix::Cell cellOf(const Run& baseline, const Run& candidate, const CompareOptions& options, Paces& paces)
{
    // The diagnosis is the costly part, and it changes `comparable` only where such settings differ.
    const bool needsDiagnosis = !differingKeys(baseline.config, candidate.config, SettingClass::Batches).empty();
    const Comparison result = needsDiagnosis ? compare(baseline, candidate, options, {}, {paces}, Causes::Later)
                                             : judge(baseline, candidate, options, {}, {paces});
    return {.verdict = result.verdict,
            .comparable = result.comparable,
            .points = result.judged.size(),
            .outliers = result.outliers.size(),
            .meanAbsRelative = result.meanAbsRelative,
            .deciding = decidingCheck(result)};
}

/// Agreement is not transitive, so the closest pairs are joined first, and only where all members agree.
std::vector<Members> groupsOf(const Cells& cells)
{
    const auto agree = [&](std::size_t a, std::size_t b) {
        return cells[a][b].verdict == Verdict::Pass && cells[b][a].verdict == Verdict::Pass;
    };
    std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
    std::vector<Members> groups;
    std::vector<std::size_t> groupOf;
    for (std::size_t a = 0; a < cells.size(); ++a) {
        groups.push_back({a});
        groupOf.push_back(a);
        for (std::size_t b = a + 1; b < cells.size(); ++b) {
            if (agree(a, b))
                pairs.emplace_back(cells[a][b].meanAbsRelative.value_or(0), a, b);
        }
    }
    std::ranges::sort(pairs);
    for (const auto& [distance, a, b] : pairs) {
        const std::size_t kept = std::min(groupOf[a], groupOf[b]);
        const std::size_t merged = std::max(groupOf[a], groupOf[b]);
        const auto agreesWithKept = [&](std::size_t run) {
            return std::ranges::all_of(groups[kept], [&](std::size_t other) { return agree(run, other); });
        };
        if (kept == merged || !std::ranges::all_of(groups[merged], agreesWithKept))
            continue;
        for (const std::size_t run : std::exchange(groups[merged], {})) {
            groups[kept].push_back(run);
            groupOf[run] = kept;
        }
    }
    std::erase_if(groups, [](const Members& members) { return members.empty(); });
    for (Members& members : groups)
        std::ranges::sort(members);
    return groups;
}

/// The settings that the members share and no other run has; failing that, those that only together are theirs alone.
std::vector<std::pair<std::string, Setting>> marksOf(const Members& members, const std::vector<RunPtr>& runs)
{
    using Mark = std::pair<std::string, Setting>;
    std::vector<const Config*> inside;
    std::vector<const Config*> outside;
    for (std::size_t i = 0; i < runs.size(); ++i)
        (std::ranges::binary_search(members, i) ? inside : outside).push_back(&runs[i]->config);
    const auto has = [](const Config* config, const Mark& mark) {
        const Setting* value = config->find(mark.first);
        return value && value->sameValue(mark.second);
    };

    std::vector<Mark> exclusive;
    std::vector<Mark> partial;
    for (const auto& [key, statements] : inside.front()->all()) {
        const Mark mark{key, statements.front()};
        const auto hasMark = [&](const Config* config) { return has(config, mark); };
        const auto hasOtherValue = [&](const Config* config) { return config->find(mark.first) && !hasMark(config); };
        if (classOf(key) <= SettingClass::Subject && std::ranges::all_of(inside, hasMark)
            && std::ranges::any_of(outside, hasOtherValue))
            (std::ranges::none_of(outside, hasMark) ? exclusive : partial).push_back(mark);
    }
    const auto hasAllPartial = [&](const Config* config) {
        return std::ranges::all_of(partial, [&](const Mark& mark) { return has(config, mark); });
    };
    std::vector<Mark> marks = exclusive.empty() && std::ranges::none_of(outside, hasAllPartial) ? partial : exclusive;
    // A log's own arguments mostly repeat the common keys.
    const auto isCommon = [](const Mark& mark) { return setting::isCommon(mark.first); };
    if (std::ranges::any_of(marks, isCommon))
        std::erase_if(marks, std::not_fn(isCommon));
    std::ranges::stable_sort(marks, {}, [](const Mark& mark) { return rankOf(mark.first); });
    return marks;
}

} // namespace

Matrix compareAll(const std::vector<RunPtr>& runs, const CompareOptions& options, std::stop_token stop)
{
    const std::size_t count = runs.size();
    Cells cells(count, std::vector<Matrix::Cell>(count));
    Paces paces(options.warmupSteps);
    CompareOptions againstItself = options;
    againstItself.waived.insert("copied-run");
    const auto fill = [&](std::size_t cell) {
        const std::size_t row = cell / count;
        const std::size_t column = cell % count;
        cells[row][column] = cellOf(*runs[row], *runs[column], row == column ? againstItself : options, paces);
    };
    parallelFor(count * count, fill, stop);
    if (stop.stop_requested())
        return {};

    Matrix matrix;
    for (const Members& members : groupsOf(cells)) {
        matrix.groups.push_back({{matrix.order.size(), matrix.order.size() + members.size()}, marksOf(members, runs)});
        matrix.order.insert(matrix.order.end(), members.begin(), members.end());
    }
    for (const std::size_t row : matrix.order) {
        matrix.names.push_back(runs[row]->name);
        auto& ordered = matrix.cells.emplace_back();
        for (const std::size_t column : matrix.order)
            ordered.push_back(cells[row][column]);
    }
    return matrix;
}

} // namespace lockstep
