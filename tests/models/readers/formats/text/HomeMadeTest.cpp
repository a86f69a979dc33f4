#include "tests/models/readers/formats/text/Texts.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

constexpr int Epochs = 3;
constexpr int RecordsPerEpoch = 4;
constexpr int Interval = 10;

/// In its lines, @e is the epoch, @i the step within it, @s the global step, @l the loss and @v the eval loss.
struct Style {
    const char* record;
    const char* epochStart = "";
    const char* epochEnd = "";
};

double lossAt(int record)
{
    return 8 - record * 0.25;
}

std::string filled(const char* pattern, int epoch, int record, int recordsPerEpoch)
{
    QString text(pattern);
    text.replace("@e", QString::number(epoch))
        .replace("@i", QString::number((record - (epoch - 1) * recordsPerEpoch) * Interval))
        .replace("@s", QString::number(record * Interval))
        .replace("@l", QString::number(lossAt(record), 'f', 4))
        .replace("@v", QString::number(10.0 - epoch, 'f', 4));
    return text.isEmpty() ? "" : text.toStdString() + '\n';
}

void checkStyle(const Style& style, int recordsPerEpoch, Step stepsPerRecord)
{
    std::string text = "loss_scale: 1024\nmax_steps: 120, epochs: 3, lr: 0.01\nprint(f\"step {i} loss:{loss:.4f}\")\n";
    Numbers steps;
    Numbers losses;
    int record = 0;
    for (int epoch = 1; epoch <= Epochs; ++epoch) {
        text += filled(style.epochStart, epoch, record, recordsPerEpoch);
        for (int i = 0; i < recordsPerEpoch; ++i) {
            text += filled(style.record, epoch, ++record, recordsPerEpoch);
            steps.push_back(record * stepsPerRecord);
            losses.push_back(lossAt(record));
        }
        text += filled(style.epochEnd, epoch, record, recordsPerEpoch);
    }
    const Run run = readLog(text + "Done. Best loss: 0.1234\nfinal loss 0.2345 at step 7\n");
    INFO(style.record);
    CHECK(stepsOf(run) == steps);
    CHECK(valuesOf(run) == losses);
    CHECK(run.replaced.empty());
    if (QString(style.record).contains("@v") || QString(style.epochEnd).contains("@v"))
        CHECK(valuesOf(run, metric::EvalLoss) == Numbers{9, 8, 7});
}

} // namespace

