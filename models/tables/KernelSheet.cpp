#include "models/tables/KernelSheet.h"

#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/PerformanceText.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

constexpr double NsPerMs = 1e6;

Sheet::Entry nameCell(const std::string& name)
{
    return {{.text = printable(name), .toolTip = printable(name)}};
}

Sheet::Entry timeCell(const std::optional<Kernel>& kernel)
{
    if (!kernel)
        return {};
    return {{.text = countText(kernel->totalNs / NsPerMs, 3), .number = kernel->totalNs / NsPerMs}};
}

Sheet::Entry launchCell(const std::optional<Kernel>& kernel)
{
    return kernel ? Sheet::Entry{{.text = countText(kernel->launches), .number = kernel->launches}} : Sheet::Entry();
}

Sheet::Entry changeCell(const KernelChange& change)
{
    if (!change.before || !change.after)
        return {{.text = change.after ? Tr::tr("new") : Tr::tr("gone"), .tone = Tone::Caution}};
    return {{.text = change.before->totalNs > 0 ? signedPercentText(change.deltaNs() / change.before->totalNs) : ""}};
}

} // namespace

Sheet kernelSheet(const KernelComparison& comparison)
{
    const QString before = Tr::tr("Baseline");
    const QString after = Tr::tr("Candidate");
    const QString time = Tr::tr("ms");
    const QString launches = Tr::tr("Launches");
    Sheet sheet{{{{}, Tr::tr("Kernel")},
                 {{}, Tr::tr("Δ ms"), true},
                 {{}, Tr::tr("Change"), true},
                 {before, time, true},
                 {before, launches, true},
                 {after, time, true},
                 {after, launches, true}}};
    for (const KernelChange& change : comparison.changes) {
        const double delta = change.deltaNs() / NsPerMs;
        sheet.rows.push_back({nameCell(change.name),
                              {{.text = (delta > 0 ? "+" : "") + countText(delta, 3), .number = delta}},
                              changeCell(change),
                              timeCell(change.before),
                              launchCell(change.before),
                              timeCell(change.after),
                              launchCell(change.after)});
    }
    sheet.footnotes << kernelChangeText(comparison);
    return sheet;
}

Sheet kernelSheet(const Profile& profile)
{
    Sheet sheet{{{{}, Tr::tr("Kernel")},
                 {{}, Tr::tr("ms"), true},
                 {{}, Tr::tr("Share"), true},
                 {{}, Tr::tr("Launches"), true}}};
    const double total = kernelTotal(profile).totalNs;
    for (const Kernel& kernel : profile.kernels) {
        const double share = total > 0 ? kernel.totalNs / total : 0;
        sheet.rows.push_back({nameCell(kernel.name),
                              timeCell(kernel),
                              {{.text = countText(share * 100, 1) + u'%', .number = share}},
                              launchCell(kernel)});
    }
    sheet.footnotes << profileText(profile);
    return sheet;
}

} // namespace lockstep
