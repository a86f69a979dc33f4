#include "models/readers/follow/GrowingLog.h"

#include "models/readers/formats/kernels/KernelWatch.h"
#include "models/sources/Encoding.h"

namespace lockstep {

GrowingLog::GrowingLog(const std::string& dialect)
    : m_reader({.dialect = dialect, .mayGrow = true})
{
}

bool GrowingLog::readMore(Found& found, std::shared_ptr<ByteStream> more, std::stop_token stop)
{
    KernelWatch text(decodeText(std::move(more)));
    TextResult result = m_reader.read(text, std::move(stop));
    // Once a file turns into a log, or gets a profile, it is judged as a whole again.
    const bool wasRun = found.runs.size() == 1 && found.runs.front().profiles.empty();
    if (!text.finish().kernels.empty() || !(result.isTrainingLog ? wasRun : found.fragment.has_value()))
        return false;
    (result.isTrainingLog ? found.runs.front() : *found.fragment) = std::move(result.run);
    return true;
}

} // namespace lockstep
