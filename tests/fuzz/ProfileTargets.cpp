#include "models/analysis/time/TimeChange.h"
#include "models/readers/Loader.h"
#include "models/readers/formats/profiles/ProfileReaders.h"
#include "tests/fuzz/Targets.h"

#include <cmath>

namespace lockstep::fuzz {
namespace {

void expectPartsToAddUp(const Run& run)
{
    const auto time = timeOf(run, 1);
    for (const Breakdown& whole : time ? time->breakdowns : std::vector<Breakdown>()) {
        double sum = 0;
        double size = 0;
        for (const TimePart& part : whole.changes()) {
            sum += part.afterMs;
            size += std::abs(part.afterMs);
        }
        if (std::abs(sum - whole.afterMs) > 1e-5 * size)
            fail("the parts of a step don't add up");
    }
}

void expectSound(const Recording& recording)
{
    MemoryStream stored(storedRecording(recording));
    expectSame("a stored recording", storedRecording(readStoredRecording(stored)), storedRecording(recording));
    Run run;
    run.profiles.push_back({.recording = std::make_shared<Recording>(recording)});
    expectPartsToAddUp(run);
}

} // namespace

void trace(std::string_view input)
{
    MemoryStream whole{std::string(input)};
    MemoryStream again = whole;
    const Recording recording = readTrace(whole);
    const Recording inPieces = readTrace(again, 61);
    expectSound(recording);
    // Where an event is broken, what follows it may decide where reading resumes.
    if (recording.brokenEvents == 0 && inPieces.brokenEvents == 0 && !recording.isCut && !inPieces.isCut)
        expectSame("a trace in small pieces", storedRecording(inPieces), storedRecording(recording));
}

void ascend(std::string_view input)
{
    MemoryStream text{std::string(input)};
    expectSound(readAscendTable(text));
}

// No mutation would leave a database whole, so the input is its rows: a byte for the table, and two for each value.
void database(std::string_view input)
{
    static constexpr auto Tables = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"CUPTI_ACTIVITY_KIND_KERNEL", "start,end,deviceId,correlationId,globalPid,shortName"},
        {"CUPTI_ACTIVITY_KIND_MEMCPY", "start,end,deviceId,correlationId"},
        {"CUPTI_ACTIVITY_KIND_RUNTIME", "start,end,correlationId,globalTid,nameId"},
        {"NVTX_EVENTS", "start,end,globalTid,textId"},
        {"TASK", "startNs,endNs,deviceId,connectionId,globalTaskId"},
        {"COMPUTE_TASK_INFO", "globalTaskId,name"},
        {"COMMUNICATION_OP", "startNs,endNs,opName,connectionId"},
        {"PYTORCH_API", "startNs,endNs,globalTid,name,connectionId"},
        {"CONNECTION_IDS", "id,connectionId"},
        {"STEP_TIME", "id,startNs,endNs"},
    });
    const auto next = [&input] {
        const int byte = input.empty() ? 0 : static_cast<unsigned char>(input.front());
        input.remove_prefix(input.empty() ? 0 : 1);
        return byte;
    };
    Database tables;
    const auto execute = [&tables](std::initializer_list<std::string_view> parts) {
        std::string statement;
        for (const std::string_view part : parts)
            statement += part;
        tables.execute(statement.c_str());
    };
    execute({"CREATE TABLE ", next() % 2 == 0 ? "StringIds" : "STRING_IDS",
             " AS SELECT column1 AS id, column2 AS value FROM (VALUES (0, 'gemm'), (1, 'nccl'), (2, 'step 1'), "
             "(3, 'step 2'), (4, 'aten::mm'), (5, 'DataLoader'), (6, 'Optimizer.step#SGD'))"});
    while (!input.empty()) {
        const auto& [table, columns] = Tables.at(next() % Tables.size());
        std::string values;
        for (auto left = std::ranges::count(columns, ',') + 1; left > 0; --left) {
            const int shift = next();
            values.append(shift == 0xFF ? "NULL"
                                        : std::to_string(next()).append(" << ").append(std::to_string(shift % 64)));
            values.append(left > 1 ? "," : "");
        }
        execute({"CREATE TABLE IF NOT EXISTS ", table, "(", columns, ")"});
        execute({"INSERT INTO ", table, " VALUES (", values, ")"});
    }
    if (const auto recording = readProfileDatabase(tables))
        expectSound(*recording);
}

void timers(std::string_view input)
{
    std::string log;
    for (const char* step : {"1", "2", "3"})
        log.append("step ").append(step).append(" loss 2.5 step_time 90 ms\n").append(input).append("\n");
    for (const RunPtr& run : loadText(log, "a.log").runs())
        expectPartsToAddUp(*run);
}

} // namespace lockstep::fuzz
