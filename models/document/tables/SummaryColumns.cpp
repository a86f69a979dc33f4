#include "models/document/tables/SummaryColumns.h"

#include "models/analysis/integrity/Integrity.h"
#include "models/document/Cell.h"
#include "models/document/tables/DoubtMarks.h"
#include "models/document/tables/RepeatCells.h"
#include "models/review/results/StudyText.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/PerformanceText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <set>

namespace lockstep {
namespace {

/// The same for all speedups, so that they line up: a third where all are near 1, or one is tiny.
int ratioDecimalsOf(const Summary& summary)
{
    bool areNearOne = true;
    for (const SummaryEntry& entry : summary.cells | std::views::join | std::views::join) {
        const double ratio = entry.comparison ? entry.comparison->speedup.overall.value_or(1) : 1;
        if (ratio < 0.05)
            return 3;
        areNearOne = areNearOne && std::abs(ratio - 1) < 0.1;
    }
    return areNearOne ? 3 : 2;
}

Cell fixedRatioCell(std::optional<double> ratio, int decimals)
{
    return ratio && std::isfinite(*ratio) ? Cell{.text = countText(*ratio, decimals) + u'×', .number = ratio}
                                          : ratioCell(ratio);
}

class SummaryColumns {
public:
    explicit SummaryColumns(const Summary& summary)
        : m_summary(summary)
        , m_ratioDecimals(ratioDecimalsOf(summary))
    {
    }

    std::vector<SummaryColumn> all() &&
    {
        for (const SummaryField field : m_summary.fields) {
            add(field);
            for (SummaryColumn& column : m_measures)
                column.field = column.field.value_or(field);
        }
        m_measures.push_back({{"notes", Tr::tr("Notes")}, notes, {}, meanNote});
        return std::move(m_measures);
    }

private:
    void add(SummaryField field)
    {
        switch (field) {
        case SummaryField::Memory:
            m_measures.push_back({{"memory", Tr::tr("MiB"), true},
                                  [](const SummaryEntry& e) { return size(e.run->peakMemoryMib); },
                                  [](const SummaryReference& typed) { return size(typed.memoryMib); }});
            break;
        case SummaryField::Throughput:
            addThroughput();
            break;
        case SummaryField::StepTime:
            m_measures.push_back({{"step-time", Tr::tr("Step ms"), true}, stepTime});
            break;
        case SummaryField::Speedup:
            addSpeedup();
            break;
        case SummaryField::FinalLoss:
            addLosses();
            break;
        case SummaryField::EvalMetrics:
            addResults();
            for (const std::string& name : m_summary.evalMetrics)
                m_measures.push_back({{"eval." + printable(name), printable(name), true},
                                      [name](const SummaryEntry& e) { return lastResult(e, name); }});
            break;
        case SummaryField::Verdict:
            m_measures.push_back({{"verdict", Tr::tr("Verdict")}, [](const SummaryEntry& e) {
                                      return e.comparison ? verdictCell(*e.comparison) : Cell();
                                  }});
            break;
        }
    }

    void addThroughput()
    {
        const auto rate = [](std::optional<double> Performance::* member) {
            return [member](const SummaryEntry& entry) { return timed(entry, entry.run->performance.*member); };
        };
        const auto typed = [](const SummaryReference& reference) { return measureCell(reference.samplesPerS); };
        const bool tokens = m_summary.rate != &Performance::samplesPerS;
        const QString title =
            m_summary.rate == &Performance::tokensPerS ? Tr::tr("Tokens/s") : Tr::tr("Tokens/s/device");
        if (tokens)
            m_measures.push_back({{"tokens", title, true}, rate(m_summary.rate), {}, {}, true});
        const auto& references = m_summary.evaluation->summary.references;
        if (!tokens || std::ranges::any_of(references, [](const auto& r) { return r.samplesPerS.has_value(); }))
            m_measures.push_back(
                {{"samples", Tr::tr("Samples/s"), true}, rate(&Performance::samplesPerS), typed, {}, !tokens});
    }

