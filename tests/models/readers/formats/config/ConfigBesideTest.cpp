#include "models/readers/formats/config/ConfigFiles.h"
#include "models/readers/formats/config/NameConfig.h"
#include "tests/support/Loading.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

const char* const Curve = "step,loss\n1,2.5\n2,2.4\n";

std::string stated(std::string_view name)
{
    std::string text;
    const Config config = parseName(name).config;
    for (const auto& [key, statements] : config.all())
        text.append(text.empty() ? "" : " ").append(key).append("=").append(statements.front().text);
    return text;
}

std::string listed(const std::vector<Argument>& arguments)
{
    std::string text;
    for (const Argument& argument : arguments)
        text.append(text.empty() ? "" : " ").append(argument.name).append("=").append(argument.text);
    return text;
}

} // namespace

TEST_CASE("Names state settings")
{
    CHECK(stated("tp-2-pp-4") == "pp=4 tp=2");
    CHECK(stated("TP1PP4DP2") == "dp=2 pp=4 tp=1");
    CHECK(stated("dp4_mp2_pp1") == "dp=4 pp=1 tp=2");
    CHECK(stated("resnet_N2C16") == "world_size=16");
    CHECK(stated("zero_stage=2") == "zero_stage=2");
    CHECK(stated("bert_nocinn") == "compiler=none");
    CHECK(stated("bert_no_cinn") == "compiler=none");
    CHECK(stated("bert_cinn") == "compiler=cinn");
    CHECK(stated("31_gpu_pp4") == "pp=4");
    CHECK(stated("gpt_eager_DP2_MP2_PP1_zerofalse_stage2_mbs4_gbs16_acc2")
          == "dp=2 ga=2 global_batch=16 micro_batch=4 pp=1 tp=2 zero_stage=0");
    const char* name = "LibAI_bert_nl12_nah8_hs512_FP16_actrue_mp2_pp2_mb8_gb64_2n4g_20240102_030405123";
    CHECK(stated(name)
          == "dtype=fp16 framework=libai global_batch=64 heads=8 hidden_size=512 layers=12 micro_batch=8 "
             "pp=2 recompute=true tp=2 world_size=8");
    CHECK(parseName(name).remainder == "bert");
}

TEST_CASE("Innocent names state nothing")
{
    for (const char* name :
         {"video_mp4", "resnet_ep100", "http2", "app1", "step100", "ddp8", "vit_dp0.1", "vit_dp10", "a100b",
          "torch-cp310", "tp2_vs_tp4", "cinn_vs_nocinn", "cinnamon", "acc95", "zero_shot", "8_gpu", "fp16_false"}) {
        INFO(name);
        CHECK(stated(name).empty());
    }
}

TEST_CASE("A script gives only what is certain without running it")
{
    CHECK(listed(scriptSettings(R"sh(#!/bin/bash
export NCCL_ALGO=Ring
TP=2  # --seed 1
PP=${1:-4}
# --seq-length 512
MODEL_ARGS="--hidden-size 64 --bf16"
if [ -n "$FAST" ]; then MORE="--micro-batch-size 8"; fi
for lr in 1 2; do
torchrun train.py --tp ${TP} --pp $PP --lr $lr --layers=3 \
    --steps $((TP * 5)) --overlap $MODEL_ARGS --mode a --mode b
done
)sh")) == "env.NCCL_ALGO=Ring --hidden-size=64 --bf16=true --tp=2 --layers=3 --overlap=true");
}

TEST_CASE("YAML and listed settings have dotted names")
{
    CHECK(listed(yamlSettings("a:\n  b: {c: 1}\n  d: [1, 2]\nlr:\n  desc: null\n  value: 0.1\n"))
          == "a.b.c=1 a.d=[1, 2] lr=0.1");
    CHECK(listed(listedSettings("seed = 1\n[train]\nsteps: 5 # few\n")) == "seed=1 train.steps=5");
    CHECK(yamlSettings("a: &x {b: *x, c: *x, d: *x}").empty());
}

TEST_CASE("Origins rise from the folder's file over the name to the log's own file")
{
    const Members files{
        {"config.json", R"({"tp": 8, "pp": 8, "world_size": 8, "global_batch_size": 64, "micro_batch_size": 1})"},
        {"tp1_pp2_steps.csv", Curve},
        {"tp1_pp2_summary.json", R"({"config": {"pp": 4}})"},
        {"other_config.json", R"({"seed": 9})"}};
    const Run run = onlyRun(loadFiles(files, GENERATE("", "tp1_pp2_steps.csv")));
    CHECK(run.config.find(setting::WorldSize)->origin == Origin::FolderFile);
    CHECK(run.config.find(setting::Tp)->origin == Origin::Name);
    CHECK(run.config.number(setting::Pp) == 4);
    CHECK(run.config.hasConflict(setting::Pp));
    CHECK(run.config.number(setting::Ga) == 32);
    CHECK_FALSE(run.config.find(setting::Seed));
    CHECK(run.sources.size() == 3);
}

TEST_CASE("A ZeRO stage that is switched off beside the log is 0")
{
    const Members files{{"tale_log.csv", Curve},
                        {"tale_config.yaml", "train:\n  zero_optimization: {enabled: false, stage: 2}\n"}};
    CHECK(onlyRun(loadFiles(files, "tale_log.csv")).config.number(setting::ZeroStage) == 0);
}

TEST_CASE("Settings don't leak to another log")
{
    const Members files{{"gpt.csv", Curve},
                        {"gpt.json", R"({"seed": 1})"},
                        {"gpt_large.csv", Curve},
                        {"one.sh", "python t.py --seq-length 1"},
                        {"two.sh", "python t.py --seq-length 2"}};
    const LoadResult result = loadFiles(files);
    REQUIRE(namesOf(result) == Names{"gpt", "gpt_large"});
    CHECK(result.runs()[0]->config.number(setting::Seed) == 1);
    CHECK(result.runs()[1]->config.empty());
    CHECK(result.skipped.size() == 2);
    CHECK(onlyRun(loadFiles(files, "gpt_large.csv")).config.empty());
}

TEST_CASE("Long names and repeated values can't make a small file large")
{
    const std::string name(1001, 'x');
    CHECK(listed(yamlSettings(name + ": {a: 1}\nb: 2\n")) == "b=2");
    CHECK(listed(listedSettings("b = 2\n[" + name + "]\na = 1\n")) == "b=2");

    const std::string value(1 << 20, 'x');
    CHECK(listed(scriptSettings("v=" + value.substr(0, 30'000) + "\ntrain --a $v --b 2\n")) == "--b=2");
    std::string aliases = "a: &a " + value + '\n';
    for (int key = 0; key < 100; ++key)
        aliases += 'k' + std::to_string(key) + ": *a\n";
    CHECK(yamlSettings(aliases).size() == 17);
}
