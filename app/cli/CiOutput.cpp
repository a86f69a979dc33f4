#include "app/cli/CiOutput.h"

#include "app/cli/Exports.h"
#include "app/language/LanguageScope.h"
#include "models/document/Contents.h"
#include "models/document/files/JUnit.h"
#include "models/document/files/Markdown.h"
#include "models/document/files/TableFiles.h"

namespace lockstep {

bool isMarkdownName(const std::string& path)
{
    return tableFormatOf(QString::fromStdString(path)) == TableFormat::Markdown;
}

void writeCiFiles(const Arguments& arguments, const Evaluation& evaluation)
{
    const auto write = [](const std::string& name, const std::function<QByteArray()>& bytes) {
        const QString path = QString::fromStdString(name);
        const auto problem = [&] {
            const LanguageScope language(preferredLanguage());
            return writeFailure(path, writeExport(path, bytes()));
        }();
        announceExport(problem, path);
    };
    if (!arguments.junit.empty())
        write(arguments.junit, [&] { return junitBytes(evaluation); });
    for (const std::string& path : arguments.reports) {
        if (isMarkdownName(path))
            write(path, [&] { return markdownText(briefOf(evaluation)).toUtf8(); });
    }
}

} // namespace lockstep
