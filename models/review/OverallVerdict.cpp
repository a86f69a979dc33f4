#include "models/review/OverallVerdict.h"

#include "models/analysis/outputs/OutputComparison.h"
#include "models/review/Copies.h"
#include "models/review/ShownPaths.h"
#include "models/review/SpareRepeats.h"
#include "models/review/study/Study.h"

namespace lockstep {

namespace {

using Scope = Reason::Scope;

class Conclusion {
public:
    explicit Conclusion(Evaluation& evaluation)
        : m_evaluation(evaluation)
    {
        evaluation.reasons.clear();
        evaluation.waived.clear();
    }

    void draw() &&
    {
        addUnreadFiles();
        addChangedLogs();
        for (const Study::Gap& gap : m_evaluation.study->gaps)
            doubt(gap.message, gap.entry ? std::optional(m_evaluation.entries[*gap.entry].id) : std::nullopt);
        if (m_evaluation.comparesAnything()) {
            for (const auto& [id, copy] : copiesAcrossCases(m_evaluation))
                doubt(copy, id);
            for (const auto& [id, fault] : doubtfulSpareRepeats(m_evaluation))
                doubt(fault, id);
            addComparisons();
        }
        std::vector<Reason>& reasons = m_evaluation.reasons;
        std::ranges::stable_sort(reasons, std::greater(), &Reason::severity);
        if (reasons.empty() && (m_evaluation.comparesAnything() || !m_evaluation.waived.empty()) && !m_hasEvidence)
            reasons.push_back({{Message("nothing-judged"), Severity::Warning}});
        if (m_evaluation.comparesAnything() || (!reasons.empty() && !m_evaluation.entries.empty()))
            m_evaluation.verdict = verdictOf({reasons.begin(), reasons.end()});
        for (EvaluatedSubmission& submission : m_evaluation.submissions)
            submission.verdict = verdictOn(submission);
    }

private:
    Ruling ruled(std::vector<Finding> findings) const { return ruleOn(findings, m_evaluation.options.waived); }

    void add(const Ruling& ruling, Scope scope, std::optional<RunId> item = {},
             const std::optional<Message>& cause = {})
    {
        for (const Finding& finding : ruling.reasons)
            m_evaluation.reasons.push_back({finding, scope, item, cause, isWaivable(finding)});
        for (const Finding& finding : ruling.waived)
            m_evaluation.waived.push_back({finding, scope, item, cause, true});
    }

    void doubt(Message message, std::optional<RunId> item = {}, const std::optional<Message>& cause = {})
    {
        add(ruled({{std::move(message), Severity::Warning}}), Scope::Inputs, item, cause);
    }

    void addUnreadFiles()
    {
        if (std::ranges::none_of(m_evaluation.skipped, &Skipped::isTrouble))
            return;
        // Reasons go into reports, which name no folder above the logs.
        const ShownPaths shown(m_evaluation.entries, m_evaluation.skipped);
        for (const Skipped& file : m_evaluation.skipped) {
            if (file.isTrouble)
                doubt(Message("unread-file")
                          .with("file", shown(QString::fromStdString(file.source.displayPath())).toStdString()),
                      {}, file.reason);
        }
    }

    void addChangedLogs()
    {
        for (const EvaluatedItem& each : m_evaluation.items()) {
            for (const Finding& finding : each.item->findings) {
                const std::string_view code = finding.code();
                if (code == "source-missing" || code == "source-changed" || code == "log-gone")
                    doubt(finding.message, each.id);
            }
        }
    }

    void addComparisons()
    {
        for (const EvaluatedItem& each : m_evaluation.items()) {
            if (each.role != Role::Candidate || !each.comparison)
                continue;
            add(*each.comparison, each.item.is<Run>() ? Scope::Pair : Scope::Serving, each.id);
            m_hasEvidence = m_hasEvidence || each.item.is<Run>() || !each.comparison->checks.empty();
        }
        if (const auto& outputs = m_evaluation.outputs) {
            const Ruling ruling = ruled(outputs->totals.findings);
            add(ruling, Scope::Answers);
            m_evaluation.outputsVerdict = ruling.verdict;
            m_hasEvidence = m_hasEvidence || outputs->totals.repeatedPrompts > 0;
        }
    }

    Verdict verdictOn(const EvaluatedSubmission& submission) const
    {
        std::vector<Finding> findings;
        std::set<RunId> concerned;
        for (const ChecklistItem& line : submission.checklist) {
            if (line.run)
                concerned.insert({*line.run, line.baseline.value_or(*line.run)});
            else
                findings.push_back({Message("missing-case/submission"), Severity::Warning});
        }
        for (const RunEntry& entry : m_evaluation.entries) {
            if (entry.submission == submission.submission.id)
                concerned.insert(entry.id);
        }
        if (std::ranges::count(submission.checklist, ChecklistItem::Status::Matched, &ChecklistItem::status) == 0)
            findings.push_back({Message("nothing-judged"), Severity::Warning});
        findings = ruled(std::move(findings)).reasons;
        // An unread file may be any submission's.
        std::ranges::copy_if(m_evaluation.reasons, std::back_inserter(findings), [&](const Reason& reason) {
            return reason.item ? concerned.contains(*reason.item) : reason.cause.has_value();
        });
        return verdictOf(findings);
    }

    Evaluation& m_evaluation;
    bool m_hasEvidence = false; ///< some check could have failed
};

} // namespace

void conclude(Evaluation& evaluation)
{
    Conclusion(evaluation).draw();
}

} // namespace lockstep
