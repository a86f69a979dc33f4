#include "app/cli/ExportPaths.h"

#include "models/text/MessageText.h"

#include <QCoreApplication>

#include <set>

namespace lockstep {
namespace {

void requireDistinct(const Arguments& arguments)
{
    namespace fs = std::filesystem;
    std::set<fs::path> targets;
    for (const auto& paths : {arguments.tables, arguments.figures, {arguments.report}, {arguments.save}}) {
        for (const std::string& path : paths) {
            std::error_code error;
            const fs::path target = fs::weakly_canonical(fs::absolute(pathFromUtf8(path), error), error);
            if (!path.empty() && !error && !targets.insert(target).second) {
                throw Refusal{
                    QCoreApplication::translate("ExportPaths", "%1 is named for two exports. Give each its own file.")
                        .arg(printable(path))};
            }
        }
    }
}

} // namespace

void guardExports(const Arguments& arguments, ProtectedPaths& inputs)
{
    requireDistinct(arguments);
    for (const auto* paths : {&arguments.paths, &arguments.baselines, &arguments.repeats, &arguments.submissions}) {
        for (const std::string& path : *paths)
            inputs.add({pathFromUtf8(path)});
    }
    // A review is saved before all else, and may replace the one that was opened.
    for (const auto& paths : {arguments.tables, arguments.figures, {arguments.report}}) {
        for (const std::string& path : paths) {
            if (!path.empty())
                requireReplaceable(path);
        }
    }
}

void requireReplaceable(const std::string& path)
{
    if (const auto reason = reasonNotToReplace(pathFromUtf8(path)))
        throw Refusal{
            QCoreApplication::translate("ExportPaths", "%1 is not overwritten: %2.").arg(printable(path), *reason)};
}

} // namespace lockstep
