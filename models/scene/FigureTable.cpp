#include "models/review/ReviewText.h"
#include "models/scene/FigureText.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

using Cell = TextTable::Cell;
using Runs = std::vector<const EvaluatedRun*>;

constexpr std::size_t MostRows = 60;
constexpr QChar CostMark = u'†';

const Comparison* judged(const EvaluatedRun& run)
{
    return run.role == Role::Candidate ? run.comparison.get() : nullptr;
}

/// The shown runs and their baselines. Of too many, those that don't pass are kept.
std::pair<Runs, std::size_t> listedRuns(const Evaluation& evaluation)
{
    std::set<RunId> baselines;
    for (const EvaluatedRun* run : shownCandidates(evaluation))
        baselines.insert(*run->baseline);
    Runs runs;
    for (const EvaluatedRun& run : evaluation.runs) {
        if (run.shown || baselines.contains(run.id))
            runs.push_back(&run);
    }
    const std::size_t all = runs.size();
    std::ranges::stable_partition(runs,
                                  [](auto* run) { return !judged(*run) || judged(*run)->verdict != Verdict::Pass; });
    runs.resize(std::min(all, MostRows));
    std::ranges::sort(runs);
    return {runs, all - runs.size()};
}

bool hasSpeedOrMemory(const EvaluatedRun* run)
{
    const Performance& known = run->performance;
    return known.stepTime || known.samplesPerS || known.tokensPerS || known.tokensPerSPerDevice || known.peakMemoryMib
           || (run->comparison && run->comparison->speedup.overall);
}

Cell measureCell(std::optional<double> value)
{
    return value ? Cell{measureText(*value)} : Cell();
}

Cell markedForCost(Cell cell, const EvaluatedRun& run)
{
    if (!cell.text.isEmpty() && run.comparison && !run.comparison->costSettings.empty())
        cell.text.prepend(CostMark + QStringLiteral(" "));
    return cell;
}

Cell speedupCell(const EvaluatedRun& run, std::optional<double> Speedup::* kind)
{
    const auto speedup = run.comparison ? run.comparison->speedup.*kind : std::nullopt;
    return markedForCost(speedup ? Cell{ratioText(*speedup)} : Cell(), run);
}

class TableMaker {
public:
    explicit TableMaker(const Runs& runs)
        : m_runs(runs)
    {
        m_table.rows.resize(runs.size());
    }

    /// `blank` stands for what is unknown. A column that nothing is known for is left out.
    template <typename CellOf>
    bool add(const QString& heading, CellOf cellOf, const QString& blank = {})
    {
        std::vector<Cell> cells;
        for (const EvaluatedRun* run : m_runs)
            cells.push_back(cellOf(*run));
        if (!m_table.headings.isEmpty()
            && std::ranges::all_of(cells, [](const Cell& cell) { return cell.text.isEmpty() || cell.dim; }))
            return false;
        m_table.headings << heading;
        for (std::size_t row = 0; row < cells.size(); ++row)
            m_table.rows[row].cells.push_back(cells[row].text.isEmpty() ? Cell{.text = blank, .dim = true}
                                                                        : cells[row]);
        return true;
    }

    TextTable& table() { return m_table; }

private:
    const Runs& m_runs;
    TextTable m_table;
};

