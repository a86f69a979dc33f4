#include "models/document/Contents.h"
#include "tests/models/review/saving/ReviewDesk.h"
#include "tests/support/Traces.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE_METHOD(ReviewDesk, "The report of two profiles has their waterfall once, whichever metric is compared")
{
    folder.write("work/base.pt.trace.json", trainingTrace(100).text());
    folder.write("work/slow.pt.trace.json", trainingTrace(600).text());
    open("work");
    state.options.metric = GENERATE(as<std::string>(), metric::Loss, metric::StepTimeMs);
    const EvaluationPtr evaluation = evaluate(state);
    const Document report = reportOf(*evaluation, {});
    CHECK(std::ranges::count_if(report.blocks,
                                [](const Document::Block& block) {
                                    const auto* place = std::get_if<FigurePlace>(&block);
                                    return place && place->kind == FigurePlace::Kind::Time;
                                })
          == 1);
}
