#include "models/readers/markers/Markers.h"

#include "models/readers/text/DialectCatalog.h"
#include "models/sources/ByteStream.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <re2/re2.h>

#include <mutex>

namespace lockstep {
namespace {

constexpr qint64 LargestFile = 1 << 16;
constexpr int LargestPattern = 2000;

std::string checkedPattern(const QJsonValue& value, const std::string& file)
{
    const std::string pattern = value.toString().toStdString();
    const RE2 compiled(pattern, RE2::Quiet);
    // One that matches nothing at all would match every line.
    if (!compiled.ok() || compiled.ProgramSize() > LargestPattern || RE2::PartialMatch("", compiled))
        throw ReadError(Message("markers/pattern").with("file", file).with("pattern", pattern));
    return pattern;
}

MarkerRule ruleOf(const QJsonObject& json, const std::string& file)
{
    MarkerRule rule{.name = json["name"].toString().toStdString(), .alwaysPrints = json["alwaysPrints"].toBool()};
    for (const auto& line : json["lines"].toArray())
        rule.lines.push_back(checkedPattern(line, file));
    const QJsonObject settings = json["settings"].toObject();
    for (const QString& key : settings.keys())
        rule.settings[key.toStdString()] = checkedPattern(settings[key], file);
    if (rule.name.empty() || (rule.lines.empty() && rule.settings.empty()))
        throw ReadError(Message("markers/form").with("file", file));
    return rule;
}

void readRules(const QString& path, std::vector<MarkerRule>& rules)
{
    QFile file(path);
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.read(LargestFile) : QByteArray();
    QJsonParseError error;
    const QJsonValue list = QJsonDocument::fromJson(text, &error).object().value("markers");
    if (error.error != QJsonParseError::NoError) {
        throw ReadError(Message("markers/syntax")
                            .with("file", path.toStdString())
                            .with("line", text.left(error.offset).count('\n') + 1)
                            .with("cause", error.errorString().toStdString()));
    }
    if (!list.isArray())
        throw ReadError(Message("markers/form").with("file", path.toStdString()));
    for (const auto& entry : list.toArray()) {
        MarkerRule rule = ruleOf(entry.toObject(), path.toStdString());
        std::erase_if(rules, [&](const MarkerRule& other) { return other.name == rule.name; });
        rules.push_back(std::move(rule));
    }
}

bool isFromTextLog(const Run& run)
{
    return !run.metrics.empty() && (run.format == "text" || allDialects()->find(run.format));
}

} // namespace

std::shared_ptr<const MarkerCatalog> allMarkers()
{
    static std::mutex mutex;
    static std::shared_ptr<const MarkerCatalog> cached;
    static QStringList cachedStamps;

    QFileInfoList files;
    QStringList stamps;
    for (const QString& folder : {QString(":/markers"), QString::fromStdString(toUtf8(userMarkerFolder()))})
        files << QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name);
    for (const QFileInfo& file : files)
        stamps << QString("%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) + file.filePath();

    const std::scoped_lock lock(mutex);
    if (cached && stamps == cachedStamps)
        return cached;
    MarkerCatalog catalog;
    for (const QFileInfo& file : files) {
        try {
            readRules(file.filePath(), catalog.rules);
        } catch (const ReadError& error) {
            catalog.problems.push_back(error.message());
        }
    }
    cachedStamps = stamps;
    return cached = std::make_shared<const MarkerCatalog>(std::move(catalog));
}

std::filesystem::path userMarkerFolder()
{
    const QString config = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    return pathFromUtf8(config.toStdString()) / "lockstep" / "markers";
}

void markRequestedModes(Run& run, const MarkerCatalog& catalog)
{
    for (const MarkerRule& rule : catalog.rules) {
        for (const auto& [key, pattern] : rule.settings) {
            const Setting* value = run.config.find(key);
            if (!value || run.markers.contains(rule.name) || !RE2::FullMatch(value->text, RE2("(?i)" + pattern)))
                continue;
            const bool isMissing = rule.alwaysPrints && isFromTextLog(run);
            const std::string stated = key.substr(setting::isCommon(key) ? 0 : key.find('.') + 1) + '=' + value->text;
            run.markers[rule.name] = {isMissing ? Marker::State::Missing : Marker::State::Set, stated};
            if (isMissing) {
                run.findings.push_back(
                    {Message("mode-not-seen").with("mode", rule.name).with("setting", stated), Severity::Warning});
            }
        }
    }
    for (const Message& problem : catalog.problems)
        run.findings.push_back({problem, Severity::Warning});
}

} // namespace lockstep
