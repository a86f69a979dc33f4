#include "models/review/saving/Bundle.h"

#include "models/readers/masking/MaskedCopy.h"
#include "models/review/InputBytes.h"
#include "models/review/Provenance.h"
#include "models/review/saving/BundleLayout.h"
#include "models/review/saving/OutgoingReview.h"
#include "models/review/saving/ReviewFormat.h"
#include "models/sources/ArchiveWriter.h"
#include "models/sources/StagedBytes.h"
#include "models/text/MessageText.h"

#include <set>

namespace lockstep {
namespace {

namespace fs = std::filesystem;

/// Null if the file holds no secret.
std::unique_ptr<StagedBytes> maskedCopy(const Source& source, const std::string& name, const SecretMasker& masker,
                                        const std::stop_token& stop)
{
    const auto budget = [&] { return std::make_shared<ReadBudget>(source.size, stop); };
    try {
        if (!holdsSecrets(openInput(source, stop), name, masker, budget()))
            return nullptr;
        auto copy = std::make_unique<StagedBytes>();
        writeMaskedCopy(openInput(source, stop), name, masker, budget(), copy->device());
        copy->rewind();
        return copy;
    } catch (const ReadError& error) {
        throw ReadError(Message("review/unmaskable")
                            .with("log", toUtf8(inputPathOf(source)))
                            .with("cause", sentence(error.message()).toStdString()));
    }
}

bool addLog(ArchiveWriter& zip, OutgoingReview& review, const RunEntry& entry, const Source& source,
            const std::string& name, const std::stop_token& stop)
{
    const auto copy = maskedCopy(source, name, review.maskerFor(entry), stop);
    // A log of a bundle that was saved over may be a masked copy by now.
    if (copy || isBundledLog(source)) {
        const Opened& opened = openedNearest(entry.recipe, inputPathOf(source));
        const InputFile carried = copy ? hashOf(*copy) : hashOf(*openInput(source, stop));
        review.noteCopy(opened, carried.sha256, inputFileOf(source, opened, stop));
    }
    return copy ? zip.add(name, *copy, copy->rewind()) : zip.add(name, *openInput(source, stop));
}

} // namespace

bool writeBundle(const ReviewState& recorded, const fs::path& target, int extraFolders, QIODevice& device,
                 const std::stop_token& stop)
{
    OutgoingReview review(recorded);
    BundleLayout layout(review.state().runs, target, extraFolders);
    ArchiveWriter zip(device, Packing::Zip);
    review.carryCatalog();
    review.shortenReasons();

    // An archive that also holds answers is masked as they need it.
    std::vector<RunEntry> entries = review.state().runs;
    std::ranges::stable_partition(entries, [](const RunEntry& entry) { return entry.read.is<OutputFile>(); });
    std::set<std::string> written;
    for (const RunEntry& entry : entries) {
        for (const Source& source : entry.read->sources) {
            const fs::path path = inputPathOf(source);
            if (!path.is_absolute())
                continue;
            const std::string name = layout.nameOf(path, openedNearest(entry.recipe, path));
            if (!written.insert(name).second)
                continue;
            const bool isCopied = isAsRead(source) && addLog(zip, review, entry, source, name, stop);
            if (!isAsRead(source))
                throw ReadError(Message("review/log-changed").with("log", toUtf8(path)));
            if (!isCopied)
                return false;
        }
    }
    // It comes last, since it has the hashes of the copies.
    MemoryStream json(reviewToJson(review.state(), std::bind_front(&BundleLayout::nameOf, &layout)));
    return zip.add(BundledReviewName, json) && zip.finish();
}

} // namespace lockstep
