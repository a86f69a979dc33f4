#pragma once

#include <QJsonObject>

#include <string>
#include <vector>

namespace lockstep {

/// The built-in table `resources/names/<name>.json`.
QJsonObject nameTable(const QString& name);
/// The texts of an array, or the one text.
std::vector<std::string> textsOf(const QJsonValue& value);
/// A pattern, which may be written as an array of alternatives.
std::string patternOf(const QJsonValue& value);

} // namespace lockstep
