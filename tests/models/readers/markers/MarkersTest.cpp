#include "models/readers/markers/Markers.h"
#include "tests/support/Loading.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

const std::string Steps = "step 1 loss 4.5\nstep 2 loss 4.25\nstep 3 loss 4.0\n";
const std::string Compiling = "I0101 pass.cc:9] Compiling subgraph with CINN backend\n";

/// A file among the user's markers, for as long as it lives.
struct UserMarkers {
    explicit UserMarkers(const std::string& json)
    {
        qputenv("XDG_CONFIG_HOME", scratch.path().c_str());
        scratch.write("lockstep/markers/own.json", json);
    }
    ~UserMarkers() { qputenv("XDG_CONFIG_HOME", before); }

    Scratch scratch;
    QByteArray before = qgetenv("XDG_CONFIG_HOME");
};

} // namespace

TEST_CASE("A mode is seen by its line, and missed when only the name asks for it")
{
    const Run ran = runFrom("net_cinn.log", "starting\n" + Compiling + Steps + Compiling);
    CHECK(ran.markers.at("CINN").state == Marker::State::Seen);
    CHECK(ran.markers.at("CINN").position.value().line == 2);
    CHECK_FALSE(hasFinding(ran, "mode-not-seen"));

    const Run idle = runFrom("net_cinn.log", Steps);
    CHECK(idle.markers.at("CINN").state == Marker::State::Missing);
    CHECK(hasFinding(idle, "mode-not-seen"));

    CHECK(runFrom("net_nocinn.log", Steps).markers.empty());
    CHECK(runFrom("net_cinn.csv", "step,loss\n1,2\n2,1\n").markers.at("CINN").state == Marker::State::Set);
}

TEST_CASE("A setting counts only when it is on, and a line only for its own launch")
{
    CHECK(runFrom("a.log", "  deterministic_mode ...... True\n" + Steps).markers.at("Deterministic").text
          == "deterministic_mode=True");
    CHECK(runFrom("a.log", "  deterministic_mode ...... False\n" + Steps).markers.empty());
    const std::string launch = "Setting OMP_NUM_THREADS environment variable\n";
    CHECK(runFrom("a.log", launch + Compiling + Steps + launch + Steps).markers.empty());
    CHECK(runFrom("a.log", launch + Steps + launch + Compiling + Steps).markers.contains("CINN"));
}

TEST_CASE("Users add and replace markers, and hear of a file that can't be used")
{
    const std::string log = Compiling + "fused 12 kernels\n" + Steps;
    {
        const UserMarkers own(R"({"markers": [{"name": "Fusion", "lines": ["fused \\d+ kernels"]},
                                              {"name": "CINN", "lines": ["never printed"]}]})");
        const Run run = runFrom("a.log", log);
        REQUIRE(run.markers.size() == 1);
        CHECK(run.markers.at("Fusion").text == "fused 12 kernels");
    }
    const auto [json, problem] = GENERATE(
        table<std::string, std::string>({{"{\n\"markers\": [,]}", "markers/syntax"},
                                         {R"({"markers": [{"lines": ["x"]}]})", "markers/form"},
                                         {R"({"markers": [{"name": "A", "lines": ["(x"]}]})", "markers/pattern"},
                                         {R"({"markers": [{"name": "A", "lines": [".*"]}]})", "markers/pattern"}}));
    const UserMarkers own(json);
    const Run run = runFrom("a.log", log);
    CHECK(hasFinding(run, problem));
    CHECK(run.markers.contains("CINN"));
}
