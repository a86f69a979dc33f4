#include "models/review/LogFolders.h"

#include "models/readers/formats/FileNames.h"
#include "models/review/RecipeRuns.h"
#include "models/review/RunIdentity.h"
#include "models/sources/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace lockstep {
namespace {

namespace fs = std::filesystem;

/// Not a home, and not the bundle's own logs/1.
bool mayBeNamed(const fs::path& folder, const Opened& opened)
{
    if (!opened.bundle.empty())
        return toUtf8(folder.parent_path().parent_path()).size() > toUtf8(opened.bundle).size();
    return folder.has_filename() && withoutUsers(qtPath(folder)) != u"~";
}

bool statesConfig(const fs::path& folder, const Config& config)
{
    return std::ranges::any_of(config.all(), [name = stemOf(toUtf8(folder))](const auto& entry) {
        return std::ranges::any_of(
            entry.second, [&](const Setting& value) { return value.origin == Origin::Name && value.file == name; });
    });
}

} // namespace

LogFolders::LogFolders(const std::vector<RunEntry>& entries, int extra)
{
    for (const RunEntry& entry : entries)
        add(entry);
    for (auto& [opened, group] : m_groups) {
        for (const fs::path& folder : group.opened) {
            if ((m_groups.size() > 1 || opened->paths.size() > 1) && mayBeNamed(folder, *opened))
                group.named.insert(folder);
        }
        for (int level = 0; level < extra; ++level) {
            std::set<fs::path> bases;
            for (const fs::path& path : opened->paths)
                bases.insert(group.baseOf(path));
            std::ranges::copy_if(bases, std::inserter(group.named, group.named.end()),
                                 [&, &from = *opened](const fs::path& base) { return mayBeNamed(base, from); });
        }
    }
}

void LogFolders::add(const RunEntry& entry)
{
    for (const Recipe* leaf : leavesOf(entry.recipe)) {
        if (!leaf->opened || leaf->opened->pastedText)
            continue;
        const Opened& opened = *leaf->opened;
        Group& group = m_groups[&opened];
        const auto holder =
            std::ranges::find_if(opened.paths, [&](const fs::path& path) { return liesWithin(leaf->where, path); });
        if (holder == opened.paths.end())
            continue;
        const auto isHolder = [&](const Source& source) { return inputPathOf(source) == *holder; };
        const bool isFile = toUtf8(*holder) == leaf->where || std::ranges::any_of(entry.read->sources, isHolder)
                            || std::ranges::count(entry.recordedFiles, *holder, &InputFile::path) > 0;
        (isFile ? group.files : group.opened).insert(*holder);
        const std::size_t namingLength = namingPath(leaf->where).size();
        const fs::path nearest = isFile ? holder->parent_path() : *holder;
        if (statesConfig(nearest, entry.read->config) && mayBeNamed(nearest, opened))
            group.named.insert(nearest);
        for (fs::path folder = nearest; toUtf8(folder).size() >= namingLength && mayBeNamed(folder, opened);
             folder = folder.parent_path())
            group.named.insert(folder);
    }
}

fs::path LogFolders::Group::baseOf(const fs::path& path) const
{
    fs::path base = path.parent_path();
    for (fs::path folder = path; folder.has_filename(); folder = folder.parent_path()) {
        if (opened.contains(folder))
            base = folder;
        else if (files.contains(folder))
            base = folder.parent_path();
    }
    while (named.contains(base))
        base = base.parent_path();
    return base;
}

fs::path LogFolders::baseOf(const fs::path& path, const Opened& opened) const
{
    const auto group = m_groups.find(&opened);
    return group == m_groups.end() ? path.parent_path() : group->second.baseOf(path);
}

QString withoutUsers(QString text)
{
    static const QString name = R"([^\\/\s"'`,;:)\]}]+)";
    static const QRegularExpression urlUser(R"((?<=://)[^\s/"']+@)");
    static const QRegularExpression windows(R"((?:\b[A-Za-z]:|/mnt/[a-z])[\\/]+Users[\\/]+(?:[\w .-]{1,30}(?=\\)|)"
                                                + name + ')',
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression whole(R"((?:(?<![\w.~/-])|(?<=file://))(?:(?:/[\w.-]+){0,3}?/(?:home\d*|Users)/)"
                                          + name + R"(|/root(?![\w-]|\.\w)))");
    static const QRegularExpression inner(R"((?<=/)(?:home\d*|Users)/)" + name);
    if (!text.contains(u'/') && !text.contains(u'\\'))
        return text;
    text.remove(urlUser);
    if (const QString home = QDir::homePath(); home.size() > 1 && text.contains(home)) {
        text.replace(QRegularExpression(R"((?<![\w.~-]))" + QRegularExpression::escape(home) + R"((?![\w-]|\.\w))"),
                     "~");
    }
    return text.replace(windows, "~").replace(whole, "~").replace(inner, "~");
}

} // namespace lockstep