void addVerdicts(TableMaker& maker, const Scene& scene)
{
    const Evaluation& evaluation = *scene.evaluation;
    if (std::ranges::count(evaluation.runs, Role::Baseline, &EvaluatedRun::role) > 1) {
        maker.add(Tr::tr("Against"), [&](const EvaluatedRun& run) {
            return run.baseline ? Cell{printable(evaluation.find(*run.baseline)->run->name)} : Cell();
        });
    }
    maker.add(Tr::tr("Verdict"), [](const EvaluatedRun& run) {
        if (!judged(run))
            return Cell{.text = run.role == Role::Repeat ? Tr::tr("repeat") : Tr::tr("baseline"), .dim = true};
        const Verdict verdict = judged(run)->verdict;
        return Cell{verdictLabel(verdict), verdict};
    });
    maker.add(Tr::tr("Reviewer"), [](const EvaluatedRun& run) { return Cell{decisionText(run.decision)}; });
    maker.add(Tr::tr("Comparable"), [](const EvaluatedRun& run) {
        if (!judged(run))
            return Cell();
        const auto comparable = judged(run)->comparable;
        return Cell{comparableText(comparable),
                    comparable == false ? std::optional(Verdict::Inconclusive) : std::nullopt, !comparable};
    });
    maker.table().wordColumns = static_cast<int>(maker.table().headings.size());
    maker.add(Tr::tr("Points\noutside"), [](const EvaluatedRun& run) {
        const Comparison* comparison = judged(run);
        if (!comparison || !comparison->band || comparison->judged.empty())
            return Cell();
        return Cell{QStringLiteral("%1 / %2").arg(countText(comparison->outliers.size()),
                                                  countText(comparison->judged.size()))};
    });
    maker.add(Tr::tr("Max |Δ|\nat step"), [](const EvaluatedRun& run) {
        const auto worst = judged(run) ? judged(run)->worst : std::nullopt;
        if (!worst || worst->delta == 0)
            return worst ? Cell{numberText(0)} : Cell();
        return Cell{QStringLiteral("%1 @ %2").arg(numberText(std::abs(worst->delta), 3), stepText(worst->step))};
    });
    const Pane& delta = *scene.deltaPane();
    maker.add(Tr::tr("Mean Δ\nin window"), [&](const EvaluatedRun& run) {
        const auto mean = std::ranges::find(delta.levels, run.id, &Level::run);
        if (mean == delta.levels.end())
            return Cell();
        return Cell{delta.percent ? signedPercentText(mean->value) : signedText(mean->value)};
    });
}

/// The last value in the window. Its step is in the heading if the runs share it, else beside each value.
void addLastValues(TableMaker& maker, const Scene& scene, const Runs& runs)
{
    const std::string& metric = scene.evaluation->options.metric;
    const auto lastOf = [&](const EvaluatedRun& run) -> std::optional<std::pair<Step, double>> {
        const Series* series = run.run->series(metric);
        const IndexRange inside = series ? indicesIn(series->steps, scene.window.value_or(scene.extent)) : IndexRange();
        if (inside.empty())
            return std::nullopt;
        return std::pair(series->steps[inside.end - 1], series->values[inside.end - 1]);
    };
    std::set<Step> steps;
    for (const EvaluatedRun* run : runs) {
        if (const auto last = lastOf(*run))
            steps.insert(last->first);
    }
    const QString heading = steps.size() == 1
                                ? Tr::tr("%1\nat step %2").arg(printable(metric), stepText(*steps.begin()))
                                : Tr::tr("Last %1\nat step").arg(printable(metric));
    maker.add(heading, [&](const EvaluatedRun& run) {
        const auto last = lastOf(run);
        if (!last)
            return Cell();
        const double size = std::abs(last->second);
        const QString value =
            size >= 0.1 && size < 100 ? QString::number(last->second, 'f', 4) : numberText(last->second);
        return Cell{steps.size() == 1 ? value : QStringLiteral("%1 @ %2").arg(value, stepText(last->first))};
    });
}

void addPerformance(TableMaker& maker, const Evaluation& evaluation, bool hasRoom)
{
    const QString notLogged = Tr::tr("not logged");
    const auto measure = [](std::optional<double> Performance::* field) {
        return [field](const EvaluatedRun& run) { return measureCell(run.performance.*field); };
    };
    const auto stepTime = [](auto field) {
        return [field](const EvaluatedRun& run) {
            return run.performance.stepTime ? measureCell(*run.performance.stepTime.*field) : Cell();
        };
    };
    maker.add(Tr::tr("Step time\nmean, ms"), stepTime(&StepTimes::meanMs), notLogged);
    if (hasRoom)
        maker.add(Tr::tr("Step time\nmedian, ms"), stepTime(&StepTimes::medianMs));

    bool hasRate = maker.add(Tr::tr("Throughput\nsamples/s"), measure(&Performance::samplesPerS));
    if (!hasRate || hasRoom)
        hasRate |= maker.add(Tr::tr("Tokens/s\nper device"), measure(&Performance::tokensPerSPerDevice));
    if (!hasRate)
        maker.add(Tr::tr("Throughput\ntokens/s"), measure(&Performance::tokensPerS));

    maker.add(
        evaluation.memoryKind ? Tr::tr("Peak memory\n%1, MiB").arg(memoryKindText(*evaluation.memoryKind))
                              : Tr::tr("Peak memory"),
        [](const EvaluatedRun& run) {
            if (!run.peakMemoryMib && !run.run->peakMemoryMib.empty())
                return Cell{.text = Tr::tr("other kind"), .dim = true};
            const auto peak = run.peakMemoryMib;
            return markedForCost(peak >= 100.0 ? Cell{countText(*peak)} : measureCell(peak), run);
        },
        notLogged);
    if (shownCandidates(evaluation).empty())
        return;

    const bool hasWindow = evaluation.options.window.isGiven();
    maker.add(
        hasWindow ? Tr::tr("Speedup\nwhole run") : Tr::tr("Speedup"),
        [](const EvaluatedRun& run) {
            return run.comparison ? speedupCell(run, &Speedup::overall) : Cell{.text = Tr::tr("baseline"), .dim = true};
        },
        Tr::tr("unknown"));
    if (hasWindow)
        maker.add(Tr::tr("Speedup\nin window"), [](auto& run) { return speedupCell(run, &Speedup::window); });
    maker.add(Tr::tr("Speedup\nper device"), [](auto& run) { return speedupCell(run, &Speedup::perDevice); });
}

