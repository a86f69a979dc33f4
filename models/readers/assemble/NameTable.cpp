#include "models/readers/assemble/NameTable.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <stdexcept>

namespace lockstep {

QJsonObject nameTable(const QString& name)
{
    QFile file(":/names/" + name + ".json");
    const auto document = file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()) : QJsonDocument();
    if (!document.isObject())
        throw std::logic_error("the built-in table " + name.toStdString() + " is missing or malformed");
    return document.object();
}

std::vector<std::string> textsOf(const QJsonValue& value)
{
    if (value.isString())
        return {value.toString().toStdString()};
    std::vector<std::string> texts;
    for (const auto& entry : value.toArray())
        texts.push_back(entry.toString().toStdString());
    return texts;
}

std::string patternOf(const QJsonValue& value)
{
    std::string pattern;
    for (const std::string& alternative : textsOf(value))
        pattern += (pattern.empty() ? "" : "|") + alternative;
    return "(?:" + pattern + ")";
}

} // namespace lockstep
