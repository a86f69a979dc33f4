#pragma once

#include "models/run/Message.h"

#include <QRegularExpression>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace lockstep {

/// Names the parts of the end of a path, as `{side}/PyTorch_{case}_{dtype}/*` does. A name in braces and `*` stay
/// within one file's or folder's name, and `**` spans folders. The file's extension may be left out.
class PathPattern {
public:
    static constexpr auto CaseField = "case";
    static constexpr auto SideField = "side";

    explicit PathPattern(const std::string& text);

    /// Why it can't be used.
    const std::optional<Message>& problem() const { return m_problem; }
    /// The value of each name in braces; empty if the path doesn't fit.
    std::optional<std::map<std::string, std::string>> match(const std::string& path) const;

private:
    QRegularExpression m_expression;
    std::vector<std::string> m_fields;
    std::optional<Message> m_problem;
};

} // namespace lockstep
