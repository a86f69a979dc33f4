#include "models/readers/formats/Blocks.h"
#include "models/readers/formats/kernels/KernelTable.h"
#include "tests/models/readers/formats/Inputs.h"
#include "tests/support/Loading.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

const std::string Log = "step 1 loss 4.5\nstep 2 loss 4.25\nstep 3 loss 4.0\n";
const std::string Columns = " Time (%)  Total Time (ns)  Instances  Avg (ns)    Name\n"
                            " --------  ---------------  ---------  --------  -------------------\n"
                            "     75.0        3,000,000      1,500   2,000.0  void mix<int, 4>(a, b)  \n"
                            "     25.0        1,000,000         20  50,000.0  scale\n";
const std::string Csv = "Time (%),Total Time (us),Instances,Avg (us),Name\r\n"
                        "75.0,3000.0,1500,2.0,\"void mix<int, 4>(a, b)\"\r\n"
                        "25.0,\"1,000.0\",20,50.0,scale";

ProfileContents summaryOf(const std::string& text, std::size_t largestRead)
{
    OpenFile file = inputOf("a.log", text);
    LineFeed watch;
    watch.subscribe(probeKernels(file).blocks);
    watch.append(std::make_shared<MemoryStream>(text, largestRead));
    std::string buffer(text.size(), 0);
    std::string passed;
    while (const std::size_t count = watch.read(buffer))
        passed += buffer.substr(0, count);
    CHECK(passed == text);
    Contents contents;
    watch.addBlocksTo(contents);
    return contents.profile;
}

Names profilesOf(const Run& run)
{
    Names names;
    for (const Profile& profile : run.profiles)
        names.push_back(profile.source.fileName());
    return names;
}

} // namespace

TEST_CASE("A kernel summary is found among other reports, in every form and however it is cut up")
{
    const std::string others = " Time (%)  Total Time (ns)  Num Calls  Name\n  100.0  77  3  cuInit\n\n"
                               " Time (%)  Total Time (ns)  Instances  Style  Range\n  100.0  88  3  PushPop  fwd\n\n";
    const std::string text = GENERATE_COPY(
        others + Columns + '\n' + others, Csv,
        std::string("+--+\n| Time(%) | Total Time | Instances | Name |\n+--+\n"
                    "| 75.0 | 3000000 | 1500 | void mix<int, 4>(a, b) |\n| 25.0 | 1000000 | 20 | scale |\n+--+\n"),
        std::string(
            " Time (%)  Total Time (ms)  Instances  GridXYZ  BlockXYZ  Name\n"
            " 75.0  3  1500   8  1  1   128  1  1  void mix<int, 4>(a, b)\n 25.0  1  20  4 1 1  32 1 1  scale\n"));
    const ProfileContents summary = summaryOf(text, GENERATE(1, 7, 100000));
    REQUIRE(summary.kernels.size() == 2);
    CHECK(summary.kernels[0].name == "void mix<int, 4>(a, b)");
    CHECK(summary.kernels[0].totalNs == 3e6);
    CHECK(summary.kernels[0].launches == 1500);
    CHECK(summary.kernels[1].totalNs == 1e6);
    CHECK_FALSE(summary.isPartial);
    CHECK(summaryOf(others, 64).kernels.empty());
}

TEST_CASE("A summary that was cut short says so")
{
    const Run run = runFrom("cut.txt", Columns.substr(0, Columns.find("     25.0")));
    CHECK(run.format == "nsys");
    CHECK(findingsOf(run) == Names{"bad-record/profile"});
}

TEST_CASE("Profiles go to the run that shares their name, or to the only one beside them")
{
    const Members files{{"net.log", Log},
                        {"net_fused.log", Log},
                        {"net.qdrep", "\x01"},
                        {"nsys/net_fused_cuda_gpu_kern_sum.csv", Csv},
                        {"stray_nsys.txt", Columns},
                        {"solo/train.log", Log},
                        {"solo/report1.nsys-rep", "\x01"}};
    const LoadResult result = loadFiles(files);
    std::map<std::string, Names> profiles;
    for (const RunPtr& run : result.runs())
        profiles[run->name] = profilesOf(*run);
    CHECK(profiles
          == decltype(profiles){{"net", {"net.qdrep"}},
                                {"net_fused", {"net_fused_cuda_gpu_kern_sum.csv"}},
                                {"solo", {"report1.nsys-rep"}}});
    REQUIRE(result.skipped.size() == 1);
    CHECK_FALSE(result.skipped[0].isTrouble);
    CHECK(profilesOf(onlyRun(loadFiles(files, "net.log"))) == Names{"net.qdrep"});
}

TEST_CASE("A summary at the end of a training log belongs to that run")
{
    const Run run = runFrom("net.log", Log + '\n' + Columns);
    CHECK(pointsOf(run).size() == 3);
    REQUIRE(run.profiles.size() == 1);
    CHECK(run.profiles[0].kernels.size() == 2);
}
