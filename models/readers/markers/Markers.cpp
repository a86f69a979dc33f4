#include "models/readers/markers/Markers.h"

#include "models/sources/ByteStream.h"
#include "models/sources/OwnJson.h"
#include "models/sources/UserFiles.h"

#include <re2/re2.h>

#include <algorithm>
#include <mutex>

namespace lockstep {
namespace {

constexpr auto BuiltInFolder = ":/markers";
constexpr qint64 LargestFile = 1 << 16;
constexpr int LargestPattern = 2000;

std::string checkedPattern(const nlohmann::json& value, const std::string& file)
{
    std::string pattern = textOf(value);
    const RE2 compiled(pattern, RE2::Quiet);
    // One that matches nothing at all would match every line.
    if (!compiled.ok() || compiled.ProgramSize() > LargestPattern || RE2::PartialMatch("", compiled))
        throw ReadError(Message("markers/pattern").with("file", file).with("pattern", pattern));
    return pattern;
}

MarkerRule ruleOf(const nlohmann::json& json, const std::string& file)
{
    MarkerRule rule{.name = textOf(memberOf(json, "name")), .alwaysPrints = memberOf(json, "alwaysPrints") == true};
    if (const nlohmann::json& lines = memberOf(json, "lines"); lines.is_array()) {
        for (const nlohmann::json& line : lines)
            rule.lines.push_back(checkedPattern(line, file));
    }
    if (const nlohmann::json& settings = memberOf(json, "settings"); settings.is_object()) {
        for (const auto& [key, pattern] : settings.items())
            rule.settings[key] = checkedPattern(pattern, file);
    }
    if (rule.name.empty() || (rule.lines.empty() && rule.settings.empty()))
        throw ReadError(Message("markers/form").with("file", file));
    return rule;
}

void addRules(std::string_view text, const std::string& path, std::vector<MarkerRule>& rules)
{
    const nlohmann::json document = parseOwnJson(text, Message("markers/syntax").with("file", path));
    const nlohmann::json& list = memberOf(document, "markers");
    if (!list.is_array())
        throw ReadError(Message("markers/form").with("file", path));
    for (const nlohmann::json& entry : list) {
        MarkerRule rule = ruleOf(entry, path);
        rule.isBuiltIn = path.starts_with(BuiltInFolder);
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
    addRules(file.open(QIODevice::ReadOnly) ? file.read(LargestFile).toStdString() : "", path.toStdString(), rules);
}

} // namespace

std::shared_ptr<const MarkerCatalog> allMarkers()
{
    static std::mutex mutex;
    static std::shared_ptr<const MarkerCatalog> cached;
    static QString cachedVersion;

    const QFileInfoList files = jsonFilesIn(BuiltInFolder) + jsonFilesIn(userFolder("markers"));
    const QString version = versionOf(files);
    const std::scoped_lock lock(mutex);
    if (cached && version == cachedVersion)
        return cached;
    MarkerCatalog catalog;
    for (const QFileInfo& file : files) {
        try {
            readRules(file.filePath(), catalog.rules);
        } catch (const ReadError& error) {
            catalog.problems.push_back(error.message());
        }
    }
    cachedVersion = version;
    return cached = std::make_shared<const MarkerCatalog>(std::move(catalog));
}

std::string markersToJson(const std::vector<MarkerRule>& rules)
{
    auto list = nlohmann::json::array();
    for (const MarkerRule& rule : rules) {
        list.push_back({{"name", rule.name},
                        {"lines", rule.lines},
                        {"settings", rule.settings},
                        {"alwaysPrints", rule.alwaysPrints}});
    }
    return ownJsonText({{"markers", list}});
}

MarkerCatalog builtInMarkersWith(const std::string& json)
{
    MarkerCatalog catalog;
    for (const QFileInfo& file : jsonFilesIn(BuiltInFolder))
        readRules(file.filePath(), catalog.rules);
    addRules(json, "markers", catalog.rules);
    return catalog;
}

void markRequestedModes(Run& run, const MarkerCatalog& catalog,
                        const std::function<bool(const std::string&)>& isLogFormat)
{
    for (const MarkerRule& rule : catalog.rules) {
        for (const auto& [key, pattern] : rule.settings) {
            const Setting* value = run.config.find(key);
            if (!value || run.markers.contains(rule.name) || !RE2::FullMatch(value->text, RE2("(?i)" + pattern)))
                continue;
            const bool isMissing = rule.alwaysPrints && !run.metrics.empty() && isLogFormat(run.format);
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
