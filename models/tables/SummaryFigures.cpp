#include "models/tables/SummaryFigures.h"

#include "models/analysis/integrity/Integrity.h"
#include "models/review/ReviewText.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/PerformanceText.h"
#include "models/text/Phrases.h"

#include <QCoreApplication>

#include <cmath>

namespace lockstep {
namespace {

class SummaryFigures {
    Q_DECLARE_TR_FUNCTIONS(SummaryFigures)

public:
    explicit SummaryFigures(const Summary& summary)
        : m_summary(summary)
    {
    }

    std::vector<SummaryFigure> all() &&
    {
        for (const SummaryField field : m_summary.fields)
            add(field);
        m_figures.push_back(
            {tr("Notes"),
             [&evaluation = *m_summary.evaluation](const SummaryEntry& e) { return notes(e, evaluation); },
             {},
             meanNote,
             false});
        return std::move(m_figures);
    }

private:
    void add(SummaryField field)
    {
        switch (field) {
        case SummaryField::Memory:
            m_figures.push_back({tr("MiB"), [](const SummaryEntry& e) { return size(e.run->peakMemoryMib); },
                                 [](const SummaryReference& typed) { return size(typed.memoryMib); }});
            break;
        case SummaryField::Throughput:
            addThroughput();
            break;
        case SummaryField::StepTime:
            m_figures.push_back({tr("Step ms"), stepTime});
            break;
        case SummaryField::Speedup:
            addSpeedup();
            break;
        case SummaryField::FinalLoss:
            addLosses();
            break;
        case SummaryField::EvalMetrics:
            for (const std::string& name : m_summary.evalMetrics)
                m_figures.push_back({printable(name), [name](const SummaryEntry& e) { return last(e, name); }});
            break;
        case SummaryField::Verdict:
            m_figures.push_back({.title = tr("Verdict"), .ofRun = verdict, .isNumeric = false});
            break;
        }
    }

    void addThroughput()
    {
        const auto rate = [](std::optional<double> Performance::* member) {
            return [member](const SummaryEntry& entry) { return timed(entry, entry.run->performance.*member); };
        };
        const auto typed = [](const SummaryReference& reference) { return measure(reference.samplesPerS); };
        const bool tokens = m_summary.countsTokens;
        if (tokens)
            m_figures.push_back({tr("Tokens/s/device"), rate(&Performance::tokensPerSPerDevice), {}, {}, true, true});
        const auto& references = m_summary.evaluation->summary.references;
        if (!tokens || std::ranges::any_of(references, [](const auto& r) { return r.samplesPerS.has_value(); }))
            m_figures.push_back({tr("Samples/s"), rate(&Performance::samplesPerS), typed, {}, true, !tokens});
    }

    void addSpeedup()
    {
        const auto ratioOf = [](std::optional<double> Speedup::* kind) {
            return [kind](const SummaryEntry& e) { return e.comparison ? ratio(e.comparison->speedup.*kind) : Cell(); };
        };
        const auto mean = [](const SummaryMean& m) { return m.isTelling() ? ratio(m.speedup) : Cell(); };
        m_figures.push_back({tr("Speedup"), speedup, {}, mean});
        m_figures.push_back({tr("95% interval"), interval});
        if (m_summary.evaluation->options.window.isGiven())
            m_figures.push_back({tr("In window"), ratioOf(&Speedup::window)});
        m_figures.push_back({tr("Per device"), ratioOf(&Speedup::perDevice)});
    }

    /// A loss typed for a step gets a column, in which the runs show theirs at that step.
    void addLosses()
    {
        const auto typedAt = [](std::optional<double> step) {
            return
                [step](const SummaryReference& typed) { return typed.lossStep == step ? value(typed.loss) : Cell(); };
        };
        m_figures.push_back(
            {tr("Final loss"), [](const SummaryEntry& e) { return last(e, metric::Loss); }, typedAt({})});
        std::set<Step> steps;
        for (const SummaryReference& typed : m_summary.evaluation->summary.references) {
            if (typed.loss && typed.lossStep)
                steps.insert(*typed.lossStep);
        }
        for (const Step step : steps) {
            const auto logged = [step](const SummaryEntry& entry) {
                const Series* loss = entry.run->run->series(metric::Loss);
                const auto index = loss ? loss->indexOf(step) : std::nullopt;
                return index ? value(loss->values[*index]) : Cell();
            };
            m_figures.push_back({tr("Loss at %1").arg(stepText(step)), logged, typedAt(step)});
        }
    }

