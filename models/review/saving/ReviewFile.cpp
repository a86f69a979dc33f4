#include "models/review/saving/ReviewFile.h"

#include "models/readers/exports/ExportGuard.h"
#include "models/review/Provenance.h"
#include "models/review/RunIdentity.h"
#include "models/review/saving/Bundle.h"
#include "models/review/saving/BundleCheck.h"
#include "models/review/saving/OutgoingReview.h"
#include "models/review/saving/Restoring.h"
#include "models/review/saving/ReviewFormat.h"
#include "models/sources/Archive.h"
#include "models/sources/Files.h"
#include "models/sources/OpenSource.h"
#include "models/sources/WholeFile.h"
#include "models/text/MessageText.h"

#include <QFile>
#include <QTemporaryDir>

#include <algorithm>

namespace lockstep {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t LargestReview = std::uint64_t(1) << 30;

/// Throws ReadError.
std::pair<ParsedReview, SaveForm> parseFile(const fs::path& path)
{
    Source source = describeFile(path).source;
    const bool isBundle = Archive::isArchive(PeekStream(openBytes(source)).peek(Archive::HeadBytes));
    if (isBundle)
        source.members = {BundledReviewName};
    const std::string json = readAll(*openText(source), LargestReview);
    return {parseReview(json, isBundle ? path : path.parent_path()), isBundle ? SaveForm::Bundle : SaveForm::Linked};
}

ReviewState restored(ParsedReview parsed, const std::stop_token& stop)
{
    ReviewState state = std::move(parsed.state);
    std::vector<Skipped> skipped = restoreRuns(state.runs, parsed.listsRemoved ? &state.removed : nullptr, stop);
    std::erase_if(skipped, [](const Skipped& file) { return hasReviewSuffix(pathFromUtf8(file.source.fileName())); });
    state.updateSkipped(skipped, {});
    keepPairs(state, parsed.pairs ? *parsed.pairs : versionOnePairsOf(state));
    return state;
}

Message aboutFile(const Message& problem, const fs::path& path)
{
    if (problem.code() == "review")
        return Message(problem).with("file", toUtf8(path));
    return Message("review/unreadable").with("file", toUtf8(path)).with("cause", sentence(problem).toStdString());
}

/// The state with a record of each run.
ReviewState recorded(ReviewState state, const std::stop_token& stop)
{
    // The old record of a changed log stays with a decision that was made on it, or against it.
    const SavedPairs pairs = pairsOf(state);
    std::set<RunId> decidedOn;
    for (const RunEntry& entry : state.runs) {
        if (entry.decision != Decision::None)
            decidedOn.insert(
                {entry.id, pairs.baselineOf.contains(entry.id) ? pairs.baselineOf.at(entry.id) : entry.id});
    }
    for (RunEntry& entry : state.runs) {
        const bool keepsRecord =
            !entry.recordedFingerprint.empty() && (entry.read->sources.empty() || decidedOn.contains(entry.id));
        if (!keepsRecord) {
            entry.recordedFiles = inputFilesOf(entry, stop);
            entry.recordedFingerprint = readingOf(entry.read);
        }
    }
    return state;
}

std::optional<Message> writeAtomically(const fs::path& path, const std::stop_token& stop,
                                       const std::function<bool(QIODevice&)>& write)
{
    const auto writeUnlessStopped = [&](QIODevice& file) { return write(file) && !stop.stop_requested(); };
    try {
        if (const auto cause = writeWholeFile(qtPath(path), writeUnlessStopped))
            return Message("review/unwritable").with("file", toUtf8(path)).with("cause", cause->toStdString());
    } catch (const ReadError& error) {
        return aboutFile(error.message(), path);
    }
    return {};
}

std::optional<Message> saveLinked(const ReviewState& state, const fs::path& path, const std::string& copyOf,
                                  const std::stop_token& stop)
{
    const auto relative = [folder = path.parent_path()](const fs::path& file, const Opened&) {
        const fs::path stored = file.lexically_relative(folder);
        return toUtf8(stored.empty() ? file : stored);
    };
    const std::string json = reviewToJson(OutgoingReview(recorded(state, stop)).state(), relative, copyOf);
    return writeAtomically(
        path, stop, [&](QIODevice& device) { return device.write(json.data(), std::ssize(json)) == std::ssize(json); });
}

/// Writes a bundle and reads it back, since whoever gets it has nothing else. Returns how it differs. Throws
/// ReadError.
std::optional<Message> tryBundle(const ReviewState& state, const fs::path& path, int extraFolders, QFile& draft,
                                 const std::stop_token& stop)
{
    if (!draft.open(QIODevice::ReadWrite) || !writeBundle(state, path, extraFolders, draft, stop) || !draft.flush())
        throw ReadError(Message("review/unwritable").with("cause", draft.errorString().toStdString()));
    const ReviewState reread = restored(parseFile(draft.filesystemFileName()).first, stop);
    ReviewState now = state;
    dropMatchingRecords(now.runs, stop);
    return checkBundle(now, reread, stop);
}

bool copyAll(QFile& from, QIODevice& to)
{
    for (from.seek(0); !from.atEnd();) {
        const QByteArray bytes = from.read(1 << 20);
        if (bytes.isEmpty() || to.write(bytes) != bytes.size())
            return false;
    }
    return true;
}

std::optional<Message> saveBundle(const ReviewState& state, const fs::path& path, const std::stop_token& stop)
{
    return writeAtomically(path, stop, [&](QIODevice& device) {
        // Runs may be matched with their baselines by the words in a folder's name. Only then is that folder named.
        constexpr int MostExtraFolders = 2;
        ReviewState whole = recorded(state, stop);
        whole.removed.clear();
        for (int extra = 0;; ++extra) {
            const QTemporaryDir folder;
            QFile draft(folder.filePath("draft.lockstep"));
            const auto problem = tryBundle(whole, path, extra, draft, stop);
            if (!problem)
                return copyAll(draft, device);
            if (extra == MostExtraFolders || stop.stop_requested())
                throw ReadError(*problem);
        }
    });
}

std::optional<Message> reasonToKeep(const fs::path& path)
{
    try {
        parseFile(path);
    } catch (const NewerReview& error) {
        return aboutFile(error.message(), path);
    } catch (const ReadError&) {
        if (const auto cause = reasonNotToReplace(path))
            return Message("review/unwritable").with("file", toUtf8(path)).with("cause", cause->toStdString());
    }
    return {};
}

} // namespace

