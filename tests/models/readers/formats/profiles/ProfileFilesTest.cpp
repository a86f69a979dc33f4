#include "models/readers/formats/profiles/ProfileReaders.h"
#include "tests/support/Loading.h"
#include "tests/support/Traces.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

const std::string ProfiledLog = "step 1 loss 4.5\nstep 2 loss 4.25\nstep 3 loss 4.0\n";

const std::string KernelDetails = "Step Id,Name,Type,Accelerator Core,Start Time(us),Duration(us),Input Shapes\r\n"
                                  "3,MatMul1,MatMul,AI_CORE,1736000000000000.125\t,100.5,\"\"\"8,8;8,8\"\"\"\r\n"
                                  "3,allreduce,N/A,COMMUNICATION,1736000000000050.125\t,150,N/A\r\n"
                                  "4,MatMul2,N/A,N/A,1736000000000300.125\t,100.5,N/A\r\n";

std::string databaseOf(std::initializer_list<const char*> statements)
{
    Database database;
    for (const char* statement : statements)
        database.execute(statement);
    return database.bytes();
}

std::string nsysExport()
{
    // Two processes, whose launches have the same number.
    return databaseOf({
        "CREATE TABLE StringIds(id, value)",
        "INSERT INTO StringIds VALUES (1, 'tile'), (2, 'ncclKernel'), (3, 'cudaLaunchKernel'), (4, 'iteration 7')",
        "CREATE TABLE CUPTI_ACTIVITY_KIND_KERNEL(start, end, deviceId, correlationId, globalPid, shortName)",
        "INSERT INTO CUPTI_ACTIVITY_KIND_KERNEL VALUES (100, 400, 1, 9, 2 << 24, 1), (100, 300, 0, 9, 1 << 24, 1)",
        "INSERT INTO CUPTI_ACTIVITY_KIND_KERNEL VALUES (250, 500, 0, 10, 1 << 24, 2)",
        "CREATE TABLE CUPTI_ACTIVITY_KIND_RUNTIME(start, end, correlationId, globalTid, nameId)",
        "INSERT INTO CUPTI_ACTIVITY_KIND_RUNTIME VALUES (20, 30, 9, (1 << 24) + 5, 3), (20, 30, 9, (2 << 24) + 6, 3)",
        "CREATE TABLE NVTX_EVENTS(start, end, globalTid, text, textId)",
        "INSERT INTO NVTX_EVENTS VALUES (10, 40, (1 << 24) + 5, 'aten::mm, op_id = 4', NULL)",
        "INSERT INTO NVTX_EVENTS VALUES (10, 40, (2 << 24) + 6, 'aten::layer_norm, op_id = 4', NULL)",
        "INSERT INTO NVTX_EVENTS VALUES (0, 600, (1 << 24) + 5, NULL, 4), (5, NULL, 1, 'mark', NULL)",
        "CREATE TABLE TARGET_INFO_GPU(name, smCount)",
        "INSERT INTO TARGET_INFO_GPU VALUES ('Big 9', 80), ('Basic Display', 0)",
    });
}

std::map<std::string, std::vector<int>> profiledRanks(const Members& files)
{
    std::map<std::string, std::vector<int>> ranks;
    for (const RunPtr& run : loadFiles(files).runs()) {
        std::vector<int>& own = ranks[run->name];
        for (const Profile& profile : run->profiles)
            own.push_back(profile.recording->rank);
    }
    return ranks;
}

} // namespace

