#include "models/readers/assemble/MetricKinds.h"
#include "models/readers/formats/profiles/KernelNames.h"
#include "models/readers/formats/profiles/ProfileReaders.h"
#include "tests/support/Loading.h"
#include "tests/support/Traces.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

Recording traceFrom(const std::string& text, std::size_t pieceBytes = 1 << 18)
{
    MemoryStream stream(text);
    return readTrace(stream, pieceBytes);
}

std::vector<double> microsecondsOf(const TimeSplit& split)
{
    return {split.computeNs / 1000, split.communicationNs / 1000, split.copiesNs / 1000, split.idleNs / 1000};
}

} // namespace

TEST_CASE("A profile's device time is split by unions, with what has no launch")
{
    MadeUpTrace trace;
    trace.event("kernel", "first", 0, 100).event("kernel", "beside", 50, 100).event("gpu_memset", "Memset", 150, 10);
    trace.event("kernel", "rcclGenericKernel", 140, 60).event("gpu_memcpy", "Memcpy HtoD", 190, 30);
    trace.event("kernel", "__amd_rocclr_copyBuffer.kd", 300, 5).event("gpu_user_annotation", "all", 0, 900);
    const Recording recording = traceFrom(trace.text());
    REQUIRE(recording.devices.size() == 1);
    CHECK(microsecondsOf(recording.devices[0].whole) == std::vector<double>{160, 40, 25, 80});
    CHECK(recording.devices[0].whole.hiddenNs == 20'000);
    CHECK(recording.devices[0].steps.empty());
    CHECK_FALSE(recording.isCut);
}

TEST_CASE("A profile's steps say what the host did while the device was idle")
{
    const DeviceTime device = traceFrom(trainingTrace(500).text()).devices.at(0);
    REQUIRE(device.steps.size() == 3);
    CHECK(device.steps[0].number == 5);
    CHECK(microsecondsOf(device.steps[0].split) == std::vector<double>{600, 200, 0, 600});
    CHECK(device.idleNs == std::array<double, HostStates>{1'500'000, 0, 30'000, 270'000});
    CHECK(device.computeNs.at(static_cast<std::size_t>(Category::Matmul)) == 1'800'000);
}

TEST_CASE("A profile's step lasts until the kernels that it launched are done, and a stub is no step")
{
    MadeUpTrace trace;
    trace.event("kernel", "from_before", 0, 400, R"("device": 0)");
    for (const long step : {0, 1}) {
        trace.event("user_annotation", "ProfilerStep#" + std::to_string(step), step * 100, 100);
        trace.kernel("aten::mm", "gemm", step * 100 + 20, 400 + step * 1000, 1000);
    }
    trace.event("user_annotation", "ProfilerStep#2", 200, 5);
    const DeviceTime device = traceFrom(trace.text()).devices.at(0);
    REQUIRE(device.steps.size() == 2);
    CHECK(microsecondsOf(device.measured) == std::vector<double>{2000, 0, 0, 0});
    REQUIRE(device.kernels.size() == 1);
    CHECK(device.kernels[0].launches == 2);
}

TEST_CASE("A profile's first step starts after the work from before it, even where its own runs beside that")
{
    MadeUpTrace trace{.launches = 50};
    trace.event("user_annotation", "ProfilerStep#0", 0, 100).event("user_annotation", "ProfilerStep#1", 100, 100);
    trace.kernel("aten::add", "early", 5, 20, 10);
    trace.event("kernel", "from_before", 50, 350, R"("device": 0, "correlation": 49)");
    trace.kernel("aten::mm", "gemm", 20, 400, 1000).kernel("aten::mm", "gemm", 120, 1400, 1000);
    const DeviceTime device = traceFrom(trace.text()).devices.at(0);
    CHECK(device.steps.at(0).split.spanNs() == 1'000'000);
    CHECK(std::ranges::count(device.kernels, "from_before", &KernelTime::name) == 0);
}

TEST_CASE("A profile keeps its steps after a first one that tunes, and drops a stub even with no device")
{
    const bool hasDevice = GENERATE(true, false);
    MadeUpTrace trace;
    for (long step = 0; const long count : {300, 20, 20, 0}) {
        trace.event("user_annotation", "ProfilerStep#" + std::to_string(step), step * 10'000, count ? 10'000 : 5);
        for (long start = step * 10'000 + 1; start < step * 10'000 + count * 20; start += 20)
            hasDevice ? trace.kernel("aten::mm", "gemm", start, start + 5, 10)
                      : trace.event("cpu_op", "aten::mm", start, 10);
        ++step;
    }
    CHECK(pointsOf(runFrom("a.json", trace.text()), metric::StepTimeMs) == Points{{0, 10}, {1, 10}, {2, 10}});
}

TEST_CASE("A profile of Ascend at level 0 tells kernels from other tasks by their names")
{
    MadeUpTrace trace;
    const std::string task = R"("Task Type": "Other")";
    trace.event("", "aclnnMm_MatMul", 0, 30, task).event("", "EVENT_WAIT", 30, 500, task);
    trace.event("", "Notify Wait", 30, 500, task).event("", "trans_Cast_7", 90, 10, task);
    CHECK(microsecondsOf(traceFrom(trace.text()).devices.at(0).whole) == std::vector<double>{40, 0, 0, 60});
}

TEST_CASE("A profile without marks is stepped by its optimizer")
{
    MadeUpTrace trace;
    for (const long step : {0, 1, 2}) {
        trace.kernel("aten::mm", "gemm", step * 1000, step * 1000 + 10, 300);
        trace.event("user_annotation", "Optimizer.step#AdamW.step", step * 1000 + 800, 100);
    }
    const DeviceTime device = traceFrom(trace.text()).devices.at(0);
    REQUIRE(device.steps.size() == 2);
    CHECK(device.steps[1].split.spanNs() == 1'000'000);
}

TEST_CASE("A profile's trace is read alike however it is cut up, whatever its strings hold")
{
    MadeUpTrace trace = trainingTrace(500, 1);
    trace.event("python_function", "a\x01\tb \\\"}, {\\\" C:\\dir\\\\", 5, 1, R"("in": [{"ph": "X"}, {"b": {}}])");
    trace.event("cpu_op", "odd }}, {", 6, 1, R"("rate": inf, "list": [{"a": 1}, {"a": "]"}])");
    trace.kernel("aten::add", "last", 3000, 4150, 20);
    const Recording whole = traceFrom(trace.text());
    CHECK(whole.brokenEvents == 0);
    CHECK(whole.rank == 1);
    CHECK(whole.devices.at(0).whole.computeNs == 1'820'000);
    CHECK(storedRecording(traceFrom(trace.text(), GENERATE(1, 13, 100, 333))) == storedRecording(whole));
}

