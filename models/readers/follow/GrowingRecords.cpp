#include "models/readers/follow/GrowingRecords.h"

#include "models/readers/assemble/Health.h"
#include "models/readers/formats/kernels/KernelWatch.h"
#include "models/sources/Encoding.h"

namespace lockstep {

GrowingRecords::GrowingRecords(std::unique_ptr<RecordReader> reader, Coding coding)
    : m_reader(std::move(reader))
    , m_coding(coding)
{
}

bool GrowingRecords::readMore(Found& found, std::shared_ptr<ByteStream> more, std::stop_token)
{
    // A file that has or gets a profile, or that turns out to be no run, is judged as a whole again.
    if (found.runs.empty() || !found.runs.back().profiles.empty())
        return false;
    if (m_coding == Coding::Binary) {
        m_reader->read(*more);
    } else {
        KernelWatch text(decodeText(std::move(more)));
        m_reader->read(text);
        if (!text.finish().kernels.empty())
            return false;
    }
    found.runs = m_reader->snapshot().runs;
    std::ranges::for_each(found.runs, checkHealth);
    return !found.runs.empty();
}

} // namespace lockstep
