#include "app/cli/SpeedOutput.h"

#include "app/cli/Terminal.h"
#include "models/tables/KernelSheet.h"
#include "models/text/MessageText.h"
#include "models/text/PerformanceText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

/// The names go last, since they are long; their two ends tell them apart.
void printKernels(const Sheet& sheet)
{
    constexpr std::size_t MostKernels = 10;
    constexpr qsizetype NameEnd = 24;
    TerminalTable table;
    for (const Sheet::Column& column : std::span(sheet.columns).subspan(1))
        table.addColumn(column.fullTitle());
    table.addColumn(sheet.columns.front().title, TerminalTable::Align::Left);
    for (const auto& row : std::span(sheet.rows).first(std::min(MostKernels, sheet.rows.size()))) {
        QStringList cells;
        for (const Sheet::Entry& entry : row)
            cells << entry.text;
        const QString name = cells.takeFirst();
        table.addRow(cells << (name.size() > 2 * NameEnd + 1 ? name.left(NameEnd) + u'…' + name.right(NameEnd) : name));
    }
    table.print("    ");
    if (sheet.rows.size() > MostKernels)
        printLine("    " + Tr::tr("and %1 more; --json lists all").arg(sheet.rows.size() - MostKernels));
}

} // namespace

QStringList markerParts(const Run& run)
{
    QStringList parts;
    for (const auto& [name, marker] : run.markers)
        parts << resourceText(name) + u' ' + markerText(marker.state);
    return parts;
}

void printProfiles(const Run& run)
{
    for (const Profile& profile : run.profiles) {
        printWrapped(fieldLead(Tr::tr("Profile")),
                     Tr::tr("%1: %2").arg(printable(profile.source.fileName()), profileText(profile)));
        if (!profile.kernels.empty())
            printKernels(kernelSheet(profile));
    }
}

void printSpeed(const EvaluatedRun& run, const Run& baseline)
{
    QStringList lines = speedupLines(run.comparison->speedup);
    lines << stallsText(run.performance.stalls) << timingCaveats(run.performance);
    lines.removeAll(QString());
    for (const QString& line : lines)
        printWrapped("  ", line);
    if (const auto kernels = compareKernels(baseline, *run.run)) {
        printWrapped("  ", kernelChangeText(*kernels));
        printKernels(kernelSheet(*kernels));
    }
}

} // namespace lockstep
