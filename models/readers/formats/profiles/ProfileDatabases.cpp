#include "models/readers/formats/profiles/ProfileReaders.h"

#include "models/readers/formats/profiles/ProfileEvents.h"
#include "models/sources/ReadBudget.h"

#include <re2/re2.h>

#include <algorithm>

namespace lockstep {
namespace {

using Row = Database::Row;

/// Tables of events, any of which may be absent, and whose columns vary with the profiler's version.
class EventTables {
public:
    EventTables(Database& database, const char* stringTable, std::stop_token stop)
        : m_database(database)
        , m_budget(0, std::move(stop))
    {
        if (!database.hasTable(stringTable))
            throw ReadError(Message("unreadable/profile-table").with("table", stringTable));
        forEach(stringTable, {"id", "value"}, [&](const Row& row) { m_strings[row.integer(0)] = row.text(1); });
    }

    /// A column that the table lacks is NULL.
    void forEach(const char* table, std::initializer_list<const char*> columns,
                 const std::function<void(const Row&)>& take)
    {
        if (!m_database.hasTable(table))
            return;
        std::string query;
        for (const char* column : columns) {
            query.append(query.empty() ? "SELECT " : ", ");
            query.append(m_database.hasColumn(table, column) ? '"' + std::string(column) + '"' : "NULL");
        }
        m_database.forEachRow(query.append(" FROM ").append(table).c_str(), [&](const Row& row) {
            m_budget.throwIfSpent();
            take(row);
        });
    }

    /// The first two columns are the times. A mark has no end, nor has a range that was still open.
    void forEachEvent(const char* table, std::initializer_list<const char*> columns,
                      const std::function<void(TimeSpan, const Row&)>& take)
    {
        forEach(table, columns, [&](const Row& row) {
            if (const TimeSpan span{row.integer(0), row.integer(1)}; !row.isNull(0) && !row.isNull(1) && span.isValid())
                take(span, row);
        });
    }

    const std::string& stringOf(std::int64_t id) { return m_strings[id]; }
    NameId nameOf(std::int64_t id) { return events.names.idOf(stringOf(id)); }