TEST_CASE("A profile is known by its head, however long its metadata")
{
    MadeUpTrace trace = trainingTrace(500);
    trace.metadata = R"("schemaVersion": 1, "deviceProperties": [], "notes": ")" + std::string(1 << 20, 'x') + "\", ";
    CHECK(pointsOf(runFrom("a.json", trace.text()), metric::StepTimeMs).size() == 3);
}

TEST_CASE("A profile's host loads no data when it loads a library")
{
    CHECK(hostStateOf("get_batch") == HostState::LoadingData);
    CHECK(hostStateOf("cuLibraryLoadData") == HostState::Launching);
}

TEST_CASE("A profile's broken event is counted, and those after it are read")
{
    MadeUpTrace trace;
    trace.event("cpu_op", "say \"so\"", 0, 1).event("kernel", "k", 10, 5);
    const Run run = runFrom("a.json", trace.text());
    CHECK(findingsOf(run) == Names{"bad-record/profile-events"});
    CHECK(run.profiles.at(0).recording->devices.at(0).whole.computeNs == 5000);
}

TEST_CASE("A profile of 2021, of Paddle or of Ascend gives its kernels their operators")
{
    const std::string text = GENERATE(as<std::string>(), R"({"traceEvents": [
        {"ph": "X", "cat": "Operator", "name": "aten::mm", "pid": 1, "tid": "5", "ts": 10, "dur": 9},
        {"ph": "X", "cat": "Runtime", "name": "cudaLaunchKernel", "pid": 1, "tid": "5", "ts": 12, "dur": 2, "args": {"correlation": 3}},
        {"args": {"correlation": 3}, "cat": "Kernel", "dur": 0.25, "name": "k", "ph": "X", "pid": 0, "tid": "stream 7", "ts": 2e1}]})",
                                      R"x({"schemaVersion": "1.0.1", "traceEvents": [
        {"name": "matmul[9.000 us]", "pid": 1, "tid": "5(C++)", "ts": 10, "dur": 9.000, "ph": "X", "cat": "Operator", "args": {}},
        {"name": "cudaLaunchKernel[2.000 us]", "pid": 1, "tid": "5(C++)", "ts": 12, "dur": 2, "ph": "X", "cat": "CudaRuntime", "args": {"correlation id": 3}},
        {"name": "k[0.250 us]", "pid": 0, "tid": 7, "ts": 20, "dur": 0.250, "ph": "X", "cat": "Kernel", "args": {"device": 0, "correlation id": 3}},
        {}], "ExtraInfo": {}})x",
                                      R"([
        {"ph": "X", "name": "aten::mm", "pid": 1, "tid": 5, "ts": "1736000000000010.001", "dur": 9, "cat": "cpu_op"},
        {"ph": "X", "name": "aclnnMm", "pid": 1, "tid": 5, "ts": "1736000000000012.5", "dur": 2, "cat": "cpu_op"},
        {"ph": "s", "name": "torch_to_npu", "id": 88, "pid": 1, "tid": 5, "ts": "1736000000000012.5", "cat": "async_npu"},
        {"ph": "f", "name": "torch_to_npu", "id": 88, "pid": 9, "tid": 2, "ts": "1736000000000020.125", "cat": "async_npu"},
        {"name": "Notify Wait", "pid": 9, "tid": 4, "ts": "1736000000000001", "dur": 50, "args": {"Task Type": "Notify Wait"}, "ph": "X"},
        {"name": "k", "pid": 9, "tid": 2, "ts": "1736000000000020.125", "dur": 0.25, "args": {"Task Type": "AI_CORE"}, "ph": "X"}])");
    const Run run = runFrom("trace.json", text);
    CHECK(run.findings.empty());
    const DeviceTime& device = run.profiles.at(0).recording->devices.at(0);
    CHECK(device.whole.spanNs() == 250);
    REQUIRE(device.kernels.size() == 1);
    CHECK(device.kernels[0].name == "k");
    CHECK(device.kernels[0].category == Category::Matmul);
}

