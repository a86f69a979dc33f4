#include "models/readers/records/Combine.h"
#include "tests/models/readers/formats/text/Texts.h"
#include "tests/support/Loading.h"

#include <QTime>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// The pattern for each of `count` records. @s is the step, @l a falling loss, and @t the time of day.
std::string recordsOf(const char* pattern, int count, int stride = 1, int secondsApart = 0)
{
    QString text;
    for (int record = 1; record <= count; ++record) {
        text += QString(pattern)
                    .replace("@s", QString::number(record * stride))
                    .replace("@l", QString::number(9 - record / 64.0, 'f', 6))
                    .replace("@t", QTime(10, 0).addSecs(record * secondsApart).toString("'2031-03-04 'HH:mm:ss"));
        text += '\n';
    }
    return text.toStdString();
}

double lastTimeOf(const Run& run)
{
    return valuesOf(run, metric::StepTimeMs)
        .at(run.series(metric::StepTimeMs) ? run.series(metric::StepTimeMs)->size() - 1 : 0);
}

const Series& otherReading(const Run& run, Doubt::About about, const char* name)
{
    REQUIRE(run.doubts.size() == 1);
    CHECK(run.doubts.front().about == about);
    return run.doubts.front().otherMetrics.at(name);
}

std::string barAt(int count, int total, const std::string& loss)
{
    return " 50%|#   | " + std::to_string(count) + "/" + std::to_string(total)
           + (count == 0 ? " [00:00<?, ?it/s" : " [00:03<00:30, 1.25it/s") + ", loss=" + loss + "]\r";
}

} // namespace

TEST_CASE("inference: a clear reading has no doubt")
{
    const char* pattern =
        GENERATE("step @s loss @l aux_loss 0.5 step_time 0.25", "step @s global_step @s loss @l dt 250ms mfu 0.4",
                 "iter @s loss @l time 0.25 data_time 0.01");
    const Run run = readLog(recordsOf(pattern, 20, 10));
    CHECK(run.doubts.empty());
    CHECK(lastTimeOf(run) == 250);
}

TEST_CASE("inference: the counter that more records have is the step")
{
    const std::string text = recordsOf("step @s loss @l global_step @s", 30) + "step 31 loss 2.5\n";
    CHECK(stepsOf(readLog(text)).size() == 31);
}

TEST_CASE("inference: a launcher's prefix names the rank, and no step")
{
    const Run run = readLog(recordsOf("[1,0]<stdout>:Epoch[0] Batch [@s] loss=@l", 3, 20)
                            + recordsOf("[1,0]<stdout>:Epoch[1] Batch [@s] loss=@l", 3, 20));
    CHECK(stepsOf(run) == Numbers{20, 40, 60, 80, 100, 120});
}

TEST_CASE("inference: evaluation lines are no training curve, however many")
{
    const std::string pass = recordsOf("[@s/50] loss @l", 50);
    CHECK(stepsOf(readLog(recordsOf("step @s loss @l lr 0.1", 6) + pass + pass)).size() == 6);
    const Run run = readLog(recordsOf("Epoch: @s/3\n train_stats: {'loss': @l}\n val_stats: {'loss': 0.@s5}", 3));
    CHECK(valuesOf(run).size() == 3);
    CHECK(valuesOf(run, metric::EvalLoss) == Numbers{0.15, 0.25, 0.35});
}

TEST_CASE("inference: a global step stays one after a false start")
{
    const Run run = readLog(recordsOf("epoch 1 iter @s/99 loss @l", 5, 10)
                            + recordsOf("epoch 1 iter @s/99 loss @l", 2, 10) + "epoch 2 iter 30/99 loss 2.5\n");
    CHECK(stepsOf(run) == Numbers{10, 20, 30});
}

TEST_CASE("inference: a launch from scratch after a resumed one has all its epochs")
{
    const Run run = readLog(recordsOf("epoch 40 batch @s/2 loss @l", 2) + recordsOf("epoch 1 batch @s/2 loss @l", 2)
                            + recordsOf("epoch 2 batch @s/2 loss @l", 2));
    CHECK(stepsOf(run) == Numbers{1, 2, 3, 4});
    CHECK(run.replaced.size() == 1);
}

