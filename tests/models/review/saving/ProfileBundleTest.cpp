#include "models/analysis/time/TimeChange.h"
#include "models/sources/OpenSource.h"
#include "models/sources/Streams.h"
#include "tests/models/review/saving/ReviewDesk.h"
#include "tests/support/Archives.h"
#include "tests/support/Traces.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE_METHOD(ReviewDesk, "A bundle has a profile's times and none of its metadata")
{
    const bool hasLogs = GENERATE(false, true);
    for (const auto& [name, loadUs] : {std::pair<std::string, long>("base", 100), {"slow", 600}}) {
        MadeUpTrace trace = trainingTrace(loadUs);
        trace.metadata = R"("owner": "project-nightjar", )";
        folder.write("work/" + name + ".pt.trace.json.gz", compressed("gzip", trace.text()));
        if (hasLogs)
            folder.write("work/" + name + ".csv", log(loadUs * 1e-6));
    }
    open("work");
    save("all.lockstep", SaveForm::Bundle);
    std::filesystem::remove_all(at("work"));
    reopen("all.lockstep");

    const EvaluationPtr evaluation = evaluate(state);
    const EvaluatedRun& candidate = *evaluation->withRole(Role::Candidate).at(0);
    REQUIRE(candidate.comparison->time);
    const TimePart largest = candidate.comparison->time->breakdowns.at(0).changes().at(0);
    CHECK(largest.name == "idle: data loading");
    CHECK(largest.deltaMs() == Approx(0.5));
    CHECK(readAll(*openBytes(candidate.run->profiles.at(0).source), 1 << 20).find("nightjar") == std::string::npos);
}