    void addSpeedup()
    {
        const int decimals = m_ratioDecimals;
        const auto ratioOf = [decimals](std::optional<double> Speedup::* kind) {
            return [decimals, kind](const SummaryEntry& e) {
                return e.comparison ? fixedRatioCell(e.comparison->speedup.*kind, decimals) : Cell();
            };
        };
        const auto mean = [decimals](const SummaryMean& m) {
            return m.isTelling() ? fixedRatioCell(m.speedup, decimals) : Cell();
        };
        const auto own = [decimals](const SummaryEntry& e) { return speedup(e, decimals); };
        m_measures.push_back({{"speedup", Tr::tr("Speedup"), true}, own, {}, mean});
        m_measures.push_back({{"interval", Tr::tr("95% interval"), true}, interval});
        if (m_summary.evaluation->options.window.isGiven())
            m_measures.push_back({{"window-speedup", Tr::tr("In window"), true}, ratioOf(&Speedup::window)});
        m_measures.push_back({{"device-speedup", Tr::tr("Per device"), true}, ratioOf(&Speedup::perDevice)});
        m_measures.push_back({{"scaling", Tr::tr("Scaling"), true}, [&all = m_summary.scaling](const SummaryEntry& e) {
                                  const auto found = all.find(e.run->id);
                                  return found == all.end() ? Cell()
                                                            : Cell{.text = countText(100 * found->second, 1) + u'%',
                                                                   .number = found->second};
                              }});
        m_measures.push_back({{"trend", Tr::tr("Trend")}, [&all = m_summary.slowdowns](const SummaryEntry& e) {
                                  const auto found = all.find(e.run->id);
                                  return found == all.end()
                                             ? Cell()
                                             : Cell{.text = slowdownText(found->second), .tone = Tone::Bad};
                              }});
    }

    void addResults()
    {
        for (const std::string& name : m_summary.results) {
            m_measures.push_back({{"result." + printable(name), printable(name), true}, [name](const SummaryEntry& e) {
                                      const auto& results = e.run->run->results;
                                      return results.contains(name) ? result(results.at(name)) : lastResult(e, name);
                                  }});
        }
        m_measures.push_back(
            {{"standing", Tr::tr("Against the baseline")}, [&all = m_summary.standings](const SummaryEntry& e) {
                 return all.contains(e.run->id) ? standingCell(all.at(e.run->id)) : Cell();
             }});
    }

    /// A loss typed for a step gets a column, in which the runs show theirs at that step.
    void addLosses()
    {
        const auto typedAt = [](std::optional<double> step) {
            return
                [step](const SummaryReference& typed) { return typed.lossStep == step ? value(typed.loss) : Cell(); };
        };
        m_measures.push_back({{"final", Tr::tr("Final loss"), true},
                              [](const SummaryEntry& e) { return last(e, metric::Loss); },
                              typedAt({})});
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
            m_measures.push_back(
                {{"loss." + stepText(step), Tr::tr("Loss at %1").arg(stepText(step)), true}, logged, typedAt(step)});
        }
    }

    /// The notes may be out of sight, so a run that failed too early to be timed says so here as well.
    static Cell timed(const SummaryEntry& entry, std::optional<double> number)
    {
        return number || !entry.health.hasFailed() ? measureCell(number) : Cell{.note = healthText(entry.health.state)};
    }

    static Cell size(std::optional<double> mib)
    {
        return mib >= 100.0 ? Cell{.text = countText(*mib), .number = mib} : measureCell(mib);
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
        cell.toolTip = Tr::tr("At step %1").arg(stepText(series->steps.back()));
        return cell;
    }

    /// A percentage or a time has two decimals, as it is published.
    static Cell result(double number)
    {
        const bool isLarge = std::abs(number) >= 10 && std::abs(number) <= 100;
        return isLarge ? Cell{.text = countText(number, 2), .number = number} : value(number);
    }

    static Cell lastResult(const SummaryEntry& entry, const std::string& metricName)
    {
        Cell cell = last(entry, metricName);
        cell.text = cell.number ? result(*cell.number).text : cell.text;
        return cell;
    }

    static Cell stepTime(const SummaryEntry& entry)
    {
        const auto& time = entry.run->performance.stepTime;
        return timed(entry, time ? std::optional(time->meanMs) : std::nullopt);
    }

