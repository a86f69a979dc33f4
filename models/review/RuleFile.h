#pragma once

#include "models/analysis/Rule.h"
#include "models/run/Message.h"

#include <QString>

#include <variant>

namespace lockstep {

/// A rule, or what is wrong with its file, naming the field.
using RuleOrProblem = std::variant<Rule, Message>;

/// `5%` or `0.05`. A bare number of 1 or more is refused: it is more likely a slip for a percentage than meant.
std::optional<double> parseFraction(QString text);

RuleOrProblem parseRule(std::string_view json, const std::string& fileName = "rule");
std::string ruleToJson(const Rule& rule);

/// The rules that ship, `default` first, then the user's own from userRuleFolder().
std::vector<Rule> availableRules();
QString userRuleFolder();
/// By the name of an available rule, or from a file.
RuleOrProblem loadRule(const QString& nameOrPath);
/// Writes atomically; returns the problem if it can't.
std::optional<Message> saveRule(const Rule& rule, const QString& path);

} // namespace lockstep
