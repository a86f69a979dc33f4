#include "models/readers/masking/MaskedCopy.h"

#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/events/EventReader.h"
#include "models/readers/formats/profiles/ProfileFormats.h"
#include "models/readers/formats/workbook/Workbook.h"
#include "models/readers/masking/MaskedTrackers.h"
#include "models/readers/masking/SecretCells.h"
#include "models/sources/ArchiveWriter.h"
#include "models/sources/Encoding.h"
#include "models/sources/Limits.h"
#include "models/sources/LineReader.h"
#include "models/sources/SecretNames.h"
#include "models/sources/StagedBytes.h"

#include <QIODevice>

namespace lockstep {
namespace {

/// With no device to write to, it only looks, and stops at the first secret.
class Copier {
public:
    explicit Copier(std::shared_ptr<ReadBudget> budget)
        : m_budget(std::move(budget))
    {
    }

    bool foundAny() const { return m_foundAny; }

    void copy(std::shared_ptr<ByteStream> input, const std::string& name, const SecretMasker& masker, QIODevice* out,
              std::size_t depth = 0)
    {
        if (depth > 2 * limit::ArchiveDepth)
            throw ReadRefused(Message("limit/archive-depth").with("most", limit::ArchiveDepth));
        try {
            const auto bytes = std::make_shared<PeekStream>(std::move(input));
            const auto packing = Archive::packingOf(bytes->peek(Archive::HeadBytes));
            if (!packing)
                copyFile(bytes, name, masker, out);
            else if (isWorkbook(name, *bytes))
                copyWorkbook(*bytes, masker, out, depth);
            else
                copyPacked(bytes, *packing, name, masker, out, depth);
        } catch (const ReadRefused&) {
            throw;
        } catch (const ReadError&) {
            if (out)
                throw;
        }
    }

private:
    bool isDone(const QIODevice* out) const { return !out && m_foundAny; }

    void copyPacked(const std::shared_ptr<PeekStream>& bytes, Packing packing, const std::string& name,
                    const SecretMasker& masker, QIODevice* out, std::size_t depth)
    {
        const auto archive = std::make_shared<Archive>(bytes, m_budget);
        std::optional<ArchiveWriter> writer;
        if (out)
            writer.emplace(*out, packing);
        for (auto member = archive->next(); member && !isDone(out); member = archive->next()) {
            if (!member->isRegular)
                continue;
            const std::string& inner = isCompression(packing) ? name : member->name;
            if (!writer) {
                copy(archive, inner, masker, nullptr, depth + 1);
                continue;
            }
            StagedBytes staged;
            copy(archive, inner, masker, &staged.device(), depth + 1);
            if (!writer->add(inner, staged, staged.rewind()))
                throw writeError(*out);
        }
        if (writer && !writer->finish())
            throw writeError(*out);
    }

    // A cell's text lies apart from its place, so the sheets must tell which are secrets.
    void copyWorkbook(ByteStream& stream, SecretMasker masker, QIODevice* out, std::size_t depth)
    {
        const std::string bytes = readAll(stream, limit::DocumentBytes);
        const auto opened = [&] { return std::make_shared<PeekStream>(std::make_shared<MemoryStream>(bytes)); };
        try {
            for (const std::string& sheet : sheetTexts(opened(), m_budget)) {
                for (const std::string& secret : SecretCells('\t').find(sheet))
                    masker.learn(QString::fromStdString(secret).toHtmlEscaped().toStdString());
            }
        } catch (const ReadRefused&) {
            throw;
        } catch (const ReadError&) {
            m_budget->throwIfSpent(); // it has no sheets, and is a zip like any other
        }
        copyPacked(opened(), Packing::Zip, {}, masker, out, depth);
    }

