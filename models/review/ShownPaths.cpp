#include "models/review/ShownPaths.h"

#include "models/review/LogFolders.h"
#include "models/review/RecipeRuns.h"
#include "models/review/RunIdentity.h"
#include "models/run/Ranges.h"
#include "models/sources/Files.h"

namespace lockstep {
namespace {

namespace fs = std::filesystem;

/// For each thing that was opened, the folder from which it is shown.
using Bases = std::map<fs::path, fs::path>;

/// Where the inputs lie in one folder or just below it, all are shown from there, so that a command finds them.
void shareBase(Bases& bases)
{
    const fs::path first = bases.begin()->second;
    for (const fs::path& shared : {first, first.parent_path()}) {
        const auto isNear = [&](const auto& entry) {
            const fs::path& base = entry.second;
            return base == shared || (base.parent_path() == shared && withoutUsers(qtPath(base)) != u"~");
        };
        if (std::ranges::all_of(bases, isNear)) {
            for (auto& [path, base] : bases)
                base = shared;
            return;
        }
    }
}

/// With more folders only if two inputs would look the same.
Bases basesOf(const std::vector<RunEntry>& entries)
{
    constexpr int MostExtra = 3;
    const auto inputs = filtered(openedFor(entries), [](const auto& opened) { return !opened->pastedText; });
    for (int extra = 0;; ++extra) {
        const LogFolders folders(entries, extra);
        Bases bases;
        for (const auto& opened : inputs) {
            for (const fs::path& path : opened->bundle.empty() ? opened->paths : std::vector{opened->bundle}) {
                if (path.is_absolute())
                    bases[path] = opened->bundle.empty() ? folders.baseOf(path, *opened) : path.parent_path();
            }
        }
        if (!bases.empty())
            shareBase(bases);
        std::set<fs::path> shown;
        for (const auto& [path, base] : bases)
            shown.insert(path.lexically_relative(base));
        if (shown.size() == bases.size() || extra == MostExtra)
            return bases;
    }
}

bool isInName(QChar character)
{
    return character.isLetterOrNumber() || QStringView(u"_-.~").contains(character);
}

} // namespace

ShownPaths::ShownPaths(const std::vector<RunEntry>& entries, const std::vector<Skipped>& skipped)
{
    const Bases bases = basesOf(entries);
    std::map<fs::path, fs::path> baseOfNeighbours;
    for (const auto& [path, base] : bases) {
        add(path, path.lexically_relative(base));
        baseOfNeighbours[path.parent_path()] = base;
    }
    // A source has its path as it was typed, and may be a config file beside the one that was opened.
    const auto addFile = [&](const Source& source) {
        fs::path typed = source.path;
        if (source.pastedText || isResource(typed))
            return;
        const fs::path file = absolutePath(typed);
        fs::path path = file;
        for (; path.has_filename() && !bases.contains(path); path = path.parent_path()) {}
        const auto beside = baseOfNeighbours.find(file.parent_path());
        if (!bases.contains(path)) {
            const fs::path shown =
                beside == baseOfNeighbours.end() ? file.filename() : file.lexically_relative(beside->second);
            add(file, shown);
            return add(typed, shown);
        }
        for (fs::path below = file; below != path; below = below.parent_path())
            typed = typed.parent_path();
        add(typed, path.lexically_relative(bases.at(path)));
    };
    for (const RunEntry& entry : entries)
        std::ranges::for_each(entry.read->sources, addFile);
    for (const Skipped& file : skipped) {
        if (file.isTrouble)
            addFile(file.source);
    }
}

void ShownPaths::add(const fs::path& spelling, const fs::path& shown)
{
    const QString text = qtPath(spelling);
    m_longest = std::max(m_longest, text.size());
    if (!text.isEmpty())
        m_shown.insert(text, qtPath(toUtf8(shown).starts_with('-') ? "." / shown : shown)); // not to pass for an option
}

QString ShownPaths::operator()(const QString& text) const
{
    if (!text.contains(u'/'))
        return withoutUsers(text);
    const auto endsName = [&](qsizetype end) {
        return end == text.size() || !isInName(text[end])
               || (text[end] == u'.' && (end + 1 == text.size() || !isInName(text[end + 1])));
    };
    // The length of the longest path that starts there. A folder's bare name may be any word.
    const auto pathAt = [&](qsizetype start) {
        const qsizetype slash = text.indexOf(u'/', start);
        if (slash < 0 || (start > 0 && (isInName(text[start - 1]) || text[start - 1] == u'/')))
            return qsizetype(0);
        for (qsizetype end = std::min(text.size(), start + m_longest); end >= std::max(slash, start + 1); --end) {
            if (endsName(end) && m_shown.contains(text.mid(start, end - start)))
                return end - start;
        }
        return qsizetype(0);
    };
    QString result;
    for (qsizetype index = 0; index < text.size();) {
        const qsizetype length = pathAt(index);
        const QString shown = length > 0 ? m_shown.value(text.mid(index, length)) : text[index];
        index += std::max<qsizetype>(length, 1);
        if (length > 0 && shown == u"." && index < text.size() && text[index] == u'/')
            ++index;
        else
            result += shown;
    }
    return withoutUsers(result);
}

} // namespace lockstep
