#include "tests/support/Catch.h"
#include "tests/support/Loading.h"

#include <QString>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("Validation that is drawn on the training's own bar is no restart")
{
    QString log;
    const auto draw = [&](int count, double loss) {
        log += QString("\r%1/40 [=====>......] - ETA: 3s - loss: %2").arg(count).arg(loss, 0, 'f', 4);
    };
    for (int epoch = 1; epoch <= 3; ++epoch) {
        log += QString("Epoch %1/3\n").arg(epoch);
        for (int count = 1; count < 40; ++count)
            draw(count, 5 - epoch - count / 100.0);
        log += "Epoch 1/3\n";
        for (int count = 1; count <= 8; ++count)
            draw(count, 9 + count / 100.0);
        log += QString("\r40/40 [============] - 4s 100ms/step - loss: %1 - val_loss: 9.0800\n")
                   .arg(4.6 - epoch, 0, 'f', 4);
    }
    const Run run = runFrom("train.log", log.toStdString());
    CHECK(run.replaced.empty());
    CHECK(run.series(metric::Loss)->size() == 120);
    CHECK(std::ranges::max(run.series(metric::Loss)->values.toVector()) < 4);
}

TEST_CASE("A variable that a warning advises to set is no setting of the run")
{
    const Run run = runFrom("train.log", "export NCCL_ALGO=Ring\n"
                                         "For debugging consider passing CUDA_LAUNCH_BLOCKING=1\n"
                                         "step 1 loss 3.1\nstep 2 loss 2.9\nstep 3 loss 2.8\n");
    CHECK(run.config.find("env.NCCL_ALGO"));
    CHECK_FALSE(run.config.find("env.CUDA_LAUNCH_BLOCKING"));
}
