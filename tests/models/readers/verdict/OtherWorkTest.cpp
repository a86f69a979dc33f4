#include "tests/models/readers/verdict/Pairs.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {
std::string outcomeWith(const std::string& before, const std::string& after, const CompareOptions& options = {})
{
    return outcomeOf(runInFolder({{"train.log", plainLog()}, {"args.yaml", before}}),
                     runInFolder({{"train.log", plainLog(1, 40, 1.001)}, {"args.yaml", after}}), options);
}

std::string layout(int micro, int ga, const std::string& more = {})
{
    return "micro_batch_size: " + std::to_string(micro) + "\ngrad_accum: " + std::to_string(ga) + '\n' + more;
}

constexpr auto OtherWork = "doubt: config-mismatch/work";
} // namespace

TEST_CASE("Other lengths, adapters and picture sizes are other work, though the curves agree")
{
    for (const std::string key : {"max_length", "max_target_len", "lora_rank", "image_size"}) {
        CAPTURE(key);
        CHECK(outcomeWith(key + ": 64", key + ": 8") == OtherWork);
        CHECK(outcomeWith(key + ": 64", key + ": 8", {.waived = {"arg." + key}}) == "pass");
    }
    CHECK(outcomeWith("lora:\n  r: 64", "lora:\n  r: 8") == OtherWork);
    CHECK(outcomeWith("kv_lora_rank: 64", "kv_lora_rank: 8") == "pass");
    const std::string latent = "multi_latent_attention: true\nkv_lora_rank: ";
    CHECK(outcomeWith(latent + "64", latent + "8") == OtherWork);
    CHECK(outcomeWith("generation_max_length: 64", "generation_max_length: 8") == "pass");
    CHECK(outcomeWith("max_seq_len: 64", "max_seq_len: 8", {.waived = {"seq_len"}}) == "pass");
}

TEST_CASE("Another model is other work, and another copy of it is not")
{
    using Models = std::vector<std::pair<std::string, std::string>>;
    for (const auto& [a, b] : Models{{"Qwen/Qwen2.5-7B", "meta-llama/Llama-2-7b-hf"},
                                     {"Qwen2-7B", "Qwen2.5-7B"},
                                     {"resnet50", "resnet18"},
                                     {"gpt2", "gpt2-medium"},
                                     {"bert-base", "/m/roberta-base/"}}) {
        CAPTURE(a, b);
        CHECK(outcomeWith("model: " + a, "model: " + b) == OtherWork);
    }
    for (const auto& [a, b] : Models{{"meta-llama/Llama-2-7b-hf", "/data/llama2_7b_mcore_tp2pp2/"},
                                     {"Qwen/Qwen2.5-7B", "/hub/models--Qwen--Qwen2.5-7B/snapshots/0a1b2c"},
                                     {"Qwen/Qwen2.5-7B", "/mnt/weights"},
                                     {"Meta-Llama-3-8B", "/w/llama"},
                                     {"bert-base-uncased", "bert_base"}}) {
        CAPTURE(a, b);
        CHECK(outcomeWith("model: " + a, "model: " + b) == "pass");
    }
}

TEST_CASE("Without a global batch, a change of layout must keep the samples of a step")
{
    CHECK(outcomeWith(layout(8, 8), layout(4, 8)) == OtherWork);
    CHECK(outcomeWith(layout(8, 8), layout(8, 4)) == OtherWork);
    CHECK(outcomeWith(layout(8, 8), layout(2, 16)) == OtherWork);
    CHECK(outcomeWith(layout(8, 8), layout(8, 4), {.waived = {"ga"}}) == "pass");
    CHECK(outcomeWith(layout(8, 8), layout(4, 16)) == "pass");
    CHECK(outcomeWith(layout(8, 8, "tp: 1"), layout(8, 16, "tp: 2")) == "pass");
    CHECK(outcomeWith(layout(8, 8, "world_size: 4"), layout(8, 4, "world_size: 8")) == "pass");
    CHECK(outcomeWith(layout(8, 8, "gbs: 256"), layout(4, 8, "gbs: 256")) == "pass");
}

TEST_CASE("Other work voids a broken check, but no NaN and no failure of another pair")
{
    const Finding otherWork{Message("config-mismatch/work"), Severity::Warning};
    const Finding broken{Message("outliers/any"), Severity::Error};
    std::vector findings{broken, otherWork};
    CHECK(verdictOf(findings) == Verdict::Fail);
    CHECK(ruleOn(findings, {}).verdict == Verdict::Inconclusive);
    CHECK(findings.back().severity == Severity::Info);
    findings = {broken, otherWork};
    CHECK(ruleOn(findings, {"config-mismatch"}).verdict == Verdict::Fail);
    findings = {{Message("non-finite/candidate"), Severity::Error}, otherWork};
    CHECK(ruleOn(findings, {}).verdict == Verdict::Fail);
}