std::variant<OpenedReview, Message> openReview(const std::filesystem::path& path, const std::stop_token& stop)
{
    try {
        auto [parsed, form] = parseFile(absolutePath(path));
        const fs::path copyOf = pathFromUtf8(parsed.copyOf);
        return OpenedReview{.state = restored(std::move(parsed), stop), .form = form, .copyOf = copyOf};
    } catch (const ReadError& error) {
        return aboutFile(error.message(), path);
    }
}

bool holdsReviewersWork(const std::filesystem::path& path)
{
    try {
        const ReviewState state = parseFile(absolutePath(path)).first.state;
        return state.notes != Notes{} || std::ranges::any_of(state.runs, [](const RunEntry& entry) {
                   return entry.decision != Decision::None || !entry.comment.empty();
               });
    } catch (const ReadError&) {
        return false;
    }
}

bool hasLogsInside(const ReviewState& state, const std::filesystem::path& bundle)
{
    return std::ranges::count(openedFor(state.runs), absolutePath(bundle), &Opened::bundle) > 0;
}

std::optional<Message> saveReview(const ReviewState& state, const std::filesystem::path& path, SaveForm form,
                                  const std::stop_token& stop)
{
    const fs::path target = absolutePath(path);
    if (!hasReviewSuffix(target))
        return Message("review/suffix").with("file", toUtf8(path));
    if (auto reason = reasonToKeep(target))
        return reason;
    if (form == SaveForm::Bundle || hasLogsInside(state, target))
        return saveBundle(state, target, stop);
    return saveLinked(state, target, {}, stop);
}

std::optional<Message> saveRecoveryCopy(const ReviewState& state, const std::filesystem::path& path,
                                        const std::filesystem::path& copyOf, const std::stop_token& stop)
{
    return saveLinked(state, absolutePath(path), toUtf8(copyOf), stop);
}

} // namespace lockstep