TEST_CASE("Ascend's profile folder is one run, whatever else it holds")
{
    const std::string folder = "npu/host_41_20310304100005123_ascend_pt/";
    const LoadResult result =
        loadFiles({{folder + "ASCEND_PROFILER_OUTPUT/kernel_details.csv", KernelDetails},
                   {folder + "ASCEND_PROFILER_OUTPUT/step_trace_time.csv", "Step,Free\n3,1\n4,2\n"},
                   {folder + "profiler_info_6.json", "{}"}});
    const Run run = onlyRun(result);
    CHECK(result.skipped.empty());
    const Recording& recording = *run.profiles.at(0).recording;
    CHECK(recording.rank == 6);
    CHECK(recording.devices.at(0).whole.computeNs == 201'000);
    CHECK(recording.devices.at(0).whole.communicationNs == 99'500);
    CHECK(pointsOf(run, metric::StepTimeMs) == Points{{3, 0.2}, {4, 0.2005}});
    CHECK(recording.devices.at(0).kernels.at(0).launches == 2);
}

TEST_CASE("Ascend's profile table is read as a spreadsheet or a Chinese keyboard leaves it")
{
    const std::string table =
        GENERATE("Name,Accelerator Core,Start Time（us）,Duration（us）\nAdd,AI_CORE,１０.５,1200.25\n",
                 "Name,Accelerator Core,Start Time(us),Duration(us)\nAdd,AI_CORE,\"1,736,000,000.5\",\"1,200.25\"\n",
                 "Name;Accelerator Core;Start Time(us);Duration(us)\nAdd;AI_CORE;1 736 000 000,5;1.200,25\n");
    CHECK(runFrom("kernels.csv", table).profiles.at(0).recording->devices.at(0).whole.computeNs == 1'200'250);
}

TEST_CASE("Ascend's profile database gives kernels, collectives and operators")
{
    const Run run =
        runFrom("ascend_pytorch_profiler_0.db",
                databaseOf({
                    "CREATE TABLE STRING_IDS(id, value)",
                    "INSERT INTO STRING_IDS VALUES (1, 'Cube'), (2, 'hcom_allReduce__1_0'), (3, 'aten::mm')",
                    "CREATE TABLE TASK(startNs, endNs, deviceId, connectionId, globalTaskId)",
                    "INSERT INTO TASK VALUES (100, 200, 3, 70, 1), (0, 900, 3, 71, 2)",
                    "CREATE TABLE COMPUTE_TASK_INFO(globalTaskId, name)",
                    "INSERT INTO COMPUTE_TASK_INFO VALUES (1, 1)",
                    "CREATE TABLE COMMUNICATION_OP(opName, startNs, endNs, connectionId)",
                    "INSERT INTO COMMUNICATION_OP VALUES (2, 150, 260, 71)",
                    "CREATE TABLE PYTORCH_API(startNs, endNs, globalTid, name, connectionId, type)",
                    "INSERT INTO PYTORCH_API VALUES ('10', '30', 5, 3, 0, 50001)",
                    "CREATE TABLE CONNECTION_IDS(id, connectionId)",
                    "INSERT INTO CONNECTION_IDS VALUES (0, 70)",
                }));
    REQUIRE(run.profiles.at(0).recording->devices.size() == 1);
    const DeviceTime& device = run.profiles[0].recording->devices[0];
    CHECK(device.whole.spanNs() == 160);
    CHECK(device.whole.communicationNs == 60);
    CHECK(device.kernels.at(0).op == "aten::mm");
}

TEST_CASE("An nsys profile gives each device, on disk or packed, whichever tables it lacks")
{
    const Run run = GENERATE(true, false) ? runFrom("a b%?.sqlite", nsysExport())
                                          : onlyRun(loadFiles({{"a.sqlite.gz", compressed("gzip", nsysExport())}}));
    const std::vector<DeviceTime>& devices = run.profiles.at(0).recording->devices;
    REQUIRE(devices.size() == 2);
    CHECK(run.profiles[0].recording->deviceName == "Big 9");
    CHECK(devices[0].whole.communicationNs == 200);
    CHECK(devices[0].steps.at(0).number == 7);
    CHECK(devices[0].kernels.back().category == Category::Matmul);
    CHECK(devices[1].kernels.at(0).category == Category::Norm);
}

TEST_CASE("A profile database that is damaged or lacks its tables is refused by name")
{
    CHECK(refusalOf("a.sqlite", nsysExport().substr(0, 5000)) == "unreadable/database");
    CHECK(refusalOf("a.sqlite", databaseOf({"CREATE TABLE StringIds(id, value)"})) == "unreadable/no-kernels");
    CHECK(refusalOf("a.sqlite", databaseOf({"CREATE TABLE CUPTI_ACTIVITY_KIND_KERNEL(start)"}))
          == "unreadable/profile-table");
    const LoadResult beside = loadFiles({{"net.log", ProfiledLog}, {"net.sqlite", nsysExport().substr(0, 5000)}});
    CHECK(beside.skipped.at(0).reason.id() == "unreadable/database");
    CHECK_FALSE(beside.skipped[0].isTrouble);
}

TEST_CASE("Profiles of one job's ranks make one run, and others stay apart")
{
    using Ranks = std::map<std::string, std::vector<int>>;
    const std::string first = trainingTrace(100, 0).text();
    const std::string second = trainingTrace(100, 1).text();
    CHECK(profiledRanks({{"old_rank1.json", second},
                         {"old_rank0.json", first},
                         {"new_rank0.json", first},
                         {"new_rank1.json", second}})
          == Ranks{{"old", {0, 1}}, {"new", {0, 1}}});
    CHECK(profiledRanks({{"a/left_11.1700000000001.pt.trace.json", first},
                         {"a/right_9.1700000000002.pt.trace.json", second},
                         {"b/rank-0.json", first},
                         {"b/rank-1.json", second}})
          == Ranks{{"a", {0, 1}}, {"b", {0, 1}}});
    CHECK(profiledRanks({{"eager.json", first}, {"fused.json", second}}) == Ranks{{"eager", {0}}, {"fused", {1}}});
    CHECK(profiledRanks({{"h_1.1700000000001.pt.trace.json", first}, {"h_2.1700000009001.pt.trace.json", first}}).size()
          == 2);
}

TEST_CASE("Profiles join their log, which keeps its own times")
{
    const std::string first = trainingTrace(100, 0).text();
    const Members files{{"a/train.log", ProfiledLog},
                        {"a/profile_traces/iteration_10/rank0_trace.json", first},
                        {"a/profile_traces/iteration_10/rank1_trace.json", trainingTrace(100, 1).text()},
                        {"gpt.log", ProfiledLog},
                        {"gpt_trace.json", first},
                        {"bert.log", ProfiledLog}};
    CHECK(profiledRanks(files) == std::map<std::string, std::vector<int>>{{"a", {0, 1}}, {"gpt", {0}}, {"bert", {}}});
    const Run named = onlyRun(loadFiles(files, "gpt.log"));
    CHECK(named.profiles.size() == 1);
    CHECK_FALSE(named.series(metric::StepTimeMs));
}
