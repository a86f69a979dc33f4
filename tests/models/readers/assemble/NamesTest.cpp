#include "models/readers/assemble/MetricNames.h"
#include "models/readers/assemble/SettingNames.h"
#include "models/readers/inference/FieldChoice.h"
#include "tests/models/readers/formats/text/Texts.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

std::string lossAmong(const std::vector<std::string>& names)
{
    std::vector<DescribedField> fields;
    std::ranges::transform(names, std::back_inserter(fields),
                           [](const std::string& name) { return DescribedField{name, meaningOf(name)}; });
    const FieldChoice choice = chooseFields(fields);
    return choice.fieldFor(metric::Loss) ? choice.fieldFor(metric::Loss)->name : "";
}

std::string effective(const char* key, const std::vector<Argument>& arguments)
{
    return settingOf(configFromArguments(arguments, Origin::Log), key);
}

} // namespace

TEST_CASE("the training loss is chosen among its rivals")
{
    CHECK(lossAmong({"eval/loss", "train/train_loss", "train/loss"}) == "train/loss");
    CHECK(lossAmong({"train_loss_epoch", "train_loss_step"}) == "train_loss_step");
    CHECK(lossAmong({"loss scale", "load_balancing_loss", "lm loss"}) == "lm loss");
    CHECK(lossAmong({"loss_metrics/global_max_loss", "loss_metrics/global_avg_loss"})
          == "loss_metrics/global_avg_loss");
    CHECK(lossAmong({"验证损失", "训练损失"}) == "训练损失");
    CHECK(lossAmong({"val_loss", "loss_scale", "best_loss", "loss_weight"}).empty());
}

TEST_CASE("a name and its unit give the factor to the common unit")
{
    CHECK(meaningOf("step_time_ms").convert(5) == 5);
    CHECK(meaningOf("iteration-time").convert(5) == 5000);
    CHECK(meaningOf("train_speed(iter/s)").metric == metric::StepTimeMs);
    CHECK(meaningOf("train_speed(iter/s)").convert(4) == 250);
    CHECK(meaningOf("train_speed(s/it)").convert(4) == 4000);
    CHECK(meaningOf("max_memory_reserved", "GiB").convert(2) == 2048);
    CHECK(meaningOf("max_memory_reserved", "GiB").memoryKind == MemoryKind::Reserved);
    CHECK(meaningOf("data_time", "s/iter").metric == "data_time");
}

TEST_CASE("settings have their effective values")
{
    CHECK(effective("zero_stage", {{"zero_stage", "1"}, {"deepspeed", "False"}}) == "0");
    CHECK(
        effective("zero_stage", {{"train.zero_optimization.stage", "2"}, {"train.zero_optimization.enabled", "false"}})
        == "0");
    CHECK(effective("zero_stage", {{"zero_optimization.stage", "2"}}) == "2");
    CHECK(effective("dtype", {{"fp16", "False"}, {"--bf16", "true"}}) == "bf16");
    CHECK(effective("dtype", {{"trainer.precision", "16-mixed"}}) == "fp16");
    CHECK(effective("recompute", {{"recompute_granularity", "None"}}) == "false");
    CHECK(effective("dp", {{"world_size", "1"}, {"data_parallel_size", "4"}}) == "(absent)");
    CHECK(effective("ga", {{"world_size", "2"},
                           {"global_batch_size", "16"},
                           {"micro_batch_size", "2"},
                           {"accumulate_grad_batches", "1"}})
          == "(absent)");
    CHECK(effective("checkpoint", {{"load", "/somewhere"}}) == "(absent)");
    CHECK(effective("world_size", {{"--nnodes", "2"}, {"--nproc_per_node", "8"}}) == "16");
}

TEST_CASE("settings are matched by whole names, as flags and as paths")
{
    CHECK(effective("tp", {{"--tensor-model-parallel-size", "4"}}) == "4");
    CHECK(effective("arg.seq_length", {{"--seq-length", "64"}}) == "64");
    CHECK(effective("tp", {{"encoder_tensor_model_parallel_size", "4"}}) == "(absent)");
    CHECK(effective("micro_batch", {{"data.eval.mbs", "9"}, {"data.train.mbs", "3"}}) == "3");
    CHECK(effective("micro_batch", {{"batch_size", "32"}, {"world_size", "8"}}) == "(absent)");
    CHECK(effective("micro_batch", {{"batch_size", "4"}, {"global_batch_size", "32"}}) == "4");
    CHECK(effective("global_batch", {{"train_batch_size", "32"}, {"train_micro_batch_size_per_gpu", "2"}}) == "32");
    CHECK(effective("global_batch", {{"train_batch_size", "32"}}) == "(absent)");
    CHECK(effective("micro_batch", {{"train_batch_size", "32"}, {"world_size", "8"}}) == "(absent)");
    for (const char* kind : {"gpu", "GPU:0", "cuda:3", "cpu", "npu", "device(type='cuda', index=1)"})
        CHECK(effective("device", {{"device", kind}}) == "(absent)");
    CHECK(effective("device", {{"device", "Ascend 910B"}}) == "Ascend 910B");
}
