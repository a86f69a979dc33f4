#include "models/readers/formats/Database.h"

#include "models/sources/ByteStream.h"
#include "models/sources/Encoding.h"

#include <QByteArray>

#include <sqlite3.h>

namespace lockstep {
namespace {

ReadError damagedDatabase(const std::string& cause)
{
    return ReadError(Message("unreadable/database").with("cause", cause));
}

} // namespace

std::string Database::Row::text(int column) const
{
    const auto* start = reinterpret_cast<const char*>(sqlite3_column_text(m_statement, column));
    return start ? asUtf8(std::string_view(start, sqlite3_column_bytes(m_statement, column))) : std::string();
}

double Database::Row::number(int column) const
{
    return sqlite3_column_double(m_statement, column);
}

std::int64_t Database::Row::integer(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

bool Database::Row::isNull(int column) const
{
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
}

Database::Database()
    : m_connection(nullptr, sqlite3_close)
{
    open(":memory:", SQLITE_OPEN_READWRITE);
}

Database::Database(const std::filesystem::path& file)
    : m_connection(nullptr, sqlite3_close)
{
    const QByteArray path = QByteArray::fromStdString(toUtf8(std::filesystem::absolute(file)));
    open("file:" + path.toPercentEncoding("/").toStdString() + "?immutable=1", SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    refuseIfCut(std::filesystem::file_size(file));
}

void Database::open(const std::string& uri, int flags)
{
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(uri.c_str(), &connection, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    check(status);
    execute("PRAGMA temp_store = MEMORY");
    execute("PRAGMA trusted_schema = OFF");
}

Database::Database(std::string bytes)
    : Database()
{
    m_bytes = std::move(bytes);
    // These two bytes ask for a write-ahead log, which a database in memory can't have.
    constexpr std::size_t JournalVersions = 18;
    if (m_bytes.size() > JournalVersions + 2)
        m_bytes.replace(JournalVersions, 2, 2, '\1');
    check(sqlite3_deserialize(m_connection.get(), "main", reinterpret_cast<unsigned char*>(m_bytes.data()),
                              std::ssize(m_bytes), std::ssize(m_bytes), SQLITE_DESERIALIZE_READONLY));
    forEachRow("PRAGMA quick_check(1)", [](const Row& row) {
        if (row.text(0) != "ok")
            throw damagedDatabase(sqlite3_errstr(SQLITE_CORRUPT));
    });
    refuseIfCut(m_bytes.size());
}

// SQLite takes the missing end of its last page for zeros.
void Database::refuseIfCut(std::uint64_t size)
{
    forEachRow("PRAGMA page_size", [size](const Row& row) {
        if (size % static_cast<std::size_t>(row.number(0)) != 0)
            throw damagedDatabase(sqlite3_errstr(SQLITE_CORRUPT));
    });
}

bool Database::hasTable(std::string_view name)
{
    bool isThere = false;
    forEachRow("SELECT 1 FROM sqlite_master WHERE type = 'table' AND rootpage > 0 AND name = ?",
               [&](const Row&) { isThere = true; }, {name});
    return isThere;
}

bool Database::hasColumn(std::string_view table, std::string_view name)
{
    bool isThere = false;
    forEachRow("SELECT 1 FROM pragma_table_info(?) WHERE name = ?", [&](const Row&) { isThere = true; }, {table, name});
    return isThere;
}

void Database::forEachRow(const char* sql, const std::function<void(const Row&)>& take,
                          std::initializer_list<Parameter> parameters)
{
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(m_connection.get(), sql, -1, &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
    int place = 0;
    for (const Parameter& parameter : parameters) {
        if (const auto* text = std::get_if<std::string_view>(&parameter))
            check(sqlite3_bind_text64(prepared, ++place, text->data(), text->size(), nullptr, SQLITE_UTF8));
        else
            check(sqlite3_bind_double(prepared, ++place, std::get<double>(parameter)));
    }
    int status = SQLITE_OK;
    while ((status = sqlite3_step(prepared)) == SQLITE_ROW) {
        if (take)
            take(Row(prepared));
    }
    check(status);
}

std::string Database::bytes()
{
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> copy(sqlite3_serialize(m_connection.get(), "main", &size, 0),
                                                               sqlite3_free);
    if (!copy)
        throw std::bad_alloc();
    return {reinterpret_cast<const char*>(copy.get()), static_cast<std::size_t>(size)};
}

void Database::check(int status) const
{
    if (status == SQLITE_NOMEM)
        throw std::bad_alloc();
    if (status != SQLITE_OK && status != SQLITE_DONE)
        throw damagedDatabase(asUtf8(sqlite3_errmsg(m_connection.get())));
}

void refuseIfUnmerged(const Source& source)
{
    const auto changes = std::filesystem::path(source.path) += "-wal";
    std::error_code absent;
    if (source.members.empty() && !source.pastedText && std::filesystem::file_size(changes, absent) > 0 && !absent)
        throw ReadError(Message("unreadable/unmerged").with("file", toUtf8(changes.filename())));
}

} // namespace lockstep