TEST_CASE("inference: odd records are taken, or else counted and told")
{
    const std::string text = recordsOf("step @s loss @l lr 0.1 acc 0.5", 60);
    CHECK(stepsOf(readLog(text + "^[[Astep 61 loss 2.5 lr 0.1 acc 0.5\n")).size() == 61);
    const Run run = readLog(text + recordsOf("loss @l lr 0.1 acc 0.5", 2));
    const auto told = std::ranges::find(run.findings, "bad-record", &Finding::code);
    REQUIRE(told != run.findings.end());
    CHECK(told->message == Message("bad-record/no-step").with("count", 2).with("line", 61));

    const std::string known = recordsOf("step:1@s/90 train_loss:@l train_time:@s00ms step_avg:9.5ms", 5);
    for (const std::string mean : {" step_avg:nanms", ""}) {
        const std::string pattern = "step:@s/90 train_loss:@l train_time:@sms" + mean;
        CHECK(stepsOf(readLog(recordsOf(pattern.c_str(), 3).append(known))).size() == 8);
    }
}

TEST_CASE("inference: the rest of the log says what a time covers, and in which unit")
{
    const std::string text = GENERATE(
        as<std::string>(), recordsOf("@t step @s loss @l time 4.0s", 20, 10, 4),
        recordsOf("@t step @s loss @l took 0.4s", 20, 10, 4), recordsOf("@t step @s loss @l step_time 400", 20, 10, 4),
        recordsOf("loss = @l, step = @s (4.0 sec)\nglobal_step/sec: 2.5", 20, 10),
        "global_batch_size: 64\n" + recordsOf("step @s loss @l time 4.0s samples/s: 160.0", 20, 10));
    INFO(text);
    const Run run = readLog(text);
    CHECK(lastTimeOf(run) == 400);
    CHECK(run.doubts.empty());
}

TEST_CASE("inference: a time that nothing confirms keeps its other reading")
{
    const Run run = readLog(recordsOf("step @s loss @l took 4.0s", 20, 10));
    CHECK(lastTimeOf(run) == 400);
    CHECK(otherReading(run, Doubt::About::Speed, metric::StepTimeMs).values.back() == 4000);

    const Run partial = readLog(recordsOf("@t step @s loss @l step_time 0.5s", 20, 1, 4));
    CHECK(lastTimeOf(partial) == 500);
    CHECK(otherReading(partial, Doubt::About::Speed, metric::StepTimeMs).values.back() == 4000);
    CHECK(
        hasFinding(readLog("global_batch_size: 64\n" + recordsOf("step @s loss @l step_time 4s samples/s: 160.0", 20)),
                   "guess/time-against-rate"));
}

TEST_CASE("inference: a time from a line that ran into one record is not the step time")
{
    const std::string text = recordsOf("step @s loss @l", 20) + "step 21 loss 2.5 saved (31.5 sec)\n";
    CHECK_FALSE(readLog(text).series(metric::StepTimeMs));
}

TEST_CASE("inference: a table's comma that may mark thousands is a doubt")
{
    const auto result = loadFiles({{"a.csv", "step;loss\n1;2,500\n2;2,250\n"}});
    CHECK(otherReading(*result.runs().at(0), Doubt::About::Loss, metric::Loss).values.toVector()
          == Numbers{2500, 2250});
}

TEST_CASE("inference: the other reading of a run in two files spans both")
{
    Run first = readLog("step 1 d_loss 0.5 g_loss 2.5\nstep 2 d_loss 0.4 g_loss 9.5\n");
    Run second = readLog("step 2 d_loss 0.3 g_loss 3.5\nstep 3 d_loss 0.2 g_loss 4.5\n");
    const Run whole = combineLaunches({std::move(first), std::move(second)});
    CHECK(otherReading(whole, Doubt::About::Loss, metric::Loss).values.toVector() == Numbers{2.5, 3.5, 4.5});
}

