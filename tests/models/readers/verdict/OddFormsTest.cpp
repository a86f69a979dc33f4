#include "tests/models/readers/verdict/Pairs.h"

// Names, dates and closing lines that resemble others.
namespace lockstep::test {
namespace {

Run runWithFields(const std::string& fields)
{
    return runFrom("a.log", linesOf(1, 40, [&](int step) { return stepLine(step, lossAt(step)) + ", " + fields; }));
}

double meanStepMsOf(const Run& run)
{
    return measurePerformance(run).stepTime.value_or(StepTimes()).meanMs;
}

} // namespace

TEST_CASE("Odd forms: a plural is no rate")
{
    const std::string count = GENERATE("avg_samples: 32", "mean_images: 32", "samples_avg: 32", "avg_tokens: 32");
    const Performance speed = measurePerformance(runWithFields(count + ", avg_ips: 250.5"));
    CHECK(speed.samplesPerS.value_or(0) == Approx(250.5));
    CHECK_FALSE(speed.tokensPerS);
}

TEST_CASE("Odd forms: of a source's and a target's rate, the target's is taken")
{
    CHECK(measurePerformance(runWithFields("900/1200 tok/s;")).tokensPerS.value_or(0) == Approx(1200));
}

TEST_CASE("Odd forms: an average loss is the loss beside one of its terms")
{
    const std::string term = GENERATE("nll_loss", "ce_loss");
    const Run run = runFrom("a.log", linesOf(1, 40, [&](int step) {
                                return "step " + std::to_string(step) + " | " + term + ": " + fixed(lossAt(step) / 2)
                                       + " | avg loss: " + fixed(lossAt(step));
                            }));
    REQUIRE(run.series(metric::Loss));
    CHECK(run.series(metric::Loss)->sourceKey == "avg loss");
}

TEST_CASE("Odd forms: the total in a list of losses is the loss")
{
    const std::string form = GENERATE(" loss {cls 0.25, total @}", " [Losses: cls 0.25, total @, recall: 0.5]");
    const Run run = runFrom("a.log", linesOf(1, 40, [&](int step) {
                                std::string line = "step " + std::to_string(step) + form;
                                return line.replace(line.find('@'), 1, fixed(lossAt(step)));
                            }));
    REQUIRE(run.series(metric::Loss));
    CHECK(run.series(metric::Loss)->sourceKey == "total loss");
}

TEST_CASE("Odd forms: a mean at an epoch's first step doesn't stand for the steps before")
{
    const Run run =
        runFrom("a.log", linesOf(0, 39, [](int record) {
                    const bool opens = record % 4 == 0;
                    return "epoch: " + std::to_string(record / 4) + ", batch_id: " + std::to_string(record % 4 * 100)
                           + ", loss: " + fixed(lossAt(record)) + ", avg_reader_cost: 0.001 sec, avg_batch_cost: "
                           + (opens ? "0.008 sec, ips: 40.0 ins/s" : "0.400 sec, ips: 80.0 ins/s");
                }));
    CHECK(meanStepMsOf(run) == Approx(400));
    CHECK(measurePerformance(run).samplesPerS.value_or(0) == Approx(80));
    CHECK(run.series(metric::Loss)->size() == 40);
}

TEST_CASE("Odd forms: an epoch's first step, which waits for the data, doesn't stand for others")
{
    const int records = GENERATE(2, 4);
    const std::string slow = records == 2 ? "2.0" : "1.0";
    const Run run = runFrom("a.log", linesOf(0, 39, [&](int record) {
                                return "Epoch: [" + std::to_string(record / records) + "]["
                                       + std::to_string(record % records * 50) + "] Time "
                                       + (record % records == 0 ? slow : "0.4") + " (0.5) Data 0.1 (0.1) Loss "
                                       + fixed(lossAt(record));
                            }));
    CHECK(meanStepMsOf(run) == Approx(400));
}

TEST_CASE("Odd forms: the elapsed time after both losses is training's")
{
    const Run run = runFrom("a.log", linesOf(1, 40, [](int record) {
                                return "step " + std::to_string(100 * record) + " Train loss: " + fixed(lossAt(record))
                                       + ", Valid loss: 2.5, Elapsed_time: " + std::to_string(50 * record) + ".5";
                            }));
    CHECK(meanStepMsOf(run) == Approx(500));
}

TEST_CASE("Odd forms: a second launch may have longer epochs")
{
    const auto launch = [](int records) {
        return linesOf(0, 5 * records - 1, [&](int record) {
            return "epoch " + std::to_string(record / records + 1) + " step " + std::to_string(record % records * 10)
                   + " loss " + fixed(lossAt(record));
        });
    };
    const Run run = runFrom("a.log", launch(3) + launch(6));
    CHECK(run.replaced.size() == 1);
    CHECK(run.series(metric::Loss)->size() == 30);
    CHECK(run.series(metric::Loss)->steps.back() == 290);
}

TEST_CASE("Odd forms: a rounded step that stands still doesn't count within epochs")
{
    const Run run =
        runFrom("a.log", linesOf(1, 40, [](int record) {
                    const std::string step =
                        record < 4 ? std::to_string(250 * record) : std::to_string(record / 4) + 'K';
                    return "step:" + step + " ep:" + std::to_string(20 * record) + " loss:" + fixed(lossAt(record));
                }));
    CHECK(run.series(metric::Loss)->steps.back() == 10'000);
}

TEST_CASE("Odd forms: a cumulative time gives the step time")
{
    const Run run =
        runFrom("a.csv", "step,loss,cumulative_time_ms\n" + linesOf(1, 40, [](int step) {
                             return std::to_string(step) + ',' + fixed(lossAt(step)) + ',' + std::to_string(750 * step);
                         }));
    CHECK(meanStepMsOf(run) == Approx(750));
}

TEST_CASE("Odd forms: a date with a year of two digits runs on over midnight")
{
    using Dates = std::pair<std::string, std::string>;
    const Dates dates = GENERATE(Dates{"03/04/31", "03/05/31"}, Dates{"31/03/04", "31/03/05"},
                                 Dates{"31-12-31", "32-01-01"}, Dates{"12/03/31", "13/03/31"});
    const Run run = runFrom("a.log", linesOf(1, 40, [&](int record) {
                                const std::string stamp = record < 20
                                                              ? dates.first + " 23:" + std::to_string(40 + record)
                                                              : dates.second + " 00:" + (record < 30 ? "0" : "")
                                                                    + std::to_string(record - 20);
                                return stamp + ":00 " + stepLine(100 * record, lossAt(record));
                            }));
    CHECK(meanStepMsOf(run) == Approx(600));
    CHECK(run.series(metric::StepTimeMs)->size() == 39);
}

TEST_CASE("Odd forms: a time since 1970 is a clock")
{
    const Run run = runFrom("a.jsonl", linesOf(1, 40, [](int step) {
                                return "{\"step\": " + std::to_string(step) + ", \"loss\": " + fixed(lossAt(step))
                                       + ", \"time\": " + std::to_string(1'900'000'000 + 2 * step) + ".5}";
                            }));
    CHECK(meanStepMsOf(run) == Approx(2000));
}

TEST_CASE("Odd forms: a closing accuracy may be a share, a sentence or COCO's summary")
{
    const auto resultsOf = [](const std::string& closing) {
        std::vector<double> values;
        const Run run = runFrom("a.log", plainLog() + closing);
        values.reserve(run.results.size());
        for (const auto& [name, value] : run.results)
            values.push_back(value);
        return values;
    };
    CHECK(resultsOf("Test set: Accuracy: 385/400 (96%)\n") == std::vector{96.25});
    CHECK(resultsOf("Accuracy of the model on the 400 test images: 61 %\nAccuracy of cat : 12 %\n")
          == std::vector{61.0});
    CHECK(resultsOf(" Average Precision  (AP) @[ IoU=0.50:0.95 | area=   all | maxDets=100 ] = 0.250\n"
                    " Average Precision  (AP) @[ IoU=0.50      | area=   all | maxDets=100 ] = 0.500\n"
                    " Average Precision  (AP) @[ IoU=0.50:0.95 | area= small | maxDets=100 ] = 0.125\n"
                    " Average Recall     (AR) @[ IoU=0.50:0.95 | area=   all | maxDets=100 ] = 0.750\n")
          == std::vector{0.25});
}

} // namespace lockstep::test
