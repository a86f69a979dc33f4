#include "models/readers/markers/Markers.h"

#include "models/readers/formats/text/DialectCatalog.h"
#include "models/sources/ByteStream.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <re2/re2.h>

#include <algorithm>
#include <mutex>

namespace lockstep {
namespace {

constexpr auto BuiltInFolder = ":/markers";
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

void addRules(const QByteArray& text, const QString& path, std::vector<MarkerRule>& rules)
{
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
        rule.isBuiltIn = path.startsWith(BuiltInFolder);
        rule.replacesBuiltIn = std::ranges::any_of(rules, [&](const MarkerRule& other) {
            return other.name == rule.name && (other.isBuiltIn || other.replacesBuiltIn);
        });
        std::erase_if(rules, [&](const MarkerRule& other) { return other.name == rule.name; });
        rules.push_back(std::move(rule));
    }
}

void readRules(const QString& path, std::vector<MarkerRule>& rules)
{
    QFile file(path);
    addRules(file.open(QIODevice::ReadOnly) ? file.read(LargestFile) : QByteArray(), path, rules);
}

QFileInfoList markerFiles(const QString& folder)
{
    return QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name);
}

bool isFromTextLog(const Run& run, const DialectCatalog* dialects)
{
    return !run.metrics.empty()
           && (run.format == "text" || (dialects ? dialects->find(run.format) : allDialects()->find(run.format)));
}

} // namespace

std::shared_ptr<const MarkerCatalog> allMarkers()
{
    static std::mutex mutex;
    static std::shared_ptr<const MarkerCatalog> cached;
    static QStringList cachedStamps;

    QFileInfoList files;
    QStringList stamps;
    for (const QString& folder : {QString(BuiltInFolder), QString::fromStdString(toUtf8(userMarkerFolder()))})
        files << markerFiles(folder);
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

std::string markersToJson(const std::vector<MarkerRule>& rules)
{
    QJsonArray list;
    for (const MarkerRule& rule : rules) {
        QJsonArray lines;
        for (const std::string& line : rule.lines)
            lines << QString::fromStdString(line);
        QJsonObject settings;
        for (const auto& [key, pattern] : rule.settings)
            settings[QString::fromStdString(key)] = QString::fromStdString(pattern);
        list << QJsonObject{{"name", QString::fromStdString(rule.name)},
                            {"lines", lines},
                            {"settings", settings},
                            {"alwaysPrints", rule.alwaysPrints}};
    }
    return QJsonDocument(QJsonObject{{"markers", list}}).toJson(QJsonDocument::Compact).toStdString();
}

MarkerCatalog builtInMarkersWith(const std::string& json)
{
    MarkerCatalog catalog;
    for (const QFileInfo& file : markerFiles(BuiltInFolder))
        readRules(file.filePath(), catalog.rules);
    addRules(QByteArray::fromStdString(json), "markers", catalog.rules);
    return catalog;
}

void markRequestedModes(Run& run, const MarkerCatalog& catalog, const DialectCatalog* dialects)
{
    for (const MarkerRule& rule : catalog.rules) {
        for (const auto& [key, pattern] : rule.settings) {
            const Setting* value = run.config.find(key);
            if (!value || run.markers.contains(rule.name) || !RE2::FullMatch(value->text, RE2("(?i)" + pattern)))
                continue;
            const bool isMissing = rule.alwaysPrints && isFromTextLog(run, dialects);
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
