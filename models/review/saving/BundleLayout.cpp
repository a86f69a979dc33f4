#include "models/review/saving/BundleLayout.h"

#include "models/review/RecipeParts.h"
#include "models/review/RunIdentity.h"

namespace lockstep {

namespace fs = std::filesystem;

BundleLayout::BundleLayout(const std::vector<RunEntry>& entries, fs::path target, int extraFolders)
    : m_target(std::move(target))
    , m_folders(entries, extraFolders)
{
    std::set<const Opened*> seen;
    for (const RunEntry& entry : entries) {
        for (const Recipe* leaf : leavesOf(entry.recipe)) {
            if (seen.insert(leaf->opened.get()).second) {
                for (const fs::path& path : leaf->opened->paths)
                    m_openedAt.try_emplace(path, leaf->opened.get());
            }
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
        if (const auto found = m_openedAt.find(above); found != m_openedAt.end())
            owner = found->second;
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

} // namespace lockstep
