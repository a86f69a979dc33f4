#include "models/analysis/RunHealth.h"
#include "models/analysis/integrity/Integrity.h"
#include "models/scene/report/Sections.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"

#include <QCoreApplication>

namespace lockstep::report {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

constexpr std::size_t MostTilesInRow = 6;

/// The candidates of one submission, or those that are in none.
struct Group {
    const EvaluatedSubmission* submission = nullptr;
    std::vector<const EvaluatedRun*> runs;

    std::ptrdiff_t count(Verdict verdict) const
    {
        return std::ranges::count(runs, verdict, [](const EvaluatedRun* run) { return run->comparison->verdict; });
    }

    Verdict verdict() const
    {
        if (count(Verdict::Fail) > 0)
            return Verdict::Fail;
        return runs.empty() || count(Verdict::Inconclusive) > 0 ? Verdict::Inconclusive : Verdict::Pass;
    }
};

std::vector<Group> groupsOf(const Evaluation& evaluation)
{
    std::vector<Group> groups;
    std::vector<const EvaluatedRun*> rest = reportedCandidates(evaluation);
    for (const EvaluatedSubmission& each : evaluation.submissions) {
        const auto isIn = [&](const EvaluatedRun* run) { return run->submission == each.submission.id; };
        groups.push_back({&each});
        std::ranges::copy_if(rest, std::back_inserter(groups.back().runs), isIn);
        std::erase_if(rest, isIn);
    }
    if (!rest.empty())
        groups.push_back({nullptr, rest});
    return groups;
}

/// With its label as the detail. Only a count above zero has a tone.
Cell countCell(std::ptrdiff_t count, const QString& label, Verdict tone)
{
    Cell cell = count > 0 ? Cell{countText(static_cast<double>(count)), tone} : dim(countText(0));
    cell.detail = label;
    return cell;
}

std::vector<Cell> verdictCounts(const Group& group)
{
    return {countCell(group.count(Verdict::Pass), Words::tr("Pass"), Verdict::Pass),
            countCell(group.count(Verdict::Fail), Words::tr("Fail"), Verdict::Fail),
            countCell(group.count(Verdict::Inconclusive), Words::tr("Inconclusive"), Verdict::Inconclusive)};
}

/// What the verdict doesn't cover, and so stands beside it. Those with nothing to say have no text.
std::vector<Cell> cautions(const Group& group)
{
    std::ptrdiff_t ill = 0;
    std::ptrdiff_t changed = 0;
    std::ptrdiff_t findings = 0;
    for (const EvaluatedRun* run : group.runs) {
        ill += healthOf(*run->run).isWell() ? 0 : 1;
        changed += isLogChangedOrMissing(*run->run) ? 1 : 0;
        findings += std::ranges::count_if(run->comparison->findings, concernsIntegrity);
    }
    const auto missing = group.submission ? std::ranges::count(group.submission->checklist,
                                                               ChecklistItem::Status::Missing, &ChecklistItem::status)
                                          : 0;
    std::vector<Cell> cells{countCell(missing, Words::tr("Cases missing"), Verdict::Inconclusive),
                            countCell(ill, Words::tr("Ended badly"), Verdict::Fail),
                            countCell(changed, Words::tr("Logs changed or missing"), Verdict::Inconclusive),
                            countCell(findings, Words::tr("Integrity findings"), Verdict::Inconclusive)};
    for (Cell& cell : cells) {
        const bool isWorthSayingAtZero = group.submission && &cell == &cells.front();
        if (!cell.tone && !isWorthSayingAtZero)
            cell.text.clear();
    }
    return cells;
}

void addTiles(Document& document, const Group& group)
{
    std::vector<Cell> tiles{verdictCell(group.verdict())};
    tiles.front().detail = Words::tr("Computed verdict");
    if (group.runs.size() > 1)
        std::ranges::move(verdictCounts(group), std::back_inserter(tiles));
    std::vector<Cell> others = cautions(group);
    std::erase_if(others, [](const Cell& cell) { return cell.text.isEmpty(); });
    if (tiles.size() + others.size() > MostTilesInRow)
        document.blocks.emplace_back(Tiles{std::exchange(tiles, {})});
    std::ranges::move(others, std::back_inserter(tiles));
    document.blocks.emplace_back(Tiles{std::move(tiles)});
}

Table groupTable(const std::vector<Group>& groups)
{
    Table table{.columns = {{Words::tr("Submission")}, {Words::tr("Computed verdict")}}};
    for (const Group& group : groups) {
        const QString name = group.submission ? printable(group.submission->submission.name) : Words::tr("Other runs");
        std::vector<Cell> row{{.text = name, .weight = Cell::Weight::Strong}, verdictCell(group.verdict())};
        std::vector<Cell> counts = verdictCounts(group);
        std::ranges::move(cautions(group), std::back_inserter(counts));
        for (const Cell& count : counts) {
            if (table.rows.empty())
                table.columns.push_back({count.detail, true});
            row.push_back({count.text, count.tone, count.tone ? Cell::Weight::Strong : Cell::Weight::Dim});
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace

void addHeadline(Document& document, const Evaluation& evaluation)
{
    const std::vector<Group> groups = groupsOf(evaluation);
    if (groups.size() == 1)
        addTiles(document, groups.front());
    else
        document.addTable(groupTable(groups));
}

} // namespace lockstep::report
