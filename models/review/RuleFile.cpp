#include "models/review/RuleFile.h"

#include "models/readers/exports/ExportGuard.h"
#include "models/run/Ranges.h"
#include "models/sources/UserFiles.h"
#include "models/sources/WholeFile.h"

#include <QStringDecoder>

#include <algorithm>

namespace lockstep {
namespace {

constexpr qint64 LargestRuleFile = 1 << 20;

RuleOrProblem readRuleFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Message("rule/unreadable")
            .with("file", path.toStdString())
            .with("cause", file.errorString().toStdString());
    const QByteArray bytes = file.read(LargestRuleFile);
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    RuleOrProblem result = parseRule(QString(decoder(bytes)).toStdString(), path.toStdString());
    if (auto* rule = std::get_if<Rule>(&result); rule && rule->name.empty())
        rule->name = QFileInfo(path).completeBaseName().toStdString();
    return result;
}

} // namespace

QString userRuleFolder()
{
    return userFolder("rules");
}

std::vector<Rule> availableRules()
{
    std::vector<Rule> rules;
    for (const QFileInfo& file : jsonFilesIn(":/rules") + jsonFilesIn(userRuleFolder())) {
        const RuleOrProblem result = readRuleFile(file.filePath());
        // A shipped rule's name always means the shipped rule, so that a report which cites it can be trusted.
        const auto* rule = std::get_if<Rule>(&result);
        if (rule && !findIn(rules, rule->name, &Rule::name))
            rules.push_back(*rule);
    }
    std::ranges::stable_partition(rules, [](const Rule& rule) { return rule.name == "default"; });
    return rules;
}

RuleOrProblem loadRule(const QString& nameOrPath)
{
    const std::vector<Rule> rules = availableRules();
    if (const Rule* rule = findIn(rules, nameOrPath.toStdString(), &Rule::name))
        return *rule;
    for (const QString& path : {nameOrPath, userRuleFolder() + u'/' + nameOrPath + ".json"}) {
        if (QFileInfo(path).isFile())
            return readRuleFile(path);
    }
    const std::string known = joinedWith(mapped(rules, &Rule::name), ", ");
    return Message("rule/unknown").with("name", nameOrPath.toStdString()).with("known", known);
}

std::optional<Message> saveRule(const Rule& rule, const QString& path)
{
    const std::string json = ruleToJson(rule);
    if (auto reread = parseRule(json, path.toStdString()); std::holds_alternative<Message>(reread))
        return std::get<Message>(std::move(reread));
    if (QFileInfo(path).absolutePath() == userRuleFolder())
        QDir().mkpath(userRuleFolder());
    const bool replacesRule = std::holds_alternative<Rule>(readRuleFile(path));
    if (const auto cause = replacesRule ? writeWholeFile(path, json) : writeExport(path, json))
        return Message("rule/unwritable").with("file", path.toStdString()).with("cause", cause->toStdString());
    return {};
}

} // namespace lockstep