    static Cell measure(std::optional<double> number)
    {
        return number ? Cell{.text = measureText(*number), .number = number} : Cell();
    }

    /// The notes may be out of sight, so a run that failed too early to be timed says so here as well.
    static Cell timed(const SummaryEntry& entry, std::optional<double> number)
    {
        return number || !entry.health.hasFailed() ? measure(number) : Cell{.note = healthText(entry.health.state)};
    }

    static Cell size(std::optional<double> mib)
    {
        return mib >= 100.0 ? Cell{.text = countText(*mib), .number = mib} : measure(mib);
    }

    static Cell ratio(std::optional<double> number)
    {
        return number ? Cell{.text = ratioText(*number), .number = number} : Cell();
    }

    static Cell value(std::optional<double> number)
    {
        if (!number)
            return {};
        const bool isPlain = std::abs(*number) >= 0.1 && std::abs(*number) < 100;
        return {.text = isPlain ? countText(*number, 4) : numberText(*number),
                .number = number,
                .tone = std::isfinite(*number) ? Tone::Normal : Tone::Bad};
    }

    static Cell last(const SummaryEntry& entry, const std::string& metricName)
    {
        const Series* series = entry.run->run->series(metricName);
        if (!series)
            return {};
        Cell cell = value(series->values.back());
        cell.toolTip = tr("At step %1").arg(stepText(series->steps.back()));
        return cell;
    }

    static Cell stepTime(const SummaryEntry& entry)
    {
        const auto& time = entry.run->performance.stepTime;
        return timed(entry, time ? std::optional(time->meanMs) : std::nullopt);
    }

    static Cell speedup(const SummaryEntry& entry)
    {
        if (!entry.comparison)
            return {};
        const Speedup& ratios = entry.comparison->speedup;
        Cell cell = ratio(ratios.overall);
        cell.toolTip =
            (QStringList(tr("Against %1").arg(printable(entry.against->run->name))) + speedupLines(ratios)).join(u'\n');
        cell.tone = ratios.overallDetail.isNoRealDifference() ? Tone::Dim : Tone::Normal;
        if (!integrityFindings(entry).empty())
            cell.tone = Tone::Caution;
        return cell;
    }

    static Cell interval(const SummaryEntry& entry)
    {
        const auto bounds = entry.comparison ? entry.comparison->speedup.overallDetail.interval : std::nullopt;
        return bounds ? Cell{.text = intervalText(*bounds), .tone = Tone::Dim} : Cell();
    }

    static Cell verdict(const SummaryEntry& entry)
    {
        if (!entry.judgement())
            return {};
        const Comparison& result = *entry.judgement();
        return {.text = verdictLabel(result.verdict),
                .toolTip = result.findings.empty() ? QString() : sentence(result.findings.front().message),
                .copyText = verdictText(result.verdict),
                .tone = toneOf(result.verdict)};
    }

    static QString healthNote(const RunHealth& health)
    {
        constexpr qsizetype LongestCause = 60;
        const bool tellsCause = health.finding && health.finding->message.arguments().contains("text");
        if (health.state != RunHealth::State::Crashed || !tellsCause)
            return healthText(health.state);
        const QString cause = printable(std::get<std::string>(health.finding->message.arguments().at("text")));
        return tr("%1: %2").arg(healthText(health.state),
                                cause.size() > LongestCause ? cause.left(LongestCause) + u'…' : cause);
    }

