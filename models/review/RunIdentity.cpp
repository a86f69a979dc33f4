#include "models/review/RunIdentity.h"
#include "models/run/Serving.h"
#include "models/run/TensorDump.h"

#include "models/run/OutputSet.h"
#include "models/run/Workload.h"
#include "models/sources/Files.h"

#include <bit>
#include <cmath>

#include <QString>

namespace lockstep {
namespace {

/// 64-bit FNV-1a, a word at a time. Saved reviews hold its results, so it must never change.
class Digest {
public:
    void add(std::uint64_t word) { m_value = std::rotl((m_value ^ word) * 0x100000001b3, 29); }
    void add(double number) { add(std::isnan(number) ? ~std::uint64_t() : std::bit_cast<std::uint64_t>(number + 0.0)); }
    std::string text() const { return QString::number(m_value, 16).toStdString(); }

private:
    std::uint64_t m_value = 0xcbf29ce484222325;
};

void addDump(const TensorDump& dump, Digest& digest)
{
    for (const DumpPart& part : dump.parts) {
        for (const DumpEntry& entry : part.data->entries) {
            for (const TensorStats& tensor : entry.tensors) {
                for (const auto statistic : {tensor.max, tensor.min, tensor.mean, tensor.norm})
                    digest.add(statistic.value_or(-1));
                for (const char digit : tensor.checksum)
                    digest.add(std::uint64_t(static_cast<unsigned char>(digit)));
            }
        }
    }
}

} // namespace

std::filesystem::path absolutePath(const std::filesystem::path& path)
{
    if (toUtf8(path).starts_with(":/"))
        return path;
    std::error_code error;
    std::filesystem::path whole = std::filesystem::absolute(path, error).lexically_normal();
    if (error)
        return path;
    return whole.has_filename() ? whole : whole.parent_path();
}

std::string placeOf(Source source)
{
    if (!source.pastedText)
        source.path = absolutePath(source.path);
    return source.displayPath();
}

std::string absolutePlace(const ItemInfo& run)
{
    return run.sources.empty() ? std::string() : placeOf(run.sources.front());
}

bool liesWithin(const std::string& place, const std::filesystem::path& path)
{
    return (place + '/').starts_with(toUtf8(path) + '/');
}

std::string identityOf(const ItemInfo& run)
{
    if (run.sources.empty() || run.sources.front().pastedText)
        return {};
    Source source = run.sources.front();
    std::error_code error;
    if (const auto canonical = std::filesystem::weakly_canonical(source.path, error); !error)
        source.path = canonical;
    return source.displayPath();
}

std::string fingerprintOf(const Item& item)
{
    Digest digest;
    if (const auto file = item.as<OutputFile>())
        digest.add(file->outputs->digest);
    const RunPtr run = item.as<Run>();
    for (const char* name : {metric::Loss, metric::StepTimeMs}) {
        const Series* series = run ? run->series(name) : nullptr;
        digest.add(std::uint64_t(series ? series->size() : 0));
        for (std::size_t i = 0; series && i < series->size(); ++i) {
            digest.add(series->steps[i]);
            digest.add(series->values[i]);
        }
    }
    // Reviews of logs were saved before the dumps beside them were read. The files' hashes tell of a change in those.
    if (run && run->dump && run->metrics.empty())
        addDump(*run->dump, digest);
    if (const auto serving = item.as<Serving>()) {
        for (const auto figure :
             {serving->completed, serving->outputTokensPerS, serving->ttft.mean, serving->tpot.mean})
            digest.add(figure.value_or(-1));
    }
    return digest.text();
}

std::string readingOf(const Item& item)
{
    const RunPtr run = item.as<Run>();
    if (!run)
        return fingerprintOf(item);
    Digest digest;
    for (const char* name : SpeedMetrics) {
        const Series* series = run->series(name);
        digest.add(std::uint64_t(series ? series->size() : 0));
        for (std::size_t i = 0; series && i < series->size(); ++i)
            digest.add(series->values[i]);
        digest.add(run->closingSpeed.contains(name) ? run->closingSpeed.at(name) : -1);
    }
    for (const auto& [kind, mib] : run->peakMemoryMib)
        digest.add(mib);
    return fingerprintOf(item) + '-' + digest.text();
}

bool hasFingerprintOf(const Item& item, const std::string& reading)
{
    return fingerprintOf(item) == reading.substr(0, reading.find('-'));
}

bool hasReading(const Item& item, const std::string& reading)
{
    return reading == (reading.find('-') == std::string::npos ? fingerprintOf(item) : readingOf(item));
}

std::filesystem::path inputPathOf(const Source& source)
{
    if (source.pastedText)
        return source.path;
    const std::filesystem::path path = absolutePath(source.path);
    return isBundledLog(source) ? path / pathFromUtf8(source.members.front()) : path;
}

bool isAsRead(const Source& source)
{
    // Saving a bundle again rewrites it, but its logs keep their names and bytes.
    if (source.pastedText || isBundledLog(source))
        return true;
    const ListedFile now = describeFile(source.path);
    return !now.problem && stampOf(now.source) == stampOf(source);
}

std::shared_ptr<ByteStream> openInput(const Source& source, const std::stop_token& stop)
{
    return openOutermost(source, std::make_shared<ReadBudget>(source.size, stop));
}

} // namespace lockstep
