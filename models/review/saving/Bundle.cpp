#include "models/review/saving/Bundle.h"

#include "models/readers/masking/MaskedCopy.h"
#include "models/review/LogFolders.h"
#include "models/review/Provenance.h"
#include "models/review/RecipeRuns.h"
#include "models/review/RunIdentity.h"
#include "models/review/saving/OutgoingReview.h"
#include "models/review/saving/ReviewFormat.h"
#include "models/sources/ArchiveWriter.h"
#include "models/sources/StagedBytes.h"
#include "models/text/MessageText.h"

#include <set>

namespace lockstep {
namespace {

namespace fs = std::filesystem;

/// Where each file goes in a bundle. What was opened apart, or lay apart, is kept apart, or its files might be read as
/// one run.
class BundleLayout {
public:
    BundleLayout(const std::vector<RunEntry>& entries, fs::path target, int extraFolders);

    /// The path need not be any run's.
    std::string nameOf(const fs::path& path, const Opened& opened);

private:
    fs::path m_target;
    LogFolders m_folders;
    std::map<std::pair<const Opened*, fs::path>, int> m_numbers; ///< of the folders that aren't named
    std::map<fs::path, const Opened*> m_openedAt;
    std::set<fs::path> m_taken;
    int m_lastNumber = 0;
};

BundleLayout::BundleLayout(const std::vector<RunEntry>& entries, fs::path target, int extraFolders)
    : m_target(std::move(target))
    , m_folders(entries, extraFolders)
{
    for (const auto& opened : openedFor(entries)) {
        for (const fs::path& path : opened->paths)
            m_openedAt.try_emplace(path, opened.get());
    }
    for (const RunEntry& entry : entries) {
        for (const Recipe* leaf : leavesOf(entry.recipe)) {
            if (leaf->opened->bundle != m_target)
                continue;
            if (const fs::path inside = pathFromUtf8(leaf->where).lexically_relative(m_target / "logs");
                !inside.empty())
                m_taken.insert(*inside.begin());
        }
    }
}

std::string BundleLayout::nameOf(const fs::path& path, const Opened& opened)
{
    // Logs that are inside already keep their names, since the open runs go on reading them there.
    if (liesWithin(toUtf8(path), m_target))
        return toUtf8(path.lexically_relative(m_target));
    // A file that gave no run comes without what was opened.
    const Opened* owner = opened.paths.empty() ? nullptr : &opened;
    for (fs::path above = path; !owner && above.has_filename(); above = above.parent_path()) {
        if (m_openedAt.contains(above))
            owner = m_openedAt.at(above);
    }
    const fs::path base = owner ? m_folders.baseOf(path, *owner) : path.parent_path();
    const auto [place, isNew] = m_numbers.try_emplace({owner, base});
    if (isNew) {
        while (m_taken.contains(std::to_string(++m_lastNumber))) {}
        place->second = m_lastNumber;
    }
    const std::string folder = "logs/" + std::to_string(place->second);
    return path == base ? folder : folder + '/' + toUtf8(path.lexically_relative(base));
}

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
