#include "models/readers/formats/text/DialectCatalog.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/formats/text/Inheritance.h"
#include "models/readers/formats/text/Notes.h"
#include "models/run/Parallel.h"
#include "models/sources/ByteStream.h"
#include "models/sources/UserFiles.h"

#include <mutex>

namespace lockstep {
namespace {

constexpr qint64 LargestDialect = 1 << 20;

Dialect readDialect(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        throw ReadError(Message("dialect/unreadable").with("file", path.toStdString()));
    return parseDialect(file.read(LargestDialect).toStdString(), path.toStdString());
}

} // namespace

const Dialect* DialectCatalog::find(std::string_view name) const
{
    const auto found = std::ranges::find(dialects, name, &Dialect::name);
    return found == dialects.end() ? nullptr : &*found;
}

DialectCatalog DialectCatalog::with(Dialect dialect) const
{
    if (!dialect.base.empty()) {
        const Dialect* base = builtInDialects().find(dialect.base);
        if (!base)
            throw ReadError(Message("dialect/unknown-base").with("name", dialect.name).with("base", dialect.base));
        inherit(dialect, *base);
    }
    DialectCatalog result = *this;
    const bool hasNotes = !dialect.settingPatterns.empty() || !dialect.launchPatterns.empty();
    std::erase_if(result.dialects, [&](const Dialect& other) { return other.name == dialect.name; });
    result.dialects.insert(result.dialects.begin(), std::move(dialect));
    if (hasNotes)
        result.noteRules = std::make_shared<NoteRules>(result.dialects, markers());
    return result;
}

DialectCatalog DialectCatalog::ledBy(const std::string& nameOrFile) const
{
    if (const Dialect* named = find(nameOrFile))
        return with(*named);
    std::error_code error;
    for (const auto& file : {pathFromUtf8(nameOrFile), userDialectFolder() / pathFromUtf8(nameOrFile + ".json")}) {
        if (std::filesystem::is_regular_file(file, error))
            return with(readDialectFile(file));
    }
    std::string known;
    for (const Dialect& dialect : dialects)
        known += (known.empty() ? "" : ", ") + dialect.name;
    throw ReadError(Message("dialect/unknown").with("name", nameOrFile).with("known", known));
}

const std::shared_ptr<const MarkerCatalog>& DialectCatalog::markers() const
{
    return noteRules->markers();
}

const DialectCatalog& builtInDialects()
{
    static const DialectCatalog catalog = [] {
        DialectCatalog result;
        parallelFor(2, [&](std::size_t task) {
            // The first line will need the names' patterns too, which take as long to compile as the dialects'.
            if (task == 1)
                return void(meaningOf(metric::Loss));
            for (const QFileInfo& file : jsonFilesIn(":/dialects")) {
                result.dialects.push_back(readDialect(file.filePath()));
                result.dialects.back().isBuiltIn = true;
            }
            result.noteRules = std::make_shared<NoteRules>(result.dialects, allMarkers());
        });
        return result;
    }();
    return catalog;
}

std::shared_ptr<const DialectCatalog> allDialects()
{
    static std::mutex mutex;
    static std::shared_ptr<const DialectCatalog> cached;
    static QString cachedVersion;

    const QFileInfoList files = jsonFilesIn(userFolder("dialects"));
    const QString version = versionOf(files);
    const std::scoped_lock lock(mutex);
    if (!cached || version != cachedVersion || cached->markers() != allMarkers()) {
        DialectCatalog catalog = builtInDialects();
        if (catalog.markers() != allMarkers())
            catalog.noteRules = std::make_shared<NoteRules>(catalog.dialects, allMarkers());
        for (const QFileInfo& file : files) {
            try {
                catalog = catalog.with(readDialect(file.filePath()));
            } catch (const ReadError& error) {
                catalog.problems.push_back(error.message());
            }
        }
        cached = std::make_shared<const DialectCatalog>(std::move(catalog));
        cachedVersion = version;
    }
    return cached;
}

std::shared_ptr<const DialectCatalog> catalogOf(const std::vector<std::string>& dialectsJson,
                                                const std::string& markersJson)
{
    DialectCatalog catalog = builtInDialects();
    auto markers = std::make_shared<const MarkerCatalog>(builtInMarkersWith(markersJson));
    if (markers->rules != catalog.markers()->rules || !catalog.markers()->problems.empty())
        catalog.noteRules = std::make_shared<NoteRules>(catalog.dialects, std::move(markers));
    for (const std::string& json : dialectsJson)
        catalog = catalog.with(parseDialect(json, "dialects"));
    return std::make_shared<const DialectCatalog>(std::move(catalog));
}

std::filesystem::path userDialectFolder()
{
    return pathFromUtf8(userFolder("dialects").toStdString());
}

Dialect readDialectFile(const std::filesystem::path& file)
{
    return readDialect(QString::fromStdString(toUtf8(file)));
}

} // namespace lockstep
