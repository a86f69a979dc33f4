#pragma once

#include "models/analysis/tensors/TensorComparison.h"

#include <QString>
#include <QStringList>

// The words for tensor dumps. All of it is plain text.
namespace lockstep {

/// Its level, and how many steps, ranks and entries it has.
QStringList dumpParts(const TensorDump& dump);
/// "Step 3, rank 1"
QString partText(const DumpPart& part);
/// An entry's name without `Module.`, which every module's has.
QString entryText(const std::string& name);
QString measureName(TensorMeasure measure);
/// "bfloat16 [4, 32, 64]"
QString typeText(const TensorStats& tensor);
/// 2.5%, or 3.1e-07 where a percentage would be all zeros.
QString errorText(double fraction);

} // namespace lockstep
