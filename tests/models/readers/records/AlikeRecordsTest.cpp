#include "models/readers/records/RecordCollector.h"
#include "tests/support/Readings.h"

#include <cmath>
#include <random>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("Records that are gathered into columns give the same runs as one by one")
{
    for (unsigned seed = 0; seed < 8; ++seed) {
        INFO("seed " << seed);
        std::mt19937 random(seed);
        RecordCollector plain("json");
        RecordCollector gathering("json");
        gathering.gatherAlikeRecords();
        const auto add = [&](const std::vector<std::pair<std::string, double>>& record, std::uint32_t line) {
            for (RecordCollector* collector : {&plain, &gathering}) {
                for (const auto& [name, value] : record)
                    collector->addNumber(collector->field(name), value);
                collector->endRecord({line, line});
            }
        };
        double step = 0;
        for (std::uint32_t line = 1; line <= 5000; ++line) {
            // Now and then a restart, a repeated step, a NaN or an evaluation.
            step = std::max(1.0, step + (random() % 1500 == 0 ? -40 : random() % 700 == 0 ? 0 : 1));
            const double loss = random() % 900 == 0 ? std::nan("") : 2 + static_cast<double>(random() % 100) / 100;
            const double epoch = seed % 2 == 0 ? step / 1024 : std::floor(step / 1024);
            add({{"epoch", epoch}, {"loss", loss}, {"step_time", 0.5}, {"step", step}}, line);
            if (random() % 600 == 0)
                add({{"eval_loss", loss}, {"step", step}}, line);
            if (line == 3333)
                requireSameFacts(gathering.snapshot(), plain.snapshot());
        }
        const Reading gathered = gathering.finish();
        const Reading expected = plain.finish();
        requireSameFacts(gathered, expected);
        REQUIRE(expected.runs.size() == 1);
        CHECK(gathered.runs[0].progress.epochs.count == expected.runs[0].progress.epochs.count);
        CHECK(gathered.runs[0].progress.epochs.lastEndsAfter == expected.runs[0].progress.epochs.lastEndsAfter);
    }
}