    static Cell speedup(const SummaryEntry& entry, int decimals)
    {
        if (!entry.comparison)
            return {};
        const Speedup& ratios = entry.comparison->speedup;
        Cell cell = fixedRatioCell(ratios.overall, decimals);
        cell.toolTip =
            (QStringList(Tr::tr("Against %1").arg(printable(entry.against->shownName()))) + speedupLines(ratios))
                .join(u'\n');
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

    static QString clipped(const QString& text)
    {
        constexpr qsizetype Longest = 60;
        return text.size() > Longest ? text.left(Longest) + u'…' : text;
    }

    static QString healthNote(const RunHealth& health)
    {
        const bool tellsCause = health.finding && health.finding->message.arguments().contains("text");
        if (health.state != RunHealth::State::Crashed || !tellsCause)
            return healthText(health.state);
        const QString cause = printable(std::get<std::string>(health.finding->message.arguments().at("text")));
        return Tr::tr("%1: %2").arg(healthText(health.state), clipped(cause));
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
        const std::map<std::string_view, QString> doubts{{"timing-mismatch", Tr::tr("times disputed")},
                                                         {"copied-run", Tr::tr("may be a copy")},
                                                         {"missing-steps", Tr::tr("steps missing")},
                                                         {"config-mismatch", Tr::tr("less work")}};
        const auto found = doubts.find(finding.code());
        return Tr::tr("integrity: %1").arg(found == doubts.end() ? sentence(finding.message) : found->second);
    }

    static bool fails(const SummaryEntry& entry)
    {
        return entry.comparison && entry.comparison->verdict == Verdict::Fail;
    }

    /// What a pair failed on, which its final loss and its speed may not show.
    static QString failureNote(const Comparison& comparison)
    {
        const auto broken = std::ranges::find(comparison.checks, CheckResult::Outcome::Broken, &CheckResult::outcome);
        if (broken == comparison.checks.end() || !broken->measured || !broken->step)
            return comparison.findings.empty() ? QString() : clipped(sentence(comparison.findings.front().message));
        return Tr::tr("%1 off by %2 at step %3")
            .arg(printable(broken->check.metric), signedText(*broken->measured), stepText(*broken->step));
    }

    static QStringList troubles(const SummaryEntry& entry)
    {
        QStringList parts;
        if (fails(entry) && !entry.health.hasFailed())
            parts << failureNote(*entry.comparison);
        if (!entry.health.isWell())
            parts << healthNote(entry.health);
        for (const Finding& finding : integrityFindings(entry))
            parts << integrityNote(finding);
        parts.removeDuplicates();
        parts << doubtLabels(*entry.run->run);
        const Regression& worse = entry.regression;
        if (worse.speedup)
            parts << Tr::tr("regression: %1 speed").arg(signedPercentText(*worse.speedup - 1, 2));
        if (worse.memoryRatio)
            parts << Tr::tr("regression: %1 memory").arg(signedPercentText(*worse.memoryRatio - 1, 2));
        if (worse.newlyFails)
            parts << Tr::tr("regression: newly fails");
        for (const auto& [name, marker] : entry.run->run->markers) {
            if (marker.state == Marker::State::Missing)
                parts << Tr::tr("%1 not seen").arg(resourceText(name));
        }
        return parts;
    }

    static Cell notes(const SummaryEntry& entry)
    {
        QStringList parts = troubles(entry);
        Cell cell{.tone = parts.isEmpty() ? Tone::Dim : Tone::Caution};
        if (entry.health.hasFailed() || entry.regression.any() || fails(entry))
            cell.tone = Tone::Bad;
        if (entry.run->role == Role::Uncompared)
            parts << Tr::tr("uncompared");
        if (entry.isBest)
            parts << Tr::tr("best");
        if (entry.comparison && entry.comparison->speedup.overallDetail.isNoRealDifference())
            parts << Tr::tr("about equally fast");
        if (entry.comparison && !entry.comparison->costSettings.empty())
            parts << Tr::tr("not like for like: %1").arg(settingLabels(entry.comparison->costSettings));
        if (entry.run->performance.averaging.kind == Averaging::Kind::RunningMean)
            parts << Tr::tr("running mean");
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
        return {.text = Tr::tr("%1 of %2 cases").arg(mean.count).arg(mean.count + mean.leftOut), .tone = Tone::Dim};
    }

    const Summary& m_summary;
    int m_ratioDecimals;
    std::vector<SummaryColumn> m_measures;
};

} // namespace

std::vector<SummaryColumn> summaryColumns(const Summary& summary)
{
    return SummaryColumns(summary).all();
}

} // namespace lockstep