TEST_CASE("home-made logs with a step give the training loss and nothing else as the loss")
{
    const std::vector<Style> styles{
        {"step @s loss @l"},
        {"step=@s,loss=@l,lr=1e-3"},
        {"Step:@s\tLoss:@l"},
        {"step@s loss@l"},
        {"[@s/120] loss: @l", "", "[eval] loss: @v"},
        {"@s: loss=@l"},
        {"@s/120 - loss: @l"},
        {"Step @s of 120, loss @l"},
        {"after @s iterations, the training loss is @l"},
        {"Loss at step @s: @l"},
        {"Average loss at step @s : @l"},
        {"Training loss (for one batch) at step @s: @l"},
        {"Cost after iteration @s: @l"},
        {"Iter @s, Minibatch Loss= @l, Training Accuracy= 0.500"},
        {"INFO:tensorflow:loss = @l, step = @s (1.250 sec)"},
        {"I0304 10:00:05.100000 77 solver.cpp:21] Iteration @s (9.5 iter/s, 1.05s/10 iters), loss = @l\n"
         "I0304 10:00:05.100001 77 solver.cpp:22]     Train net output #0: loss = 0.5 (* 1 = 1.5 loss)"},
        {"2031-03-04 10:00:05,123 INFO resnet step @s loss @l"},
        {"2031-03-04 10:00:05.123 | INFO     | __main__:train:88 - step @s | loss @l | lr 1.0e-04"},
        {"{'step': @s, 'loss': tensor(@l, device='cuda:0'), 'lr': 0.001}"},
        {"{'step': @s, 'train/loss': np.float32(@l)}", "", "{'step': @s, 'val/loss': @v}"},
        {R"(INFO metrics: {"loss": @l, "global_step": @s})", "", R"(INFO metrics: {"eval_loss": @v})"},
        {"step:@s - train/loss:@l - train/lr(1e-3):0.010 - actor/entropy_loss:0.500"},
        {"completed step: @s, seconds: 0.250, TFLOP/s/device: 99.500, total_weights: 4096, loss: @l"},
        {"[step=@s/120]\n    optim/total_grad_norm=1.5\n    train/CrossEntropyLoss=@l\n    train/Perplexity=1,200"},
        {"[batch=@s/120]:\n\t Train time/batch: 9\n\t Train loss/train/total: @l"},
        {"| step       | @s |\n| loss       | @l |\n-----------"},
        {"Iter @s: Train loss @l, Learning Rate 1.000e-05, It/sec 2.500", "", "Iter @s: Val loss @v, Val took 3.1s"},
        {"step @s loss @l", "", "Saving checkpoint at step @s with loss 0.5\nValidation at step @s: loss @v"},
        {"step @s loss @l", "", "eval step 1/2 loss 0.5\neval step 2/2 loss @v"},
        {"[GPU0] step @s loss @l\n[GPU1] step @s loss @l"},
        {"epoch: @e step: @i, loss is @l"},
        {"epoch: @e, step: @s, loss: @l"},
        {"Train Epoch: @e [@i/40 (25%)]\tLoss: @l", "", "Test set: Average loss: @v, Accuracy: 91/100 (91%)"},
        {"Epoch: [@e][@i/40]\tTime  0.210 ( 0.250)\tData  0.010 ( 0.020)\tLoss @l (9.9000e+00)\tAcc@1  10.00 (  9.00)",
         "", "Test: [ 0/5]\tTime  0.100 ( 0.100)\tLoss 1.0000e+00 (@v)"},
        {"Train: @e [  @i/40 ( 25%)]  Loss: @l (9.90)  Time: 0.250s, 512.00/s  (0.300s, 430.00/s)  LR: 1.000e-03"},
        {"Epoch: [@e]  [@i/40]  eta: 0:01:05  lr: 0.000100  loss: @l (9.9000)  loss_ce: 0.5000 (0.6000)  time: 0.2500  "
         "max mem: 4000",
         "", "Averaged stats: lr: 0.000100  loss: 1.5000 (1.6000)"},
        {"Epoch [@e/3], Step [@i/40], Loss: @l", "", "Epoch [@e/3] finished, Loss: 0.5000, Val Loss: @v"},
        {"[@e/3][@i/40] Loss: @l"},
        {"[@e,    @i] loss: @l"},
        {"Epoch:[@e/3](@i/40) loss:@l lr:0.000500 epoch_Time:3.0min:"},
        {"Epoch[@e] Batch [@i]\tSpeed: 900.50 samples/sec\tloss=@l"},
        {"| epoch   @e |    @i/   40 batches | lr 20.00 | ms/batch 31.50 | loss  @l | ppl   900.50", "",
         "| end of epoch   @e | time: 30.50s | valid loss  @v | valid ppl   800.50"},
        {"loss: @l  [   @i/   40]", "Epoch @e\n------", "Test Error: \n Accuracy: 50.0%, Avg loss: 0.500000"},
        {"  batch @i loss: @l", "EPOCH @e:"},
        {"[@i/40] loss @l"},
        {"Epoch @e:  50%|█████     | @i/40 [00:05<00:05,  4.00it/s, v_num=0, train_loss_step=@l, train_loss_epoch=9.9]",
         "", "Validation DataLoader 0: 100%|██████████| 5/5 [00:01<00:00,  5.00it/s]"},
        {"Steps:  25%|##5       | @s/120 [00:05<00:15,  1.25s/it, lr=0.0001, step_loss=@l]"},
        {"@e|@s|Loss: @l:  25%|██▌       | @s/120 [00:05<00:15,  4.00it/s]"},
        {"loss: @l:  25%|██▌       | @i/40 [00:05<00:15,  4.00it/s]", "Epoch @e/3"},
        {"@i/40 [=====>........] - ETA: 3s - loss: @l - accuracy: 0.5000", "Epoch @e/3"},
        {"\x1b[1m@i/40\x1b[0m \x1b[32m━━━━━━\x1b[0m \x1b[1m3s\x1b[0m 20ms/step - accuracy: 0.5000 - loss: @l",
         "Epoch @e/3"},
        {"   @e/3   3.5G   @l   0.5   12   640:  50%|█████     | @i/40 [00:05<00:05,  4.00it/s]",
         "  Epoch    GPU_mem   box_loss   cls_loss  Instances       Size"},
        {"|   @s |  @l | 1.0e-03 |", "| step | loss | lr |"},
        {"第@e轮，第@i步，损失：@l，学习率：0.001", "", "验证集损失：@v"},
        {"【训练】轮次：@e　步数：@s　损失值＝@l"},
        {"迭代 @s/120, 损失: @l, 准确率: 0.5000"},
        {"训练次数：@s，Loss：@l", "-----第 @e 轮训练开始-----", "整体测试集上的Loss：@v"},
        {"tick @s loss @l"},
        {"DEBUG TRAIN Batch @e/@i loss @l loss_att 9.5 lr 0.001 rank 0", "",
         "DEBUG CV Batch @e/0 loss 0.5 rank 0\nDEBUG CV Batch @e/10 loss 0.25 rank 0\nINFO Epoch @e CV info cv_loss "
         "@v"},
        {"step @i/40 - loss: @l - 20ms/step", "Epoch @e/3", "Eval begin...\nstep 10/10 - loss: 0.5000 - 8ms/step"},
        {"@s | loss @l | lr 5.0e-05 | 300.50ms"},
        {"@s train @l"},
        {"2031-03-04 10:00:05,100 - test - INFO - step @s loss @l"},
        {"Epoch @e [@i/40] loss @l", "", "Epoch @e [5/10] loss 0.5\nEpoch @e [10/10] loss 0.5"},
    };
    for (const Style& style : styles) {
        DYNAMIC_SECTION(style.record << style.epochEnd)
        {
            checkStyle(style, RecordsPerEpoch, Interval);
        }
    }
}

