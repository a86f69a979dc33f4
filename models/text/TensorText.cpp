#include "models/text/TensorText.h"

#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Tr.h"

#include <cmath>
#include <set>

namespace lockstep {

QStringList dumpParts(const TensorDump& dump)
{
    std::set<int> ranks;
    std::size_t entries = 0;
    for (const DumpPart& part : dump.parts) {
        ranks.insert(part.rank);
        entries += part.data->entries.size();
    }
    const StepRange steps{dump.parts.front().step, dump.parts.back().step};
    return {Tr::tr("level %1").arg(printable(dump.parts.front().data->level)),
            steps.first == steps.last ? Tr::tr("step %1").arg(stepText(steps.first))
                                      : Tr::tr("steps %1").arg(rangeText(steps)),
            Tr::tr("ranks: %1").arg(countText(ranks.size())), Tr::tr("entries: %1").arg(countText(entries))};
}

QString partText(const DumpPart& part)
{
    return Tr::tr("Step %1, rank %2").arg(stepText(part.step), stepText(part.rank));
}

QString entryText(const std::string& name)
{
    return printable(EntryName(name).isModule ? name.substr(name.find('.') + 1) : name);
}

QString measureName(TensorMeasure measure)
{
    return measure == ByNorm ? Tr::tr("norm") : measure == ByMean ? Tr::tr("mean") : Tr::tr("max and min");
}

QString typeText(const TensorStats& tensor)
{
    QStringList lengths;
    for (const std::int64_t length : tensor.shape)
        lengths << QString::number(length);
    return printable(tensor.dtype) + " [" + lengths.join(", ") + u']';
}

QString errorText(double fraction)
{
    return fraction < 1e-4 || !std::isfinite(fraction) ? numberText(fraction, 2) : percentText(fraction, 2);
}

} // namespace lockstep
