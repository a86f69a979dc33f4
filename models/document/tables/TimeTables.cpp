#include "models/document/tables/TimeTables.h"

#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Tr.h"

#include <cmath>

namespace lockstep {
namespace {

Cell msCell(double ms, double stepMs = 0)
{
    return {.text = msText(ms, stepMs), .number = ms};
}

Cell deltaMsCell(double ms, double stepMs = 0)
{
    return {.text = signedMsText(ms, stepMs), .number = ms};
}

Cell timeShareCell(double part, double whole)
{
    return whole > 0 ? Cell{.text = msText(part / whole * 100, 100) + u'%', .number = part / whole} : Cell();
}

Cell launchesCell(double launches)
{
    return {.text = countText(launches, launches == std::round(launches) ? 0 : 1), .number = launches};
}

Table partTable(const Breakdown& breakdown, bool isOfOneRun)
{
    Table table{.columns = {{"name", Tr::tr("Part")}}};
    if (isOfOneRun) {
        table.columns.insert(table.columns.end(), {{"time", Tr::tr("ms"), true}, {"share", Tr::tr("Share"), true}});
    } else {
        table.columns.insert(table.columns.end(), {{"delta", Tr::tr("Δ ms"), true},
                                                   {"baseline.time", Tr::tr("Baseline ms"), true},
                                                   {"candidate.time", Tr::tr("Candidate ms"), true}});
    }
    const auto addRow = [&](const Cell& name, double before, double after) {
        const double step = breakdown.beforeMs;
        Table::Row& row = table.rows.emplace_back(
            isOfOneRun
                ? Table::Row{name, msCell(after, step), timeShareCell(after, breakdown.afterMs)}
                : Table::Row{name, deltaMsCell(after - before, step), msCell(before, step), msCell(after, step)});
        for (Cell& cell : row)
            cell.isStrong = name.isStrong;
    };
    addRow({.text = breakdown.isPerStep ? Tr::tr("Step") : Tr::tr("Recording"), .isStrong = true}, breakdown.beforeMs,
           breakdown.afterMs);
    for (const TimePart& part : breakdown.parts) {
        // Spaces that don't break, since pages and Markdown would drop plain ones.
        const QString indent(3 * static_cast<qsizetype>(part.depth), QChar::Nbsp);
        addRow({.text = indent + partLabel(part, false), .copyText = partLabel(part, true)}, part.beforeMs,
               part.afterMs);
    }
    return table;
}

const std::vector<WorkChange>& workAt(const WorkComparison& work, TimeLevel level)
{
    return level == TimeLevel::Categories  ? work.categories
           : level == TimeLevel::Operators ? work.operators
                                           : work.kernels;
}

Cell workNameCell(const WorkChange& change, TimeLevel level)
{
    if (level == TimeLevel::Categories)
        return {categoryLabel(change.category)};
    return change.name.empty() ? dimCell(Tr::tr("(no operator)")) : nameCell(change.name);
}

Cell workChangeCell(const WorkChange& change)
{
    if (!change.before || !change.after)
        return {.text = change.after ? Tr::tr("new") : Tr::tr("gone"), .tone = Tone::Caution};
    return {change.before->ns > 0 ? signedPercentText(change.deltaNs() / change.before->ns) : ""};
}

Table workTable(const WorkComparison& work, TimeLevel level, bool isOfOneRun)
{
    const std::array titles{Tr::tr("Category"), Tr::tr("Operator"), Tr::tr("Kernel")};
    const bool isMatched = level != TimeLevel::Kernels || work.matchesKernels;
    Table table{.columns = {{"name", titles.at(static_cast<std::size_t>(level) - 1)}}};
    const auto addSide = [&](const QString& prefix, const QString& group) {
        table.columns.push_back({.id = prefix + "time", .title = Tr::tr("ms"), .isNumeric = true, .group = group});
        table.columns.push_back(
            {.id = prefix + "launches", .title = Tr::tr("Launches"), .isNumeric = true, .group = group});
    };
    if (isOfOneRun) {
        addSide({}, {});
        table.columns.push_back({"share", Tr::tr("Share"), true});
    } else {
        if (isMatched)
            table.columns.insert(table.columns.end(),
                                 {{"delta", Tr::tr("Δ ms"), true}, {"change", Tr::tr("Change"), true}});
        addSide("baseline.", Tr::tr("Baseline"));
        addSide("candidate.", Tr::tr("Candidate"));
    }
    if (level != TimeLevel::Categories)
        table.columns.push_back({.id = "category", .title = Tr::tr("Category"), .priority = Priority::Window});

    for (const WorkChange& change : workAt(work, level)) {
        Table::Row& row = table.rows.emplace_back(Table::Row{workNameCell(change, level)});
        const auto addCells = [&row](const std::optional<WorkTotal>& side) {
            row.insert(row.end(),
                       {side ? msCell(side->ns / NsPerMs) : Cell(), side ? launchesCell(side->launches) : Cell()});
        };
        if (!isOfOneRun && isMatched)
            row.insert(row.end(), {deltaMsCell(change.deltaNs() / NsPerMs), workChangeCell(change)});
        addCells(change.before);
        if (isOfOneRun)
            row.push_back(timeShareCell(change.after.value_or(WorkTotal()).ns, work.after.ns));
        else
            addCells(change.after);
        if (level != TimeLevel::Categories)
            row.push_back(dimCell(categoryLabel(change.category)));
    }
    if (work.isPerStep)
        table.footnotes << Tr::tr("Per step and device. Kernels that run at once, hidden or not, each count in full.");
    if (!isMatched)
        table.footnotes << Tr::tr(
            "The kernels are of different vendors, so only operators and categories are matched.");
    else if (level == TimeLevel::Kernels && !isOfOneRun)
        table.footnotes << kernelChangeText(work);
    return table;
}

/// A row for each device, with its mean step, or for each of its steps.
Table splitTable(const TimeSubject& subject, bool bySteps)
{
    Table table{.columns = {{"run", Tr::tr("Run")},
                            {"rank", Tr::tr("Rank"), true},
                            {"device", Tr::tr("Device"), true},
                            {"step", Tr::tr("Step"), true},
                            {"span", Tr::tr("ms"), true},
                            {"compute", Tr::tr("Compute"), true},
                            {"communication", Tr::tr("Exposed comm."), true},
                            {"copies", Tr::tr("Exposed copies"), true},
                            {"idle", Tr::tr("Idle"), true},
                            {"overlap", Tr::tr("Comm. hidden"), true}}};
    const auto addRow = [&](const QString& run, const ProfiledDevice& device, Cell step, const TimeSplit& sum,
                            double steps) {
        const int rank = device.recording().rank;
        Table::Row& row = table.rows.emplace_back(
            Table::Row{Cell{run}, rank < 0 ? Cell() : countCell(rank), countCell(device.time->id), std::move(step)});
        for (const double ns : {sum.spanNs(), sum.computeNs, sum.communicationNs, sum.copiesNs, sum.idleNs})
            row.push_back(msCell(ns / steps / NsPerMs, subject.time->breakdowns.front().beforeMs));
        row.push_back(timeShareCell(sum.hiddenNs, sum.hiddenNs + sum.communicationNs));
    };
    for (const TimeSubject::Side* side : {&subject.baseline, &subject.candidate}) {
        if (side == &subject.baseline && subject.time->isOfOneRun)
            continue;
        for (const ProfiledDevice& device : recordedDevices(*side->run)) {
            if (!bySteps) {
                addRow(side->name, device, {}, device.time->measured, device.steps());
                continue;
            }
            for (const RecordedStep& step : device.time->steps)
                addRow(side->name, device, {.text = stepText(step.number), .number = step.number}, step.split, 1);
        }
    }
    table.dropEmptyColumns();
    return table;
}

} // namespace

TimeSubject timeSubjectOf(const Evaluation& evaluation, const EvaluatedRun& run)
{
    const auto sideOf = [](const EvaluatedRun& one) { return TimeSubject::Side{one.run, printable(one.shownName())}; };
    if (run.comparison && run.comparison->time && run.baseline)
        return {run.comparison->time, sideOf(*evaluation.find(*run.baseline)), sideOf(run)};
    return {timeOf(*run.run, evaluation.options.warmupSteps), sideOf(run), sideOf(run)};
}

QString timeLevelTitle(TimeLevel level)
{
    const std::array titles{Tr::tr("Parts"),   Tr::tr("Categories"), Tr::tr("Operators"),
                            Tr::tr("Kernels"), Tr::tr("Ranks"),      Tr::tr("Steps")};
    return titles.at(static_cast<std::size_t>(level));
}

std::vector<TimeLevel> timeLevelsOf(const TimeSubject& subject)
{
    std::vector<TimeLevel> levels;
    if (!subject.time)
        return levels;
    if (!subject.time->breakdowns.empty())
        levels.push_back(TimeLevel::Parts);
    for (const TimeLevel level : {TimeLevel::Categories, TimeLevel::Operators, TimeLevel::Kernels}) {
        if (subject.time->work && !workAt(*subject.time->work, level).empty())
            levels.push_back(level);
    }
    if (std::ranges::count(subject.time->breakdowns, Breakdown::Source::Profiles, &Breakdown::source) > 0) {
        levels.push_back(TimeLevel::Ranks);
        if (marksSteps(recordedDevices(*subject.candidate.run)))
            levels.push_back(TimeLevel::Steps);
    }
    return levels;
}

Table timeTable(const TimeSubject& subject, TimeLevel level, std::size_t breakdown)
{
    const TimeChange& time = *subject.time;
    if (level == TimeLevel::Parts)
        return partTable(time.breakdowns.at(breakdown), time.isOfOneRun);
    if (level == TimeLevel::Ranks || level == TimeLevel::Steps)
        return splitTable(subject, level == TimeLevel::Steps);
    return workTable(time.work.value(), level, time.isOfOneRun);
}

Table topRows(Table table, std::size_t mostRows, Priority room)
{
    constexpr qsizetype NameEnd = 24;
    table.footnotes.clear();
    if (table.rows.size() > mostRows) {
        table.footnotes << Tr::tr("and %1 more; --json lists all").arg(table.rows.size() - mostRows);
        table.rows.resize(mostRows);
    }
    // The two ends of a long name tell it from others.
    for (Table::Row& row : table.rows) {
        if (QString& name = row.front().text; name.size() > 2 * NameEnd + 1)
            name = name.left(NameEnd) + u'…' + name.right(NameEnd);
    }
    // A terminal wraps, so there the names go last.
    if (room < Priority::Page) {
        std::ranges::rotate(table.columns, table.columns.begin() + 1);
        for (Table::Row& row : table.rows)
            std::ranges::rotate(row, row.begin() + 1);
    }
    return table;
}

Table fullTimeTable(const Evaluation& evaluation)
{
    Table table{.columns = {{"run", Tr::tr("Run")},
                            {"level", Tr::tr("Level")},
                            {"name", Tr::tr("Name")},
                            {"delta", Tr::tr("Δ ms"), true},
                            {"baseline.time", Tr::tr("Baseline ms"), true},
                            {"candidate.time", Tr::tr("Candidate ms"), true},
                            {"baseline.launches", Tr::tr("Baseline launches"), true},
                            {"candidate.launches", Tr::tr("Candidate launches"), true}}};
    for (const EvaluatedRun& run : evaluation.runs) {
        if (!run.comparison || !run.comparison->time || !run.baseline)
            continue;
        const TimeSubject subject = timeSubjectOf(evaluation, run);
        for (const TimeLevel level : timeLevelsOf(subject)) {
            Table part = level <= TimeLevel::Kernels ? timeTable(subject, level) : Table();
            for (Table::Row& cells : part.rows) {
                Table::Row& row = table.rows.emplace_back(Table::Row{nameCell(run.run->name), {timeLevelTitle(level)}});
                for (const Table::Column& column : std::span(table.columns).subspan(row.size())) {
                    const Cell* cell = part.find(cells, column.id);
                    row.push_back(cell ? *cell : Cell());
                }
            }
        }
    }
    return table;
}

} // namespace lockstep
