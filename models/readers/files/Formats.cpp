#include "models/readers/files/Formats.h"

#include "models/readers/formats/config/ConfigFiles.h"
#include "models/readers/formats/events/EventReader.h"
#include "models/readers/formats/json/JsonReader.h"
#include "models/readers/formats/kernels/KernelTable.h"
#include "models/readers/formats/mlflow/MlflowReader.h"
#include "models/readers/formats/msprobe/DumpReader.h"
#include "models/readers/formats/other/OtherFiles.h"
#include "models/readers/formats/outputs/OutputReader.h"
#include "models/readers/formats/profiles/ProfileFormats.h"
#include "models/readers/formats/reports/Reports.h"
#include "models/readers/formats/serving/ServingReader.h"
#include "models/readers/formats/table/TableReader.h"
#include "models/readers/formats/text/TextFormat.h"
#include "models/readers/formats/timers/TimerBlocks.h"
#include "models/readers/formats/wandb/WandbReader.h"
#include "models/readers/formats/workbook/Workbook.h"

namespace lockstep {

std::span<const Format> allFormats()
{
    using enum Format::Input;
    static constexpr Format Formats[] = {
        {.probe = probeWorkbook, .input = Bytes, .hasColumns = true},
        {.probe = probeEvents, .input = Bytes, .hasColumns = true},
        {.probe = probeWandb, .input = Bytes, .hasColumns = true},
        {.probe = probeMlflow, .input = Bytes, .hasColumns = true},
        {.probe = probeProfileBytes, .input = Bytes, .hasColumns = true},
        {.probe = probeOtherFiles, .input = Head},
        {.probe = probeDump, .hasColumns = true},
        {.probe = probeProfileText, .hasColumns = true},
        {.probe = probeTimers},
        {.probe = probeKernels},
        {.probe = probeReports},
        {.probe = probeServing, .hasColumns = true},
        {.probe = probeConfig},
        {.probe = probeOutputs, .hasColumns = true},
        {.probe = probeJson, .hasColumns = true},
        {.probe = probeTable, .hasColumns = true},
        {.probe = probeTextLog},
    };
    return Formats;
}

} // namespace lockstep
