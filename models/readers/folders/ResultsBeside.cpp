#include "models/readers/folders/ResultsBeside.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/formats/FileNames.h"

#include <re2/re2.h>

#include <algorithm>

namespace lockstep {
namespace {

bool isNonFiniteLoss(const Argument& figure)
{
    static const RE2 nonFinite("(?i)[-+]?(?:nan|inf|infinity)");
    // A best loss starts at infinity, and a bound may be set to it.
    static const RE2 other("(?:^|_)(?:best|min|max|lowest|prev|threshold|limit|clip|cap|target|stop|std|on|if)(?:_|$)");
    if (!RE2::FullMatch(figure.text, nonFinite))
        return false;
    const std::string name = normalName(figure.name);
    return metric::isLoss(name) && !RE2::PartialMatch(name, other);
}

/// The subject of the file or subfolder of `folder` that `path` leads through.
std::string subjectIn(std::string_view folder, std::string_view path)
{
    path.remove_prefix(std::min(folder.size() + 1, path.size()));
    return subjectOf(stemOf(path.substr(0, path.find('/'))));
}

/// The runs of the nearest folder that has any, or those of them that the file is named after.
std::vector<Run*> ownersOf(const FileContents& file, std::span<LocatedRun> runs)
{
    std::vector<Run*> near;
    for (auto folder = folderOf(file.path); near.empty() && !folder.empty(); folder = folderOf(folder)) {
        const std::string words = '_' + subjectIn(folder, file.path) + '_';
        std::vector<Run*> named;
        std::size_t longest = 1;
        for (LocatedRun& located : runs) {
            if (!(located.path + '/').starts_with(std::string(folder) + '/'))
                continue;
            near.push_back(&located.run);
            const std::string subject = subjectIn(folder, located.path);
            if (subject.size() < longest || words.find('_' + subject + '_') == std::string::npos)
                continue;
            if (subject.size() > longest)
                named.clear();
            longest = subject.size();
            named.push_back(&located.run);
        }
        if (!named.empty())
            return named;
    }
    return near;
}

} // namespace

void attachNonFiniteResults(std::span<const FileContents> files, Grouped& grouped)
{
    for (std::size_t index = 0; index < files.size(); ++index) {
        const FileContents& file = files[index];
        const auto figure = std::ranges::find_if(file.settings, isNonFiniteLoss);
        if (figure == file.settings.end() || !file.items.empty() || isScript(file.path))
            continue;
        for (Run* run : ownersOf(file, grouped.runs)) {
            const Series* loss = run->series(metric::Loss);
            if (!loss || loss->empty())
                continue;
            const std::string text = figure->name + ": " + figure->text + " (" + std::string(nameOf(file.path)) + ')';
            run->findings.push_back({Message("nan-reported").with("text", text), Severity::Info, loss->steps.back()});
            if (std::ranges::count(run->sources, file.path, fullPath) == 0)
                run->sources.push_back(file.source);
            if (index < grouped.isUsed.size())
                grouped.isUsed[index] = true;
        }
    }
}

} // namespace lockstep
