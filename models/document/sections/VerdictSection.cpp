#include "models/analysis/RunHealth.h"

#include "models/analysis/integrity/Integrity.h"
#include "models/document/Cell.h"
#include "models/document/Headline.h"
#include "models/document/sections/Sections.h"
#include "models/document/tables/RunColumns.h"
#include "models/document/tables/Tables.h"
#include "models/review/ReviewText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Tr.h"

#include <algorithm>
#include <set>
#include <utility>

namespace lockstep {
namespace {

constexpr std::size_t MostTilesInRow = 6;
constexpr std::size_t MostPairsTold = 3;

/// The candidates of one submission, or those that are in none.
struct Group {
    const EvaluatedSubmission* submission = nullptr;
    RunList runs;

    std::ptrdiff_t count(Verdict verdict) const
    {
        return std::ranges::count(runs, verdict, [](const EvaluatedRun* run) { return run->comparison->verdict; });
    }
};

std::vector<Group> groupsOf(const Evaluation& evaluation)
{
    std::vector<Group> groups;
    RunList rest = reportedCandidates(evaluation);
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

/// With its label as the note. Only a count above zero has its tone.
Cell countTile(std::ptrdiff_t count, const QString& label, Tone tone)
{
    return {.text = countText(count), .note = label, .tone = count > 0 ? tone : Tone::Dim};
}

std::vector<Cell> verdictCounts(const Group& group)
{
    return {countTile(group.count(Verdict::Pass), Tr::tr("Pass"), Tone::Good),
            countTile(group.count(Verdict::Fail), Tr::tr("Fail"), Tone::Bad),
            countTile(group.count(Verdict::Inconclusive), Tr::tr("Inconclusive"), Tone::Caution)};
}

/// What a reader should see beside the verdict. Those with nothing to say have no text.
std::vector<Cell> cautions(const Group& group, std::ptrdiff_t missingElsewhere = 0)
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
                                          : missingElsewhere;
    std::vector<Cell> cells{countTile(missing, Tr::tr("Cases missing"), Tone::Caution),
                            countTile(ill, Tr::tr("Ended badly"), Tone::Bad),
                            countTile(changed, Tr::tr("Logs changed or missing"), Tone::Caution),
                            countTile(findings, Tr::tr("Integrity findings"), Tone::Caution)};
    for (Cell& cell : cells) {
        const bool isWorthSayingAtZero = group.submission && &cell == &cells.front();
        if (cell.tone == Tone::Dim && !isWorthSayingAtZero)
            cell.text.clear();
    }
    return cells;
}

void addTiles(Document& document, const Evaluation& evaluation, const Group& group)
{
    std::vector<Cell> tiles{verdictCell(*evaluation.verdict)};
    tiles.front().note = Tr::tr("Overall verdict");
    if (group.runs.size() > 1)
        std::ranges::move(verdictCounts(group), std::back_inserter(tiles));
    std::vector<Cell> others = cautions(group, std::ranges::count(evaluation.reasons, "missing-case", &Reason::code));
    std::erase_if(others, [](const Cell& cell) { return cell.text.isEmpty(); });
    if (tiles.size() + others.size() > MostTilesInRow)
        document.blocks.emplace_back(Tiles{std::exchange(tiles, {})});
    std::ranges::move(others, std::back_inserter(tiles));
    document.blocks.emplace_back(Tiles{std::move(tiles)});
}

Table submissionTable(const std::vector<Group>& groups)
{
    Table table{.columns = {{"submission", Tr::tr("Submission")}, {"verdict", Tr::tr("Computed verdict")}}};
    for (const Group& group : groups) {
        const QString name = group.submission ? printable(group.submission->submission.name) : Tr::tr("Other runs");
        std::vector<Cell> row{{.text = name, .isStrong = true},
                              group.submission ? verdictCell(group.submission->verdict) : Cell()};
        std::vector<Cell> counts = verdictCounts(group);
        std::ranges::move(cautions(group), std::back_inserter(counts));
        for (const Cell& count : counts) {
            if (table.rows.empty())
                table.columns.push_back({"count", count.note, true});
            row.push_back({.text = count.text, .tone = count.tone});
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

/// Every waiver, and every reason that has no section of its own. A few pairs are told of by their first reason.
void addReasons(Document& document, const Evaluation& evaluation)
{
    std::vector<Cell> own;
    std::vector<Cell> ofParts;
    std::set<std::pair<Reason::Scope, std::optional<RunId>>> told;
    for (const Reason& reason : evaluation.reasons) {
        Cell cell = reasonCell(reason, evaluation);
        if (reason.scope == Reason::Scope::Inputs)
            own.push_back(std::move(cell));
        else if (told.emplace(reason.scope, reason.item).second)
            ofParts.push_back(std::move(cell));
    }
    if (const std::size_t all = ofParts.size(); all > MostPairsTold + 1) {
        ofParts.resize(MostPairsTold);
        ofParts.push_back(dimCell(Tr::tr("%1 more don't pass; their sections say why.").arg(all - MostPairsTold)));
    }
    std::ranges::move(ofParts, std::back_inserter(own));
    for (const Reason& reason : evaluation.waived)
        own.push_back({.text = Tr::tr("Waived by the reviewer (%1): %2")
                                   .arg(printable(std::string(reason.code())), reasonText(reason, evaluation)),
                       .tone = Tone::Caution});
    document.addBullets(own);
}

} // namespace

Cell reasonCell(const Reason& reason, const Evaluation& evaluation)
{
    const bool needsAdvice = reason.scope == Reason::Scope::Inputs || reason.severity == Severity::Warning;
    return {.text = reasonText(reason, evaluation),
            .note = needsAdvice ? reasonAdvice(reason) : QString(),
            .tone = toneOf(reason.severity)};
}

void addVerdict(Document& document, const Evaluation& evaluation)
{
    if (!evaluation.verdict)
        return;
    const Headline words = overallHeadline(evaluation);
    document.addParagraph({.text = words.title, .isStrong = true});
    document.addParagraph({words.reason});
    const std::vector<Group> groups = groupsOf(evaluation);
    addTiles(document, evaluation, groups.size() == 1 ? groups.front() : Group());
    if (groups.size() > 1)
        document.addTable(submissionTable(groups));
    if (evaluation.groups)
        document.addTable(groupTable(*evaluation.groups));
    addReasons(document, evaluation);
}

} // namespace lockstep