    void copyFile(const std::shared_ptr<PeekStream>& bytes, const std::string& name, const SecretMasker& masker,
                  QIODevice* out)
    {
        const std::string head(bytes->peek(TextSampleBytes));
        const auto salvaged = std::make_shared<SalvageStream>(bytes);
        const SecretMasker inPlace = masker.styled(SecretMasker::Style::SameLength);
        if (looksLikeEvents(head)) {
            maskEvents(*salvaged, inPlace, [&](std::string_view piece, bool wasMasked) {
                m_foundAny = m_foundAny || wasMasked;
                write(piece, out);
                return !isDone(out);
            });
        } else if (isTrackerFile(head, name)) {
            copyTrackerFile(*salvaged, masker, out);
        } else if (isProfilersFile(head, '/' + name)) {
            m_foundAny = true;
            // A trace that is cut short is carried as what it gave.
            return write(out ? profileWithoutMetadata(head, '/' + name, salvaged) : "", out);
        } else if (looksLikeText(head) || head.find_first_not_of('\0') == std::string::npos) {
            // MLflow keeps each parameter in a file of its name, and some tools their token.
            SecretMasker forText = masker;
            const std::string_view content = trimmed(head);
            if (content.find('\n') == std::string_view::npos && isSecretValue(secrecyOf(nameOf(name)), content))
                forText.learn(content);
            copyLines(*decodeText(salvaged), std::move(forText), SecretCells::forFile(name), out);
        } else {
            copyLines(*salvaged, inPlace, std::nullopt, out);
        }
        if (salvaged->damage())
            throw ReadError(*salvaged->damage());
    }

    void copyTrackerFile(ByteStream& stream, const SecretMasker& masker, QIODevice* out)
    {
        // One that can't be read may hold anything.
        const bool foundBefore = std::exchange(m_foundAny, true);
        const std::string bytes = readAll(stream, limit::DatabaseBytes);
        const std::string masked = maskedTrackerFile(bytes, masker);
        m_foundAny = foundBefore || masked != bytes;
        write(masked, out);
    }

    /// Each piece is masked with the last lines of the one before, since a value may stand below its name.
    void copyLines(ByteStream& bytes, SecretMasker masker, std::optional<SecretCells> cells, QIODevice* out)
    {
        constexpr std::size_t PieceBytes = 1 << 18;
        constexpr std::size_t Overlap = 1 << 13;
        std::string before;
        std::string fresh;
        for (bool isLast = false; !isLast && !isDone(out);) {
            const std::size_t held = fresh.size();
            isLast = appendUpTo(bytes, fresh, PieceBytes) < PieceBytes;
            const std::size_t end = isLast ? fresh.size() : pieceEnd(fresh, held);
            if (end == 0 && !isLast)
                continue;
            const std::string_view piece = std::string_view(fresh).substr(0, end);
            for (const std::string& secret : cells ? cells->find(piece) : std::vector<std::string>())
                masker.learn(secret);
            before += piece;
            fresh.erase(0, end);
            m_foundAny = !masker.mask(before).empty() || m_foundAny;
            const std::size_t lineEnd = before.find('\n', before.size() - std::min(before.size(), Overlap));
            const std::size_t settled = isLast || lineEnd == std::string::npos ? before.size() : lineEnd + 1;
            write(std::string_view(before).substr(0, settled), out);
            before.erase(0, settled);
        }
    }

    /// Behind the last line end, or 0 to wait for one. A line that is too long to hold is cut between two values.
    static std::size_t pieceEnd(std::string_view text, std::size_t from)
    {
        using namespace std::string_view_literals;
        const bool isTooLong = text.size() > limit::RowBytes;
        const std::size_t last = text.substr(from).find_last_of(isTooLong ? "\n\r,\0"sv : "\n\r"sv);
        return last != std::string_view::npos ? from + last + 1 : isTooLong ? text.size() : 0;
    }

    static void write(std::string_view bytes, QIODevice* out)
    {
        if (out && out->write(std::data(bytes), std::ssize(bytes)) != std::ssize(bytes))
            throw writeError(*out);
    }

    std::shared_ptr<ReadBudget> m_budget;
    bool m_foundAny = false;
};

} // namespace

bool holdsSecrets(std::shared_ptr<ByteStream> bytes, const std::string& name, const SecretMasker& masker,
                  const std::shared_ptr<ReadBudget>& budget)
{
    Copier copier(budget);
    copier.copy(std::move(bytes), name, masker, nullptr);
    return copier.foundAny();
}

void writeMaskedCopy(std::shared_ptr<ByteStream> bytes, const std::string& name, const SecretMasker& masker,
                     const std::shared_ptr<ReadBudget>& budget, QIODevice& copy)
{
    Copier(budget).copy(std::move(bytes), name, masker, &copy);
}

} // namespace lockstep
