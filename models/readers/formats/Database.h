#pragma once

#include "models/run/Source.h"

#include <functional>
#include <memory>
#include <string>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace lockstep {

/// An SQLite database. No file is ever locked, changed or made. Its methods throw ReadError.
class Database {
public:
    class Row {
    public:
        explicit Row(sqlite3_stmt* statement)
            : m_statement(statement)
        {
        }
        /// UTF-8; empty for NULL.
        std::string text(int column) const;
        double number(int column) const;
        std::int64_t integer(int column) const;
        bool isNull(int column) const;

    private:
        sqlite3_stmt* m_statement;
    };
    using Parameter = std::variant<std::string_view, double>;

    /// An empty one, to write to.
    Database();
    /// The bytes of a file, which are checked first, to read from.
    explicit Database(std::string bytes);
    /// A file, to read from. Damage shows only in the parts that are read.
    explicit Database(const std::filesystem::path& file);

    /// A view does not count, since it could run for ever.
    bool hasTable(std::string_view name);
    bool hasColumn(std::string_view table, std::string_view name);
    void forEachRow(const char* sql, const std::function<void(const Row&)>& take,
                    std::initializer_list<Parameter> parameters = {});
    void execute(const char* sql, std::initializer_list<Parameter> parameters = {}) { forEachRow(sql, {}, parameters); }
    /// What its file would hold.
    std::string bytes();

private:
    void open(const std::string& uri, int flags);
    void refuseIfCut(std::uint64_t size);
    void check(int status) const;

    std::string m_bytes;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
};

/// SQLite keeps the newest changes in a second file until the last program closes the database. Throws ReadError.
void refuseIfUnmerged(const Source& source);

} // namespace lockstep