TEST_CASE("inference: records share the rise of a total that is coarsely rounded")
{
    std::string text;
    int step = 0;
    for (const char* minutes : {"1", "2", "2", "3", "4", "4", "5"})
        text += "step " + std::to_string(step += 10) + " loss 2.5 elapsed " + minutes + "min\n";
    CHECK(valuesOf(readLog(text), metric::StepTimeMs) == Numbers{6000, 3000, 3000, 6000, 3000, 3000});
}

TEST_CASE("inference: a close runner-up for the loss is kept with its series")
{
    const auto otherLoss = [](const std::string& text) {
        return otherReading(readLog(text), Doubt::About::Loss, metric::Loss).values.toVector();
    };
    CHECK(otherLoss("step 1 d_loss 0.5 g_loss 2.5\nstep 2 d_loss 0.4 g_loss 2.6\n") == Numbers{2.5, 2.6});
    CHECK(otherLoss("step 1 d_loss 0.5\nstep 1 g_loss 2.5\nstep 2 d_loss 0.4\nstep 2 g_loss 2.6\n")
          == Numbers{2.5, 2.6});
    CHECK(otherLoss("step 1 loss 2,500\nstep 2 loss 2,250\n") == Numbers{2.5, 2.25});
    CHECK(otherLoss("step 1 loss 3.5\nstep 1 loss 2.5\nstep 2 loss 1.5\nstep 2 loss 2.5\n") == Numbers{3, 2});
}

TEST_CASE("inference: memory without a unit is judged by its size")
{
    CHECK(readLog(recordsOf("step @s loss @l mem 1.5", 3)).doubts.empty());
    CHECK(readLog(recordsOf("step @s loss @l mem 1073741824", 3)).peakMemoryMib.begin()->second == 1024);
    const Run run = readLog(recordsOf("step @s loss @l mem 150", 3));
    CHECK(otherReading(run, Doubt::About::Memory, metric::MemoryMib).values.back() == 150);
    CHECK(run.doubts.front().otherPeakMemoryMib.begin()->second == 150);
}

TEST_CASE("inference: timings that come before their step's line go to that step")
{
    const Run run = readLog(recordsOf("step_time 0.@ss\nstep @s loss @l", 4));
    CHECK(stepsOf(run, metric::StepTimeMs) == Numbers{1, 2, 3, 4});
    CHECK(valuesOf(run, metric::StepTimeMs) == Numbers{100, 200, 300, 400});
    CHECK(valuesOf(readLog(recordsOf("step @s loss @l\nstep_time 0.@ss", 4)), metric::StepTimeMs)
          == Numbers{100, 200, 300, 400});
}

TEST_CASE("inference: a bar that shows each loss before it counts the step counts from 1")
{
    const Run run = readLog(barAt(0, 3, "3.5") + barAt(1, 3, "3.5") + barAt(1, 3, "2.5") + barAt(2, 3, "2.5")
                            + barAt(2, 3, "1.5") + barAt(3, 3, "1.5") + "\n");
    CHECK(stepsOf(run) == Numbers{1, 2, 3});
    CHECK(valuesOf(run) == Numbers{3.5, 2.5, 1.5});
}