TEST_CASE("A profile that is cut short gives what it holds, and says so")
{
    const std::string text = trainingTrace(500).text();
    const Run run = runFrom("cut.json", text.substr(0, text.size() - 40));
    CHECK(hasFinding(run, "bad-record/cut-profile"));
    CHECK(pointsOf(run, metric::StepTimeMs) == Points{{5, 1.4}, {6, 1.4}});

    const std::string packedText = compressed("gzip", text);
    CHECK(hasFinding(runFrom("cut.json.gz", packedText.substr(0, packedText.size() - 20)), "bad-record/cut-profile"));
    CHECK(refusalOf("early.json", text.substr(0, 60)) == "unreadable/cut-profile");
}

TEST_CASE("A profile's names lose what a vendor or a compiler added")
{
    CHECK(plainOperatorName("aten::cudnn_convolution") == plainOperatorName("aten::miopen_convolution"));
    CHECK(plainOperatorName("aten::cudnn_convolution_backward_weight") == "aten::convolution_backward");
    CHECK(plainOperatorName("aten::_convolution") == "aten::convolution");
    CHECK(plainKernelName("triton_poi_fused_add_12", Vendor::Nvidia) == "triton_poi_fused_add");
    CHECK(plainKernelName("triton_red_fused_sum_3_0d1d2de", Vendor::Amd) == "triton_red_fused_sum");
    CHECK(plainKernelName("hcom_allReduce__586_0_1", Vendor::Ascend) == "hcom_allReduce");
    CHECK(plainKernelName("MatMulV217", Vendor::Ascend) == "MatMulV2");
    CHECK(plainKernelName("Conv2D3", Vendor::Ascend) == "Conv2D");
    CHECK(plainKernelName("ampere_sgemm_128x64", Vendor::Nvidia) == "ampere_sgemm_128x64");
    CHECK(categoryOfOperator("aten::batch_norm") == Category::Norm);
    CHECK(categoryOfOperator("aten::upsample_bilinear2d") == Category::Other);
    CHECK(categoryOfKernel("sm90_xmma_fprop_implicit_gemm") == Category::Convolution);
}

TEST_CASE("Kernels that pass tokens between experts, or reduce over ranks, are communication")
{
    for (const char* name : {"void deep_ep::intranode::dispatch<8>(int4*)", "void acme::ep::internode::combine<8>()",
                             "MoeDistributeDispatch", "void one_shot_all_reduce_kernel<float>()"})
        CHECK(categoryOfKernel(name) == Category::Communication);
    CHECK(categoryOfKernel("MatmulAllReduce") == Category::Matmul);
}

TEST_CASE("Timers of a batch are bookkeeping, whatever they are called")
{
    Run run;
    for (const char* name : {"chronos/epoch/avg", "train_batch_wait/avg", "batch_acc"})
        run.metrics[name].append(1, 2);
    findMetricKinds(run);
    CHECK(run.bookkeeping == std::vector<std::string>{"chronos/epoch/avg", "train_batch_wait/avg"});
}