TEST_CASE("Another count of parameters is other work, unless it is padding, rounding or a shard's")
{
    const auto against = [](const std::string& before, const std::string& after) {
        return outcomeOf(before + '\n' + plainLog(), after + '\n' + plainLog(1, 40, 1.001));
    };
    CHECK(against("trainable params: 4,100,200 || all params: 9", "trainable params: 800,200 || all params: 9")
          == OtherWork);
    CHECK(against("  Number of trainable parameters = 9,400,700", "  Number of trainable parameters = 1,500")
          == OtherWork);
    CHECK(against("3.1 B     Trainable params", "3.1 M     Trainable params") == OtherWork);
    CHECK(against("number of parameters: 85.50M", "number of parameters: 10.25M") == OtherWork);
    CHECK(against("number of parameters: 85.50M", "number of parameters: 85,540,000") == "pass");
    CHECK(against("Non-trainable params: 10", "Non-trainable params: 5,000") == "pass");
    CHECK(against("Trainable params: 800 (per device)", "Trainable params: 400 (per device)") == "pass");
    CHECK(against("tp: 1\nTrainable params: 800", "tp: 2\nTrainable params: 400") == "pass");
}

TEST_CASE("Another number of training examples is other work, and a few that were filtered out are not")
{
    const auto with = [](const std::string& line) { return line + '\n' + plainLog(); };
    CHECK(outcomeOf(with("  Num examples = 48,000"), with("  Num examples = 1,000")) == OtherWork);
    CHECK(outcomeOf(with("[INFO] Training samples: 48000"), with("[INFO] Training samples: 900")) == OtherWork);
    CHECK(outcomeOf(with("  Num examples = 48,000"), with("  Num examples = 47,990")) == "pass");
    CHECK(outcomeOf(plainLog() + "  Num examples = 800\n", plainLog() + "  Num examples = 80\n") == "pass");
    CHECK(outcomeWith("max_train_samples: 48000", "max_train_samples: 100") == OtherWork);
}

TEST_CASE("A size that every record repeats is a setting")
{
    const auto outcome = [](const std::string& name, const CompareOptions& options = {}) {
        const auto log = [&](int value) {
            return linesOf(1, 40, [&](int step) {
                return R"({"step": )" + std::to_string(step) + R"(, "loss": )" + fixed(lossAt(step)) + ", \"" + name
                       + "\": " + std::to_string(value) + '}';
            });
        };
        return outcomeOf(log(4096), log(1024), options, ".jsonl");
    };
    CHECK(outcome("n_parameters") == OtherWork);
    CHECK(outcome("seq_len") == OtherWork);
    CHECK(outcome("n_parameters", {.waived = {"arg.n_parameters"}}) == "pass");
    CHECK(outcome("loss_scale") == "pass");
}

TEST_CASE("A size of the model, or a choice of what is trained, is known by its name at any depth")
{
    using Settings = std::vector<std::pair<std::string, std::string>>;
    for (const auto& [a, b] : Settings{{"visual:\n  depth: 27", "visual:\n  depth: 3"},
                                       {"decoder_num_layers: 6", "decoder_num_layers: 2"},
                                       {"mtp_num_layers: 1", "mtp_num_layers: None"},
                                       {"freeze_vit: false", "freeze_vit: true"},
                                       {"target_modules: [q, k, v]", "target_modules: [q]"}}) {
        CAPTURE(a, b);
        CHECK(outcomeWith(a, b) == OtherWork);
    }
    for (const auto& [a, b] : Settings{{"recompute_num_layers: 1", "recompute_num_layers: 8"},
                                       {"cpu_offloading_num_layers: 1", "cpu_offloading_num_layers: 8"},
                                       {"decoder_num_layers: None", "decoder_num_layers: 2"},
                                       {"mtp_num_layers: 0", "mtp_num_layers: None"},
                                       {"log_processor:\n  window_size: 10", "log_processor:\n  window_size: 50"},
                                       {"target_modules: [q, k, v]", "target_modules: [v, q, k]"}}) {
        CAPTURE(a, b);
        CHECK(outcomeWith(a, b) == "pass");
    }
    CHECK(outcomeWith("num_layers: 6", "num_layers: 2", {.waived = {"layers"}}) == "pass");
}