TEST_CASE("home-made logs with one record an epoch use the epoch as the step")
{
    const std::vector<Style> styles{
        {"Epoch @e: loss=@l val_loss=@v"},
        {"Epoch @e/3 | Train Loss: @l | Train Acc: 50.00% | Val Loss: @v | Val Acc: 40.00%"},
        {"Epoch @e | Train: loss @l acc 0.50 | Val: loss @v acc 0.40"},
        {"[Train] Epoch @e - Avg Loss: @l\n[Val] Epoch @e - Avg Loss: @v"},
        {"Epoch @e/3\n----------\ntrain Loss: @l Acc: 0.5000\nval Loss: @v Acc: 0.4000"},
        {"Epoch: 0@e | Time: 0m 30s\n\tTrain Loss: @l | Train PPL: 50.000\n\t Val. Loss: @v |  Val. PPL: 60.000"},
        {"Epoch @e/3\n40/40 - 2s - loss: @l - val_loss: @v - 2s/epoch - 50ms/step"},
        {"Epoch: 000@e loss_train: @l acc_train: 0.5000 loss_val: @v acc_val: 0.4000 time: 0.0100s"},
        {"Epoch @e: @l loss"},
        {"Epoch: @e | Train Loss: @l Vali Loss: @v Test Loss: 0.5000"},
        {"训练 -> Epoch @e, 损失: @l, 准确率: 0.5000\n验证 -> Epoch @e, 损失: @v, 准确率: 0.4000"},
    };
    for (const Style& style : styles) {
        DYNAMIC_SECTION(style.record)
        {
            checkStyle(style, 1, 1);
        }
    }
}

TEST_CASE("a guess among losses is said, and a plain loss is no guess")
{
    CHECK(hasFinding(readLog("step 1 d_loss 0.5 g_loss 2.5\nstep 2 d_loss 0.4 g_loss 2.6\n"), "guess/loss"));
    CHECK_FALSE(hasFinding(readLog("step 1 aux_loss 0.5 loss 2.5\nstep 2 aux_loss 0.4 loss 2.6\n"), "guess/loss"));
}

TEST_CASE("records without a step are counted, with a finding")
{
    const Run run = readLog("loss: 3.5\nloss: 3.25\nloss: 3.0\n");
    CHECK(stepsOf(run) == Numbers{1, 2, 3});
    CHECK(hasFinding(run, "step-axis/counted"));
}

TEST_CASE("a progress bar that is out of order with the printed dicts gives no steps")
{
    const Run run = readLog(" 60%|######    | 30/50 [00:30<00:20,  1.00it/s]\n"
                            "{'loss': 2.5, 'learning_rate': 4e-05, 'epoch': 0.01}\n"
                            "{'loss': 2.25, 'learning_rate': 3e-05, 'epoch': 0.01}\n"
                            "{'loss': 2.0, 'learning_rate': 2e-05, 'epoch': 0.02}\n");
    CHECK(stepsOf(run) == Numbers{1, 2, 3});
}

TEST_CASE("step times are per step and in milliseconds whatever was logged")
{
    const auto timesOf = [](const std::vector<std::string>& times) {
        std::string text;
        for (std::size_t i = 0; i < times.size(); ++i)
            text += "step " + std::to_string(10 * (i + 1)) + " loss 2.5 " + times[i] + "\n";
        return valuesOf(readLog(text), metric::StepTimeMs);
    };
    CHECK(timesOf({"step_time=0.25s", "step_time=900ms"}) == Numbers{250, 900});
    CHECK(timesOf({"4.00it/s", "2.00s/it"}) == Numbers{250, 2000});
    CHECK(timesOf({"elapsed 5s", "elapsed 10s", "elapsed 14s", "elapsed 20s"}) == Numbers{500, 400, 600});
    CHECK(timesOf({"step_time_ms: 1.14K", "step_time_ms: 950"}) == Numbers{1140, 950});
    CHECK(timesOf({"time: 1900000000", "time: 1900000005"}).empty());
    CHECK(timesOf({"data_time 0.25s", "data_time 0.5s"}).empty());
    CHECK(hasFinding(readLog("step 10 loss 2.5 time 3.0\nstep 20 loss 2.4 time 2.9\n"), "guess/time"));
}
