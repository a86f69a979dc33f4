#include "app/cli/ExportPaths.h"

#include "models/text/MessageText.h"

#include <QCoreApplication>

namespace lockstep {

void guardExports(const Arguments& arguments, ProtectedPaths& inputs)
{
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