/// Stands for the columns that are left out.
QString unknownsText(const Runs& runs)
{
    QStringList unknown;
    const auto require = [&](const QString& name, auto isKnown) {
        if (std::ranges::none_of(runs, isKnown))
            unknown << name;
    };
    require(Tr::tr("step time"), [](auto* run) { return run->performance.stepTime.has_value(); });
    require(Tr::tr("throughput"), [](auto* run) {
        const Performance& known = run->performance;
        return known.samplesPerS || known.tokensPerS || known.tokensPerSPerDevice;
    });
    require(Tr::tr("peak memory"), [](auto* run) { return run->peakMemoryMib || !run->run->peakMemoryMib.empty(); });
    if (std::ranges::any_of(runs, [](auto* run) { return judged(*run) != nullptr; }))
        require(Tr::tr("speedup"), [](auto* run) { return run->comparison && run->comparison->speedup.overall; });
    return unknown.isEmpty() ? QString() : Tr::tr("Not known for any run: %1.").arg(listed(unknown));
}

} // namespace

TextTable runTableOf(const Scene& scene)
{
    const Evaluation& evaluation = *scene.evaluation;
    const auto [runs, leftOut] = listedRuns(evaluation);
    const bool hasSeveral = shownCandidates(evaluation).size() > 1;

    TableMaker maker(runs);
    maker.add(
        Tr::tr("Run"), [](const EvaluatedRun& run) { return Cell{printable(run.run->name)}; }, QStringLiteral("–"));
    if (hasSeveral)
        addVerdicts(maker, scene);
    addLastValues(maker, scene, runs);
    if (std::ranges::any_of(runs, hasSpeedOrMemory))
        addPerformance(maker, evaluation, !hasSeveral);

    TextTable table = std::move(maker.table());
    for (std::size_t row = 0; row < runs.size(); ++row)
        table.rows[row].style = styleOf(evaluation, *runs[row]);
    if (leftOut > 0)
        table.footer = Tr::tr("and %1 more").arg(leftOut);
    return table;
}

QStringList footnotesOf(const Scene& scene)
{
    const Runs runs = listedRuns(*scene.evaluation).first;
    if (std::ranges::none_of(runs, hasSpeedOrMemory))
        return {Tr::tr("Step time, throughput and memory are not logged.")};

    std::vector<std::string> costSettings;
    bool isTimed = false;
    bool hasShortWarmup = false;
    for (const EvaluatedRun* run : runs) {
        isTimed |= run->performance.stepTime.has_value();
        hasShortWarmup |= run->performance.stepTime && run->performance.shortWarmup;
        if (!run->comparison || !(run->comparison->speedup.overall || run->peakMemoryMib))
            continue;
        std::ranges::copy_if(run->comparison->costSettings, std::back_inserter(costSettings),
                             [&](const std::string& key) { return std::ranges::count(costSettings, key) == 0; });
    }

    QStringList notes;
    if (!costSettings.empty()) {
        notes << Tr::tr("%1 Settings that change speed and memory differ from the baseline's: %2.")
                     .arg(CostMark, settingLabels(costSettings));
    }
    const int warmup = scene.evaluation->options.warmupSteps;
    if (hasShortWarmup)
        notes << Tr::tr("Times are for the whole run, without warm-up; in a short run that is two records.");
    else if (isTimed && warmup > 0)
        notes << Tr::tr("Times are for the whole run, without its first %1 steps.").arg(warmup);
    if (const QString unknowns = unknownsText(runs); !unknowns.isEmpty())
        notes << unknowns;
    return notes;
}

} // namespace lockstep
