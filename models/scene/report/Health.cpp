#include "models/analysis/RunHealth.h"
#include "models/scene/report/Sections.h"
#include "models/text/MessageText.h"
#include "models/text/PerformanceText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep::report {
namespace {

bool hasFinding(const Run& run, std::string_view code)
{
    return std::ranges::find(run.findings, code, &Finding::code) != run.findings.end();
}

/// Has a tone only if something is wrong.
Cell ownHealth(const Run& run)
{
    if (hasFinding(run, "source-missing"))
        return {Tr::tr("log missing"), Verdict::Fail, Cell::Weight::Strong};
    const RunHealth health = healthOf(run);
    QStringList troubles;
    if (!health.isWell())
        troubles << healthText(health.state);
    if (hasFinding(run, "source-changed"))
        troubles << Tr::tr("log changed");
    if (troubles.isEmpty())
        return dim(healthText(health.state));
    return {joinedClauses(troubles), health.hasFailed() ? Verdict::Fail : Verdict::Inconclusive, Cell::Weight::Strong};
}

} // namespace

bool isLogChangedOrMissing(const Run& run)
{
    return hasFinding(run, "source-changed") || hasFinding(run, "source-missing");
}

Cell healthCell(const Evaluation& evaluation, const EvaluatedRun& run)
{
    Cell cell = ownHealth(*run.run);
    if (const EvaluatedRun* baseline = run.baseline ? evaluation.find(*run.baseline) : nullptr) {
        if (const Cell other = ownHealth(*baseline->run); other.tone)
            cell.detail = Tr::tr("baseline: %1").arg(other.text);
    }
    return cell;
}

void addHealth(Document& document, const Evaluation& evaluation)
{
    Table table{.columns = {{Tr::tr("Run")}, {Tr::tr("Finding")}}};
    for (const EvaluatedRun& run : evaluation.runs) {
        if (const auto finding = healthOf(*run.run).finding)
            table.rows.push_back({{nameOf(evaluation, run.id)}, {sentence(finding->message)}});
    }
    if (table.rows.empty())
        return;
    document.addTopic(Tr::tr("Runs that ended badly"));
    document.addTable(std::move(table));
}

} // namespace lockstep::report
