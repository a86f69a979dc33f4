#include "models/review/saving/Bundle.h"

#include "models/review/InputBytes.h"
#include "models/review/saving/ReviewFormat.h"
#include "models/sources/ZipWriter.h"

#include <algorithm>

namespace lockstep {
namespace {

namespace fs = std::filesystem;

/// Where each file goes. What was opened apart is kept apart, or its files might be read as one run.
class Layout {
public:
    Layout(const ReviewState& state, fs::path target)
        : m_target(std::move(target))
    {
        std::set<fs::path> taken;
        for (const RunEntry& entry : state.runs) {
            for (const Recipe* leaf : leavesOf(entry.recipe)) {
                for (const fs::path& path : leaf->opened->paths) {
                    widen(*leaf->opened, path);
                    if (const fs::path inside = path.lexically_relative(m_target / "logs"); !inside.empty())
                        taken.insert(*inside.begin());
                }
            }
            for (const InputFile& file : entry.recordedFiles)
                widen(openedNearest(entry.recipe, file.path), file.path);
        }
        int number = 0;
        for (const Opened* opened : m_order) {
            while (taken.contains(std::to_string(++number))) {}
            m_numbers[opened] = number;
        }
    }

    std::string nameOf(const fs::path& path, const Opened& opened) const
    {
        // Logs that are inside already keep their names, since the open runs go on reading them there.
        if (opened.bundle == m_target)
            return toUtf8(path.lexically_relative(m_target));
        // The nearest folders' names are kept, because they may state config.
        const fs::path root = m_commonFolders.at(&opened).parent_path().parent_path();
        return "logs/" + std::to_string(m_numbers.at(&opened)) + '/' + toUtf8(path.lexically_relative(root));
    }

private:
    void widen(const Opened& opened, const fs::path& path)
    {
        const auto [place, isNew] = m_commonFolders.try_emplace(&opened, path.parent_path());
        if (isNew)
            m_order.push_back(&opened);
        fs::path& folder = place->second;
        while (folder.has_filename()
               && std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first != folder.end())
            folder = folder.parent_path();
    }

    fs::path m_target;
    std::vector<const Opened*> m_order;
    std::map<const Opened*, fs::path> m_commonFolders;
    std::map<const Opened*, int> m_numbers;
};

} // namespace

bool writeBundle(const ReviewState& recorded, const std::filesystem::path& target, QIODevice& device,
                 const std::stop_token& stop)
{
    const Layout layout(recorded, target);
    ZipWriter zip(device);
    MemoryStream review(reviewToJson(
        recorded, [&](const fs::path& path, const Opened& opened) { return layout.nameOf(path, opened); }));
    if (!zip.add(BundledReviewName, review))
        return false;

    std::set<std::string> written;
    for (const RunEntry& entry : recorded.runs) {
        for (const Source& source : entry.read->sources) {
            const fs::path path = inputPathOf(source);
            if (!path.is_absolute())
                continue;
            const std::string name = layout.nameOf(path, openedNearest(entry.recipe, path));
            if (!written.insert(name).second)
                continue;
            const bool isCopied = isAsRead(source) && zip.add(name, *openInput(source, stop));
            if (!isAsRead(source))
                throw ReadError(Message("review/log-changed").with("log", toUtf8(path)));
            if (!isCopied)
                return false;
        }
    }
    return zip.finish();
}

} // namespace lockstep