TEST_CASE("A config in another folder is that of the only run near it")
{
    const auto with = [](const std::string& file, int layers) {
        return runInFolder({{"logs/train.log", plainLog()}, {file, "num_layers: " + std::to_string(layers)}});
    };
    for (const char* file : {".hydra/config.yaml", "configs/owl.yaml", "logs/checkpoint-40/config.yaml"}) {
        CAPTURE(file);
        CHECK(outcomeOf(with(file, 8), with(file, 2)) == OtherWork);
    }
    const Run amongRecipes = runInFolder({{"train.log", plainLog()},
                                          {"configs/owl.yaml", "num_layers: 8"},
                                          {"configs/wren.yaml", "hidden_size: 64"},
                                          {"teacher/config.yaml", "seq_len: 8"},
                                          {"student/config.yaml", "seq_len: 4\nmax_steps: 900"}});
    for (const char* key : {setting::Layers, setting::HiddenSize, setting::SeqLen})
        CHECK_FALSE(amongRecipes.config.find(key));
    CHECK_FALSE(hasFinding(amongRecipes, "incomplete"));

    const auto named = loadFiles(
        {{"logs/owl.log", plainLog()}, {"logs/wren.log", plainLog(1, 40, 2)}, {"configs/wren.yaml", "num_layers: 8"}});
    CHECK_FALSE(named.runs().at(0)->config.find(setting::Layers));
    CHECK(named.runs().at(1)->config.number(setting::Layers) == 8);
}

TEST_CASE("Far fewer tokens or samples in a step are other work, whether counted or worked out")
{
    const auto counted = [](int tokens) {
        return linesOf(1, 40, [=](int step) {
            return stepLine(step, lossAt(step)) + " tokens_seen " + std::to_string(step * tokens);
        });
    };
    CHECK(outcomeOf(counted(8000), counted(4000)) == OtherWork);
    CHECK(outcomeOf(counted(8000), counted(4000), {.waived = {"tokens_per_step"}}) == "pass");
    CHECK(outcomeOf(counted(8000), counted(7600)) == "pass");
    CHECK(outcomeOf("world_size: 4\n" + counted(8000), "world_size: 8\n" + counted(4000)) == "pass");

    const auto rated = [](double seconds, double samples) {
        return linesOf(1, 40, [=](int step) {
            return stepLine(step, lossAt(step)) + " step_time " + fixed(seconds) + "s samples/s "
                   + fixed(samples / seconds);
        });
    };
    CHECK(outcomeOf(rated(0.5, 64), rated(0.25, 16)) == OtherWork);
    CHECK(outcomeOf(rated(0.5, 64), rated(0.25, 64)) == "pass");
}

TEST_CASE("Ranks that state other work than the first are no one job")
{
    const auto job = [](int length) {
        return runInFolder({{"workerlog.0", "seq_length: 512\n" + plainLog()},
                            {"workerlog.1", "seq_length: " + std::to_string(length) + '\n' + plainLog()}});
    };
    CHECK(outcomeOf(job(512), job(128)) == "doubt: config-conflict/ranks");
    CHECK(outcomeOf(job(512), job(512)) == "pass");
}

TEST_CASE("Other work shows in each usual way of printing a setting")
{
    for (const std::string head :
         {"+ python train.py trainer.seed=1 model.num_layers=", "Config param base_num_decoder_layers: ", "序列长度：",
          "  IMS_PER_BATCH: ", "    DEPTH: ", "model_params:", "Network Parameters: ", "train_batch_tokens:",
          "engine/trainer: epochs=1, step=2, loss=0.5, batch=", "  padded_vocab_size ........ "}) {
        CAPTURE(head);
        const auto log = [&](const char* size) { return head + size + '\n' + plainLog(); };
        CHECK(outcomeOf(log("512"), log("128")) == OtherWork);
        CHECK(outcomeOf(log("512"), log("512")) == "pass");
    }
}

TEST_CASE("Neither a line of code nor a model's own limit is a setting of the run")
{
    CHECK(runFrom("a.log", "loader = Loader(images, batch_size=1)\n" + plainLog()).config.all().empty());
    const std::string model = "{\n  \"seq_length\": 8192,\n  \"transformers_version\": \"4.1.0\",\n}\n";
    CHECK_FALSE(runFrom("a.log", model + plainLog()).config.find(setting::SeqLen));
    CHECK(runFrom("a.log", "cutoff_len: 512\n" + model + plainLog()).config.number(setting::SeqLen) == 512);
}

TEST_CASE("A setting counts though the script printed its source, and so does any batch size that differs")
{
    const auto log = [](const std::string& head) { return head + '\n' + plainLog(); };
    const std::string source = "num_heads = args.heads\nnum_heads = ";
    CHECK(outcomeOf(log(source + "8"), log(source + "4")) == OtherWork);
    const std::string micro = "micro_batch_size: 4\ntrain_batch_size: ";
    CHECK(outcomeOf(log(micro + "128"), log(micro + "256")) == OtherWork);
    const std::string path = "(TaskRunner pid=7)" + std::string(34, ' ') + "'path': 'birds/Owl-";
    CHECK(outcomeOf(log(path + "7B',"), log(path + "3B',")) == OtherWork);
}
