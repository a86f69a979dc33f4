#include "models/readers/follow/Follower.h"

#include "models/readers/files/FollowedFiles.h"

#include <fstream>

namespace lockstep {
namespace {

using namespace std::chrono_literals;

bool haveSameFiles(const ItemInfo& a, const ItemInfo& b)
{
    return std::ranges::equal(a.sources, b.sources, [](const Source& left, const Source& right) {
        return stampOf(left) == stampOf(right) && left.members == right.members;
    });
}

void keepUnchanged(std::vector<Item>& items, const std::vector<Item>& before)
{
    std::multimap<std::string_view, Item> byName;
    for (const Item& item : before)
        byName.emplace(item->name, item);
    for (Item& item : items) {
        for (auto [old, end] = byName.equal_range(item->name); old != end; ++old) {
            if (old->second.isSameKind(item) && haveSameFiles(*old->second, *item))
                item = old->second;
        }
    }
}

// NFS answers a question about size from a cache up to a minute old, but asks the server when a file is opened.
void revalidate(const Source& source)
{
    if (std::filesystem::file_time_type::clock::now() - source.modified < 1h && !describeFile(source.path).problem)
        std::filebuf().open(source.path, std::ios::in);
}

} // namespace

Follower::Follower(std::vector<std::filesystem::path> paths, std::string dialect)
    : m_paths(std::move(paths))
    , m_options{.dialect = std::move(dialect), .followed = std::make_shared<FollowedFiles>()}
{
}

std::vector<FileStamp> Follower::stamps(const std::stop_token& stop) const
{
    for (const RunPtr& run : m_result.runs())
        std::ranges::for_each(run->sources, revalidate);
    std::vector<FileStamp> result;
    for (const auto& path : m_paths) {
        for (const ListedFile& file : filesAt(path, stop))
            result.push_back(stampOf(file.source));
    }
    return result;
}

bool Follower::poll(const std::stop_token& stop)
{
    m_rewritten.clear();
    auto now = stamps(stop);
    if (now == m_stamps || stop.stop_requested())
        return false;
    LoadResult result = load(m_paths, m_options, stop);
    if (result.cancelled)
        return false;
    keepUnchanged(result.items, m_result.items);
    m_options.followed->forgetUnread();
    m_rewritten = m_options.followed->takeRewritten();
    m_result = std::move(result);
    m_stamps = std::move(now);
    return true;
}

} // namespace lockstep
