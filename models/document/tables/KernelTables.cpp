#include "models/document/tables/Tables.h"

#include "models/analysis/speed/Kernels.h"
#include "models/document/Cell.h"
#include "models/text/NumberText.h"
#include "models/text/PerformanceText.h"
#include "models/text/Tr.h"

#include <algorithm>

namespace lockstep {

namespace {

Cell timeCell(double ns)
{
    constexpr double NsPerMs = 1e6;
    return {.text = countText(ns / NsPerMs, 3), .number = ns / NsPerMs};
}

Cell changeCell(const KernelChange& change)
{
    if (!change.before || !change.after)
        return {.text = change.after ? Tr::tr("new") : Tr::tr("gone"), .tone = Tone::Caution};
    return {change.before->totalNs > 0 ? signedPercentText(change.deltaNs() / change.before->totalNs) : ""};
}

} // namespace

Table kernelTable(const KernelComparison& comparison)
{
    Table table{
        .columns = {{"kernel", Tr::tr("Kernel")}, {"delta", Tr::tr("Δ ms"), true}, {"change", Tr::tr("Change"), true}},
        .footnotes = {kernelChangeText(comparison)}};
    for (const auto& [id, group] :
         {std::pair(QString("baseline"), Tr::tr("Baseline")), {"candidate", Tr::tr("Candidate")}}) {
        table.columns.push_back({.id = id + ".time", .title = Tr::tr("ms"), .isNumeric = true, .group = group});
        table.columns.push_back(
            {.id = id + ".launches", .title = Tr::tr("Launches"), .isNumeric = true, .group = group});
    }
    for (const KernelChange& change : comparison.changes) {
        Table::Row& row =
            table.rows.emplace_back(Table::Row{nameCell(change.name), timeCell(change.deltaNs()), changeCell(change)});
        if (change.deltaNs() > 0)
            row[1].text.prepend(u'+');
        for (const std::optional<Kernel>& side : {change.before, change.after})
            row.insert(row.end(), {side ? timeCell(side->totalNs) : Cell(), side ? countCell(side->launches) : Cell()});
    }
    return table;
}

Table kernelTable(const Profile& profile)
{
    Table table{.columns = {{"kernel", Tr::tr("Kernel")},
                            {"time", Tr::tr("ms"), true},
                            {"share", Tr::tr("Share"), true},
                            {"launches", Tr::tr("Launches"), true}},
                .footnotes = {profileText(profile)}};
    const double total = kernelTotal(profile).totalNs;
    for (const Kernel& kernel : profile.kernels) {
        const double share = total > 0 ? kernel.totalNs / total : 0;
        table.rows.push_back({nameCell(kernel.name),
                              timeCell(kernel.totalNs),
                              {.text = countText(share * 100, 1) + u'%', .number = share},
                              countCell(kernel.launches)});
    }
    return table;
}

Table topKernels(Table kernels)
{
    constexpr std::size_t MostKernels = 10;
    constexpr qsizetype NameEnd = 24;
    kernels.footnotes.clear();
    if (kernels.rows.size() > MostKernels) {
        kernels.footnotes << Tr::tr("and %1 more; --json lists all").arg(kernels.rows.size() - MostKernels);
        kernels.rows.resize(MostKernels);
    }
    // The names go last, since they are long; their two ends tell them apart.
    std::ranges::rotate(kernels.columns, kernels.columns.begin() + 1);
    for (Table::Row& row : kernels.rows) {
        std::ranges::rotate(row, row.begin() + 1);
        if (QString& name = row.back().text; name.size() > 2 * NameEnd + 1)
            name = name.left(NameEnd) + u'…' + name.right(NameEnd);
    }
    return kernels;
}

} // namespace lockstep
