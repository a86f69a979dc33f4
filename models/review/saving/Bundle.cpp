#include "models/review/saving/Bundle.h"

#include "models/readers/masking/MaskedCopy.h"
#include "models/review/InputBytes.h"
#include "models/review/Provenance.h"
#include "models/review/saving/BundleLayout.h"
#include "models/review/saving/Handover.h"
#include "models/review/saving/ReviewFormat.h"
#include "models/sources/ArchiveWriter.h"
#include "models/sources/StagedBytes.h"
#include "models/text/MessageText.h"

#include <set>

namespace lockstep {
namespace {

namespace fs = std::filesystem;

class BundleWriter {
public:
    BundleWriter(const ReviewState& recorded, const fs::path& target, int extraFolders, QIODevice& device,
                 std::stop_token stop)
        : m_handover(recorded)
        , m_layout(m_handover.state().runs, target, extraFolders)
        , m_zip(device, Packing::Zip)
        , m_stop(std::move(stop))
    {
    }

    bool write()
    {
        m_handover.carryCatalog();
        m_handover.shortenReasons();
        std::vector<const RunEntry*> entries;
        for (const RunEntry& entry : m_handover.state().runs)
            entries.push_back(&entry);
        // An archive that also holds answers is masked as they need it.
        std::ranges::stable_partition(entries,
                                      [&](auto* entry) { return m_handover.maskerFor(*entry).isForAnswers(); });
        for (const RunEntry* entry : entries) {
            if (!addFilesOf(*entry))
                return false;
        }
        // It comes last, since it has the hashes of the copies.
        MemoryStream review(reviewToJson(m_handover.state(), [this](const fs::path& path, const Opened& opened) {
            return m_layout.nameOf(path, opened);
        }));
        return m_zip.add(BundledReviewName, review) && m_zip.finish();
    }

private:
    bool addFilesOf(const RunEntry& entry)
    {
        const SecretMasker masker = m_handover.maskerFor(entry);
        for (const Source& source : entry.read->sources) {
            const fs::path path = inputPathOf(source);
            if (!path.is_absolute())
                continue;
            const Opened& opened = openedNearest(entry.recipe, path);
            const std::string name = m_layout.nameOf(path, opened);
            if (!m_written.insert(name).second)
                continue;
            const bool isCopied = isAsRead(source) && addFile(source, name, opened, masker);
            if (!isAsRead(source))
                throw ReadError(Message("review/log-changed").with("log", toUtf8(path)));
            if (!isCopied)
                return false;
        }
        return true;
    }

    bool addFile(const Source& source, const std::string& name, const Opened& opened, const SecretMasker& masker)
    {
        const auto copy = maskedCopy(source, name, masker);
        // A log of a bundle that was saved over may be a masked copy by now.
        if (copy || isBundledLog(source)) {
            const InputFile carried = copy ? hashOf(*copy) : hashOf(*openInput(source, m_stop));
            m_handover.noteCopy(opened, carried.sha256, inputFileOf(source, opened, m_stop));
        }
        return copy ? m_zip.add(name, *copy, copy->rewind()) : m_zip.add(name, *openInput(source, m_stop));
    }

    /// Null if the file holds no secret.
    std::unique_ptr<StagedBytes> maskedCopy(const Source& source, const std::string& name,
                                            const SecretMasker& masker) const
    {
        const auto budget = [&] { return std::make_shared<ReadBudget>(source.size, m_stop); };
        try {
            if (!holdsSecrets(openInput(source, m_stop), name, masker, budget()))
                return nullptr;
            auto copy = std::make_unique<StagedBytes>();
            writeMaskedCopy(openInput(source, m_stop), name, masker, budget(), copy->device());
            copy->rewind();
            return copy;
        } catch (const ReadError& error) {
            throw ReadError(Message("review/unmaskable")
                                .with("log", toUtf8(inputPathOf(source)))
                                .with("cause", sentence(error.message()).toStdString()));
        }
    }

    Handover m_handover;
    BundleLayout m_layout;
    ArchiveWriter m_zip;
    std::stop_token m_stop;
    std::set<std::string> m_written;
};

} // namespace

bool writeBundle(const ReviewState& recorded, const std::filesystem::path& target, int extraFolders, QIODevice& device,
                 const std::stop_token& stop)
{
    return BundleWriter(recorded, target, extraFolders, device, stop).write();
}

} // namespace lockstep