TEST_CASE("inference: short bars are the curve, and their summaries count the epochs")
{
    const QString summary = GENERATE("[%1/50] loss 0.%1", "Epoch %1 loss 0.%1");
    std::string text;
    for (int epoch = 1; epoch <= 4; ++epoch) {
        for (int count = 1; count <= 3; ++count)
            text += barAt(count, 3, std::to_string(20 - 3 * epoch - count) + ".5");
        text += "\n" + summary.arg(epoch).toStdString() + "\n";
    }
    const Run run = readLog(text);
    CHECK(stepsOf(run) == Numbers{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
    CHECK(run.replaced.empty());
}

TEST_CASE("inference: logs of one folder are read the same way")
{
    const auto result = loadFiles({{"a.log", recordsOf("step @s loss @l time 8.0s", 20, 100)},
                                   {"b.log", recordsOf("step @s loss @l time 80.0s", 20, 100)},
                                   {"c.log", recordsOf("step @s d_loss @l g_loss 1.@s", 20)},
                                   {"d.log", recordsOf("step @s g_loss 1.@s d_loss @l", 20)}});
    REQUIRE(result.runs().size() == 4);
    CHECK(lastTimeOf(readLog(recordsOf("step @s loss @l time 80.0s", 20, 100))) == 800);
    CHECK(lastTimeOf(*result.runs()[0]) == 8000);
    CHECK(lastTimeOf(*result.runs()[1]) == 80000);
    CHECK(otherReading(*result.runs()[1], Doubt::About::Speed, metric::StepTimeMs).values.back() == 800);
    CHECK(result.runs()[3]->series(metric::Loss)->sourceKey == "d_loss");
    CHECK(result.runs()[3]->series("g_loss"));
}

TEST_CASE("inference: a table's loss is the one that is a curve")
{
    const auto result = loadFiles({{"a.csv", "step,train_loss,loss\n" + recordsOf("@s,@l,", 20) + "21,2.5,4.5\n"}});
    CHECK(result.runs().at(0)->series(metric::Loss)->sourceKey == "train_loss");
}

TEST_CASE("inference: bare seconds after a loss are a time")
{
    CHECK(lastTimeOf(readLog(recordsOf("step @s | loss @l | 0.25s", 20))) == 250);
    CHECK(lastTimeOf(readLog(recordsOf("@t step @s | loss @l | 4s", 20, 10, 4))) == 400);
}

TEST_CASE("inference: a bare number that rises beside a count that stands still is the step")
{
    const Run run = readLog(recordsOf("[1/9] @s), Loss: @l", 5, 100) + "[2/9] 600), Loss: 2.5\n");
    CHECK(stepsOf(run) == Numbers{100, 200, 300, 400, 500, 600});
    CHECK(run.doubts.empty());
}

TEST_CASE("inference: what a bar goes on showing is no new record")
{
    std::string text;
    std::string evaluation;
    for (int epoch = 0; epoch < 3; ++epoch) {
        const auto draw = [&](int count) {
            text += "Epoch " + std::to_string(epoch) + ":"
                    + barAt(count, 5, std::to_string(30 - 5 * epoch - count) + ".5" + evaluation);
        };
        for (int count = epoch == 0 ? 1 : 0; count <= 5; ++count)
            draw(count);
        evaluation = ", val_loss=" + std::to_string(9 - epoch) + ".5";
        draw(5);
    }
    const Run run = readLog(text + "\n");
    CHECK(stepsOf(run).back() == 15);
    CHECK(stepsOf(run, metric::EvalLoss) == Numbers{5, 10, 15});
    CHECK(valuesOf(run, metric::EvalLoss) == Numbers{9.5, 8.5, 7.5});
}

TEST_CASE("inference: a step is known in a sentence, after a hash and in Chinese")
{
    const char* pattern =
        GENERATE("#@s loss=@l", "After @s training step(s), loss on training batch is @l.", "第1轮 第@s批 损失:@l");
    CHECK(stepsOf(readLog(recordsOf(pattern, 4, 10))) == Numbers{10, 20, 30, 40});
}

TEST_CASE("inference: a total is the loss if it is the sum of the losses beside it")
{
    const Run run = readLog("step 1 box 0.5 cls 2.0 total 2.5\nstep 2 box 0.25 cls 1.0 total 1.25\n");
    CHECK(valuesOf(run) == Numbers{2.5, 1.25});
    CHECK(run.doubts.empty());
    CHECK(valuesOf(readLog("step 1 box 0.5 cls 2.0 total 7.5\nstep 2 box 0.25 cls 1.0 total 7.25\n"))
          == Numbers{0.5, 0.25});
}

TEST_CASE("inference: a counter of the whole run beats that of the epoch")
{
    CHECK(stepsOf(readLog("acc_iter=50, cur_iter=49/900, loss=2.5\nacc_iter=100, cur_iter=99/900, loss=2.25\n"))
          == Numbers{50, 100});
}
