#include "tests/models/readers/formats/text/Texts.h"
#include "tests/support/Loading.h"

#include <QRegularExpression>
#include <QString>

using namespace lockstep;
using namespace lockstep::test;

#include <cmath>

namespace {

/// Three epochs of ten records, each followed by `ending`. @s is the step, @b the batch of epoch @e, @l a falling loss
/// below 3, and @n the step five after.
std::string epochsOf(const char* record, const char* ending = "")
{
    QString text;
    for (int index = 1; index <= 30; ++index) {
        text += QString(QString(record) + '\n' + (index % 10 == 0 ? QString(ending) + '\n' : QString()))
                    .replace("@s", QString::number(10 * index))
                    .replace("@n", QString::number(10 * index + 5))
                    .replace("@b", QString::number((index - 1) % 10 * 10 + 10))
                    .replace("@e", QString::number((index + 9) / 10))
                    .replace("@l", QString::number(3 - index / 64.0, 'f', 6));
    }
    return text.toStdString();
}

void checkIsOnlyTraining(const Run& run)
{
    REQUIRE(valuesOf(run).size() == 30);
    CHECK(std::ranges::max(valuesOf(run)) < 3);
}

} // namespace

TEST_CASE("other lines: a summary under the loss's name stays off the curve, and is kept")
{
    const char* ending =
        GENERATE("epoch @e done at step @s, loss 7.@e, accuracy 0.5", "step @s loss 7.@e", "step @n loss 7.@e acc 0.5");
    const Run run = readLog(epochsOf("step @s loss @l lr 0.1", ending));
    checkIsOnlyTraining(run);
    CHECK(valuesOf(run, "loss (other lines)") == Numbers{7.1, 7.2, 7.3});
    CHECK(hasFinding(run, "guess/other-lines"));
}

TEST_CASE("other lines: without steps, a shorter line at even gaps is a summary")
{
    checkIsOnlyTraining(readLog(epochsOf("loss @l lr 0.1 acc 0.5", "done, loss 7.@e")));
    checkIsOnlyTraining(readLog(epochsOf("loss @l", "avg. loss 7.@e")));
}

TEST_CASE("other lines: one that takes a record's place, or tells of a NaN, is part of the curve")
{
    QString text = QString::fromStdString(epochsOf("step @s loss @l lr 0.1"));
    text.replace(QRegularExpression(R"((step \d00 loss \S+) lr 0.1)"), R"(\1 acc 0.5)");
    checkIsOnlyTraining(readLog(text.toStdString()));
    CHECK(std::isnan(valuesOf(readLog(epochsOf("step @s loss @l lr 0.1", "step @s loss nan"))).back()));
}

TEST_CASE("other lines: a second loss on a line of the same form is in doubt")
{
    const Run run = readLog(epochsOf("step @s loss @l", "step @s loss 7.@e"));
    REQUIRE(run.doubts.size() == 1);
    CHECK(valuesOf(run).back() == 7.3);
    CHECK(run.doubts[0].otherMetrics.at(metric::Loss).values.toVector()
          == valuesOf(readLog(epochsOf("step @s loss @l"))));
}

TEST_CASE("other lines: a part's loss, printed twice a step, leaves the loss in no doubt")
{
    CHECK(readLog(epochsOf("step @s loss @l\nlayer_loss 0.@s\nlayer_loss 1.@s")).doubts.empty());
}

TEST_CASE("other lines: a tag makes an evaluation, if other lines have none")
{
    const char* ending = GENERATE("step @s loss 7.@e acc 0.5 (val)", "step=@s loss=7.@e split=test acc=0.5");
    const Run run = readLog(epochsOf("step @s loss @l acc 0.5", ending));
    checkIsOnlyTraining(run);
    CHECK(valuesOf(run, metric::EvalLoss) == Numbers{7.1, 7.2, 7.3});
    CHECK(stepsOf(run, metric::EvalLoss) == Numbers{100, 200, 300});
    checkIsOnlyTraining(readLog(epochsOf("step @s loss @l acc 0.5 (test)")));
}

TEST_CASE("other lines: records that count from 0 are no restarts of a bar that counts from 1")
{
    QString text;
    for (int step = 0; step < 50; ++step) {
        text += QString("\r 5%|# | %1/50 [00:03<00:30, 1.25it/s, loss=2.%1]").arg(step + 1);
        if (step % 10 == 0)
            text += QString("[%1/50]  loss: 2.5  time: 0.8  data: 0.01\n").arg(step);
    }
    const Run run = readLog(text.toStdString());
    CHECK(run.replaced.empty());
    CHECK(stepsOf(run) == Numbers{0, 10, 20, 30, 40});
}

TEST_CASE("other lines: an evaluation may count the run's steps where records count an epoch's")
{
    const Run run = readLog(epochsOf("epoch @e batch @b loss @l", "epoch @e step @s val_loss 7.@e"));
    CHECK(stepsOf(run, metric::EvalLoss) == Numbers{100, 200, 300});
}

TEST_CASE("other lines: an evaluation's rate and its loss's terms are no closing figures")
{
    const Run run = readLog(
        epochsOf("step @s loss @l samples/s 900.5",
                 "validation: loss=7.@e, ctc_loss=1.5\nacc: 0.@e5, fps: 3000.5\nGenerated 200 tokens, 50.5 tokens/s"));
    CHECK(run.closingSpeed.empty());
    CHECK(run.results.at(metric::EvalLoss) == 7.3);
}

TEST_CASE("inference: a counter may stand in bare brackets, and a logger's name is no field's")
{
    const char* record =
        GENERATE("INFO:root:[@e,   @b] loss: @l", "I0304 10:00:05.250000 77 writer.py:48] [@s] loss=@l");
    CHECK(stepsOf(readLog(epochsOf(record))).back() == 300);
    CHECK(readLog(epochsOf("[4242] loss=@l")).stepAxis == StepAxis::Records);
}

TEST_CASE("inference: names of speed and memory that resemble others")
{
    CHECK_FALSE(readLog(epochsOf("step @s loss @l time/batch: @s")).series(metric::StepTimeMs));
    CHECK(valuesOf(readLog(epochsOf("step @s loss @l, throughput is 50.5 records / second")), metric::SamplesPerS).at(0)
          == 50.5);
    CHECK(readLog(epochsOf("step @s loss @l, mem: 40.5GiB, gpu mem: 900MB")).peakMemoryMib.at(MemoryKind::Unstated)
          == 900);

    const Run table = runFrom(
        "a.csv", "epoch,loss,ce_loss_avg,ce_loss_val,batch_time_avg\n1,2.5,2.4,2.3,0.25\n2,2.25,2.2,2.1,0.25\n");
    CHECK_FALSE(table.series(metric::EvalLoss));
    CHECK(valuesOf(table, metric::StepTimeMs) == Numbers{250, 250});
}
