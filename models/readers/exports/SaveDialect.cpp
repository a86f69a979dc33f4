#include "models/readers/exports/SaveDialect.h"

#include "models/readers/exports/ExportGuard.h"
#include "models/readers/formats/text/DialectCatalog.h"
#include "models/sources/ByteStream.h"
#include "models/sources/Files.h"
#include "models/sources/WholeFile.h"

#include <QDir>
#include <QRegularExpression>

namespace lockstep {
namespace {

bool holdsDialect(const std::filesystem::path& file)
{
    try {
        readDialectFile(file);
        return true;
    } catch (const ReadError&) {
        return false;
    }
}

} // namespace

std::filesystem::path saveUserDialect(const std::string& json)
{
    static const QRegularExpression fileName(R"(\A[\p{L}\p{N}_][\p{L}\p{N}_-]{0,63}\z)");
    const std::string name = parseDialect(json, "").name;
    if (!fileName.match(QString::fromStdString(name)).hasMatch() || builtInDialects().find(name))
        throw ReadError(Message("dialect/bad-name").with("name", name));

    auto path = userDialectFolder() / pathFromUtf8(name + ".json");
    QDir().mkpath(qtPath(path.parent_path()));
    const QString file = qtPath(path);
    if (const auto cause = holdsDialect(path) ? writeWholeFile(file, json) : writeExport(file, json))
        throw ReadError(Message("dialect/not-saved").with("file", toUtf8(path)).with("cause", cause->toStdString()));
    return path;
}

} // namespace lockstep
