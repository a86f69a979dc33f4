#pragma once

#include "models/sources/SecretNames.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace lockstep {

/// Finds the cells of a table that stand under or beside a secret's name.
class SecretCells {
public:
    explicit SecretCells(char delimiter);
    /// Nothing unless the file is named like a table.
    static std::optional<SecretCells> forFile(std::string_view name);

    /// Takes the table's next rows.
    std::vector<std::string> find(std::string_view rows);

private:
    char m_delimiter;
    bool m_sawTitles = false;
    std::map<std::size_t, Secrecy> m_columns;
};

} // namespace lockstep
