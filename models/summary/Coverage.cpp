#include "models/summary/Coverage.h"

namespace lockstep {
namespace {

using Runs = std::vector<const EvaluatedRun*>;

/// Nothing is expected of the column for runs outside the submissions.
bool expectsAllCases(const Pivot& pivot, std::size_t column)
{
    return pivot.columns[column] != std::vector<std::string>{NoSubmission};
}

/// The runs in a row of `whole` under a column of `shown`.
Runs runsAt(const Pivot& whole, const Pivot::Row& row, const Pivot& shown, std::size_t column)
{
    const auto found = std::ranges::find(whole.columns, shown.columns[column]);
    return found == whole.columns.end() ? Runs() : row.cells[found - whole.columns.begin()];
}

std::size_t caseCount(const Pivot& whole, const Pivot& shown, std::size_t column)
{
    const auto isCase = [&](const EvaluatedRun* run) {
        return !run->isUnmatched && (shown.columns.size() > 1 || run->baseline);
    };
    return std::ranges::count_if(whole.rows, [&](const Pivot::Row& row) {
        return std::ranges::any_of(runsAt(whole, row, shown, column), isCase)
               || (expectsAllCases(shown, column) && std::ranges::any_of(runsAt(whole, row, shown, 0), isCase));
    });
}

/// A single column has no empty cells to tell of them.
std::size_t missingCount(const Evaluation& evaluation)
{
    const auto isIdle = [&](const EvaluatedRun* baseline) {
        return std::ranges::none_of(
            evaluation.runs, [&](const EvaluatedRun& run) { return run.baseline == baseline->id && !run.isUnmatched; });
    };
    if (evaluation.submissions.empty())
        return std::ranges::count_if(evaluation.withRole(Role::Baseline), isIdle);
    std::size_t count = 0;
    for (const EvaluatedSubmission& submission : evaluation.submissions)
        count += std::ranges::count(submission.checklist, ChecklistItem::Status::Missing, &ChecklistItem::status);
    return count;
}

Gap gapAt(const Pivot& whole, const Pivot& shown, const Pivot::Row& row, std::size_t column)
{
    const auto baseline = std::ranges::find(row.cells.front(), Role::Baseline, &EvaluatedRun::role);
    if (!row.cells[column].empty() || baseline == row.cells.front().end() || !expectsAllCases(shown, column))
        return Gap::None;
    const bool isLeftOut = std::ranges::any_of(whole.rows, [&](const Pivot::Row& full) {
        return std::ranges::count(runsAt(whole, full, shown, 0), *baseline) > 0
               && !runsAt(whole, full, shown, column).empty();
    });
    return isLeftOut ? Gap::LeftOut : Gap::Missing;
}

} // namespace

Coverage coverageOf(const Pivot& shown, const Evaluation& evaluation)
{
    const Pivot whole = std::ranges::all_of(evaluation.entries, &RunEntry::inSummary)
                            ? shown
                            : pivotOf(allCasesOf(evaluation), evaluation.summary, shown.across);
    Coverage coverage;
    for (std::size_t column = 0; column < shown.columns.size(); ++column)
        coverage.caseCounts.push_back(caseCount(whole, shown, column));
    if (shown.columns.size() == 1)
        coverage.caseCounts.front() += missingCount(evaluation);
    for (const Pivot::Row& row : shown.rows) {
        auto& gaps = coverage.gaps.emplace_back();
        for (std::size_t column = 0; column < shown.columns.size(); ++column)
            gaps.push_back(gapAt(whole, shown, row, column));
    }
    return coverage;
}

} // namespace lockstep