    static std::vector<Finding> integrityFindings(const SummaryEntry& entry)
    {
        std::vector<Finding> findings;
        if (entry.run->comparison)
            std::ranges::copy_if(entry.run->comparison->findings, std::back_inserter(findings), concernsIntegrity);
        return findings;
    }

    static QString integrityNote(const Finding& finding)
    {
        const std::map<std::string_view, QString> doubts{{"timing-mismatch", tr("times disputed")},
                                                         {"copied-run", tr("may be a copy")},
                                                         {"missing-steps", tr("steps missing")},
                                                         {"config-mismatch", tr("less work")}};
        const auto found = doubts.find(finding.code());
        return tr("integrity: %1").arg(found == doubts.end() ? sentence(finding.message) : found->second);
    }

    /// Where the row doesn't hold a run against its own baseline, the verdict that counts must still be told.
    static QString ownVerdictNote(const SummaryEntry& entry, const Evaluation& evaluation)
    {
        const EvaluatedRun& run = *entry.run;
        if (!run.comparison || (entry.comparison && entry.comparison->verdict == run.comparison->verdict))
            return {};
        const QString note =
            tr("%1 against %2")
                .arg(verdictText(run.comparison->verdict), printable(evaluation.find(*run.baseline)->run->name));
        return run.isUnmatched ? tr("unmatched: %1").arg(note) : note;
    }

    static QStringList troubles(const SummaryEntry& entry)
    {
        QStringList parts;
        if (!entry.health.isWell())
            parts << healthNote(entry.health);
        for (const Finding& finding : integrityFindings(entry))
            parts << integrityNote(finding);
        parts.removeDuplicates();
        const Regression& worse = entry.regression;
        if (worse.speedup)
            parts << tr("regression: %1 speed").arg(signedPercentText(*worse.speedup - 1, 2));
        if (worse.memoryRatio)
            parts << tr("regression: %1 memory").arg(signedPercentText(*worse.memoryRatio - 1, 2));
        if (worse.newlyFails)
            parts << tr("regression: newly fails");
        for (const auto& [name, marker] : entry.run->run->markers) {
            if (marker.state == Marker::State::Missing)
                parts << tr("%1 not seen").arg(resourceText(name));
        }
        return parts;
    }

    static Cell notes(const SummaryEntry& entry, const Evaluation& evaluation)
    {
        QStringList parts = troubles(entry);
        Cell cell{.tone = parts.isEmpty() ? Tone::Dim : Tone::Caution};
        if (entry.health.hasFailed() || entry.regression.any())
            cell.tone = Tone::Bad;
        if (const QString own = ownVerdictNote(entry, evaluation); !own.isEmpty()) {
            parts << own;
            cell.tone = entry.run->comparison->verdict == Verdict::Fail ? Tone::Bad : cell.tone;
        }
        if (entry.isBest)
            parts << tr("best");
        if (entry.comparison && entry.comparison->speedup.overallDetail.isNoRealDifference())
            parts << tr("no real difference");
        if (entry.comparison && !entry.comparison->costSettings.empty())
            parts << tr("not like for like: %1").arg(settingLabels(entry.comparison->costSettings));
        if (entry.run->performance.averaging.kind == Averaging::Kind::RunningMean)
            parts << tr("running mean");
        cell.text = joinedStatements(parts);
        cell.toolTip = entry.health.finding ? sentence(entry.health.finding->message) : cell.text;
        for (const Finding& finding : integrityFindings(entry))
            cell.toolTip += '\n' + sentence(finding.message);
        return cell;
    }

    static Cell meanNote(const SummaryMean& mean)
    {
        if (!mean.isTelling() || mean.leftOut == 0)
            return {};
        return {.text = tr("%1 of %2 cases").arg(mean.count).arg(mean.count + mean.leftOut), .tone = Tone::Dim};
    }

    const Summary& m_summary;
    std::vector<SummaryFigure> m_figures;
};

} // namespace

std::vector<SummaryFigure> summaryFigures(const Summary& summary)
{
    return SummaryFigures(summary).all();
}

} // namespace lockstep