    ProfileEvents events;

private:
    Database& m_database;
    ReadBudget m_budget;
    std::unordered_map<std::int64_t, std::string> m_strings;
};

HostThread threadOf(std::int64_t globalId, int threadBits)
{
    const auto bits = static_cast<std::uint64_t>(globalId);
    return {static_cast<std::uint32_t>(bits >> threadBits),
            static_cast<std::uint32_t>(bits & ((std::uint64_t{1} << threadBits) - 1))};
}

Recording readNsys(Database& database, const std::stop_token& stop)
{
    constexpr int ThreadBits = 24;
    EventTables tables(database, "StringIds", stop);
    ProfileEvents& events = tables.events;
    // Each process counts its launches by itself.
    const bool namesProcesses = database.hasColumn("CUPTI_ACTIVITY_KIND_KERNEL", "globalPid");
    const auto correlationOf = [&](const Row& row) {
        const std::uint64_t process = namesProcesses ? threadOf(row.integer(3), ThreadBits).process : 0;
        return row.isNull(2) ? NoCorrelation : process << 32 | static_cast<std::uint32_t>(row.integer(2));
    };
    const auto addWork = [&](const char* table, const char* name, DeviceWork::Kind kind) {
        tables.forEachEvent(
            table, {"start", "end", "correlationId", "globalPid", "deviceId", "demangledName", "shortName"},
            [&](TimeSpan span, const Row& row) {
                const NameId id = name ? events.names.idOf(name) : tables.nameOf(row.integer(row.isNull(5) ? 6 : 5));
                events.work.push_back({span, correlationOf(row), id, static_cast<std::int16_t>(row.integer(4)), kind});
            });
    };
    addWork("CUPTI_ACTIVITY_KIND_KERNEL", nullptr, DeviceWork::Kind::Kernel);
    addWork("CUPTI_ACTIVITY_KIND_GRAPH_TRACE", "CUDA graph", DeviceWork::Kind::Kernel);
    if (events.work.empty())
        throw ReadError(Message("unreadable/no-kernels").with("table", "CUPTI_ACTIVITY_KIND_KERNEL"));
    addWork("CUPTI_ACTIVITY_KIND_MEMSET", "Memset", DeviceWork::Kind::Kernel);
    addWork("CUPTI_ACTIVITY_KIND_MEMCPY", "Memcpy", DeviceWork::Kind::Copy);
    tables.forEachEvent("CUPTI_ACTIVITY_KIND_RUNTIME", {"start", "end", "correlationId", "globalTid", "nameId"},
                        [&](TimeSpan span, const Row& row) {
                            events.calls.push_back({span, threadOf(row.integer(3), ThreadBits), correlationOf(row),
                                                    tables.nameOf(row.integer(4))});
                        });
    tables.forEachEvent("NVTX_EVENTS", {"start", "end", "globalTid", "text", "textId"},
                        [&](TimeSpan span, const Row& row) {
                            // PyTorch marks an operator as "aten::mm, seq = 12, op_id = 345". Other ranges are the
                            // program's own.
                            const std::string text = row.isNull(3) ? tables.stringOf(row.integer(4)) : row.text(3);
                            const std::size_t details =
                                std::min({text.find(", seq = "), text.find(", op_id = "), text.find(", sizes = ")});
                            events.ranges.push_back({span, threadOf(row.integer(2), ThreadBits),
                                                     events.names.idOf(text.substr(0, details)),
                                                     details != std::string::npos || text.starts_with("aten::")});
                        });
    Recording recording{.format = "nsys", .vendor = Vendor::Nvidia};
    tables.forEach("TARGET_INFO_GPU", {"name", "smCount"}, [&](const Row& row) {
        static const RE2 model(R"(([-\w ()./]{1,60}))");
        // Windows also lists adapters that can't compute.
        if (row.isNull(1) || row.integer(1) > 0)
            RE2::FullMatch(row.text(0), model, &recording.deviceName);
    });
    return summarised(std::move(events), std::move(recording));
}

void addAscendOperators(EventTables& tables)
{
    constexpr int ThreadBits = 32;
    constexpr int OperatorType = 50001; // others are queues and Python's frames
    ProfileEvents& events = tables.events;
    std::unordered_multimap<std::int64_t, std::uint64_t> launched;
    tables.forEach("CONNECTION_IDS", {"id", "connectionId"},
                   [&](const Row& row) { launched.emplace(row.integer(0), row.integer(1)); });
    tables.forEachEvent(
        "PYTORCH_API", {"startNs", "endNs", "globalTid", "name", "connectionId", "type"},
        [&](TimeSpan span, const Row& row) {
            if (!row.isNull(5) && row.integer(5) != OperatorType)
                return;
            const HostRange range{span, threadOf(row.integer(2), ThreadBits), tables.nameOf(row.integer(3))};
            events.ranges.push_back(range);
            while (const auto link = row.isNull(4) ? decltype(launched)::node_type() : launched.extract(row.integer(4)))
                events.calls.push_back({{span.start, span.start}, range.thread, link.mapped(), range.name});
        });
}

Recording readAscendDatabase(Database& database, const std::stop_token& stop)
{
    EventTables tables(database, "STRING_IDS", stop);
    ProfileEvents& events = tables.events;
    std::unordered_map<std::int64_t, NameId> kernels;
    tables.forEach("COMPUTE_TASK_INFO", {"globalTaskId", "name"},
                   [&](const Row& row) { kernels[row.integer(0)] = tables.nameOf(row.integer(1)); });
    const auto addWork = [&](TimeSpan span, const Row& row, NameId name, DeviceWork::Kind kind) {
        // Older versions don't say which device a collective ran on. They write a file for each.
        const auto device = row.isNull(3) && !events.work.empty() ? events.work.front().device : row.integer(3);
        events.work.push_back({span, row.isNull(2) ? NoCorrelation : static_cast<std::uint64_t>(row.integer(2)), name,
                               static_cast<std::int16_t>(device), kind});
    };
    tables.forEachEvent("TASK", {"startNs", "endNs", "connectionId", "deviceId", "globalTaskId"},
                        [&](TimeSpan span, const Row& row) {
                            if (const auto kernel = kernels.find(row.integer(4)); kernel != kernels.end())
                                addWork(span, row, kernel->second, DeviceWork::Kind::Kernel);
                        });
    if (events.work.empty())
        throw ReadError(Message("unreadable/no-kernels").with("table", kernels.empty() ? "COMPUTE_TASK_INFO" : "TASK"));
    tables.forEachEvent("COMMUNICATION_OP", {"startNs", "endNs", "connectionId", "deviceId", "opName"},
                        [&](TimeSpan span, const Row& row) {
                            addWork(span, row, tables.nameOf(row.integer(4)), DeviceWork::Kind::Communication);
                        });
    addAscendOperators(tables);
    tables.forEachEvent("STEP_TIME", {"startNs", "endNs", "id"}, [&](TimeSpan span, const Row& row) {
        events.steps.push_back({span, static_cast<Step>(row.integer(2))});
    });
    Recording recording{.format = "ascend", .vendor = Vendor::Ascend};
    tables.forEach("RANK_DEVICE_MAP", {"rankId"},
                   [&](const Row& row) { recording.rank = row.isNull(0) ? -1 : static_cast<int>(row.integer(0)); });
    return summarised(std::move(events), std::move(recording));
}

} // namespace

std::optional<Recording> readProfileDatabase(Database& database, const std::stop_token& stop)
{
    if (database.hasTable("StringIds") || database.hasTable("CUPTI_ACTIVITY_KIND_KERNEL"))
        return readNsys(database, stop);
    if (database.hasTable("STRING_IDS") || database.hasTable("COMPUTE_TASK_INFO"))
        return readAscendDatabase(database, stop);
    return {};
}

} // namespace lockstep
