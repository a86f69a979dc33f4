#include "models/review/study/Study.h"

#include "models/review/Evaluation.h"
#include "models/review/study/PathPattern.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"
#include "tests/support/Studies.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

using Texts = std::vector<std::string>;

/// A folder of logs whose losses are all alike, so that only their paths tell them apart.
ReviewState folderWith(const Texts& paths)
{
    ReviewState state;
    const auto opened = std::make_shared<const Opened>(Opened{.paths = {"/data/bench"}});
    std::vector<Item> items;
    for (const std::string& path : paths) {
        Run run = runOf(path.substr(path.rfind('/') + 1), seriesOver(1, 20, [](Step step) { return 9 / step; }));
        run.sources.push_back({.path = pathFromUtf8("/data/bench/" + path + ".log")});
        items.emplace_back(std::make_shared<const Run>(std::move(run)));
    }
    state.addOrReload(items, {}, opened);
    return state;
}

/// The sides, then each case with the number of runs on each side.
Texts tableOf(const Study& study)
{
    Texts lines(1);
    for (const Study::Side& side : study.sides)
        lines[0] += '|' + side.name;
    for (auto cells = study.cells(); const Study::Case& each : study.cases) {
        auto& row = cells[lines.size() - 1];
        lines.push_back(each.name);
        for (std::size_t side = 0; side < study.sides.size(); ++side)
            lines.back() += '|' + std::to_string(row[side].size());
    }
    return lines;
}

Texts tableOf(const Texts& paths)
{
    return tableOf(studyOf(folderWith(paths)));
}

} // namespace

TEST_CASE("Study: device counts and precisions are read as people write them")
{
    const auto [one, eight] = GENERATE(table<std::string, std::string>(
        {{"gpu1", "gpu8"}, {"c1", "c8"}, {"N1", "N8"}, {"1p", "8p"}, {"1n1g", "1n8g"}, {"1card", "8cards"}}));
    CHECK(tableOf({"paddle/Owl_FP16_N1C1", "paddle/Owl_FP16_N1C8", "paddle/Owl_FP32_N1C8", "pytorch/owlnet_amp_" + one,
                   "pytorch/owlnet_amp_" + eight, "pytorch/owlnet_" + eight})
          == Texts{"|PyTorch|Paddle", "fp16, 1 device|1|1", "fp16, 8 devices|1|1", "fp32, 8 devices|1|1"});
}

TEST_CASE("Study: where framework and device both vary, the device belongs to the case")
{
    CHECK(tableOf({"a100/tf_owl_bs64", "a100/torch_owl_bs96", "v100/tf_owl_bs32", "v100/torch_owl_bs48"})
          == Texts{"|PyTorch|TensorFlow", "A100|1|1", "V100|1|1"});
    CHECK(tableOf({"a100/owl", "a100/elk", "v100/owl", "v100/elk"}) == Texts{"|A100|V100", "owl|1|1", "elk|1|1"});
}

TEST_CASE("Study: seeds, numbers and the times of runs are repeats")
{
    CHECK(tableOf({"muon/train_seed1", "muon/train_seed2", "shampoo/train_seed1", "shampoo/train_seed2"})
          == Texts{"|muon|shampoo", "|2|2"});
    CHECK(tableOf({"acme/bert/1", "acme/bert/2", "acme/gnmt/2030-01-02_10-00-00", "zeta/bert/1",
                   "zeta/gnmt/2030-02-03_11-00-00", "zeta/gnmt/2030-02-04_11-00-00"})
          == Texts{"|acme|zeta", "bert|2|1", "gnmt|1|2"});
}

TEST_CASE("Study: a repeat is held against the baseline with its seed")
{
    const Study study = studyOf(folderWith({"gpu/owl_seed1", "gpu/owl_seed2", "npu/owl_seed2", "npu/owl_seed1"}));
    CHECK(study.places[2].baseline == 1);
    CHECK(study.places[3].baseline == 0);
    CHECK(study.places[3].shortName == "NPU · seed 1");
}

TEST_CASE("Study: nights stand in order, and the oldest is the baseline")
{
    const Study study = studyOf(folderWith({"2030-01-03/owl", "2030-01-01/owl", "2030-01-02/owl"}));
    CHECK(tableOf(study) == Texts{"|2030-01-01|2030-01-02|2030-01-03", "owl|1|1|1"});
    CHECK(study.order == Study::Order::Date);
    CHECK(study.places[0].baseline == 1);
    CHECK(studyOf(folderWith({"tf_owl_20300101", "torch_owl_20300202"})).order == Study::Order::None);
}

TEST_CASE("Study: other models are never compared, and wait for candidates")
{
    const EvaluationPtr evaluation = evaluate(folderWith({"bert_large/1", "gnmt/1", "bert_base/1"}));
    CHECK(evaluation->study->cases.size() == 3);
    CHECK(evaluation->study->uncompared().size() == 3);
    CHECK(evaluation->verdict == Verdict::Inconclusive);
    CHECK(evaluation->reasons.at(0).code() == "nothing-compared");
}

TEST_CASE("Study: a stray lets only reruns pass")
{
    const auto [paths, verdict] = GENERATE(table<Texts, Verdict>({
        {{"gpt", "gpt_again", "resnet50"}, Verdict::Pass},
        {{"gpt", "gpt_new", "resnet50"}, Verdict::Inconclusive},
        {{"gpu/owl", "gpu/elk", "npu/owl", "npu/ekl"}, Verdict::Inconclusive},
        {{"ref/owl", "ref/owl_lora", "ref/owl_small", "npu/owl", "npu/owl_sft", "npu/owl_small"},
         Verdict::Inconclusive},
        {{"gpt_baseline", "bert_a", "bert_b"}, Verdict::Inconclusive},
        {{"gpu", "npu", "npu_fused"}, Verdict::Pass},
    }));
    INFO(paths.front() << ' ' << paths.back());
    CHECK(evaluate(folderWith(paths))->verdict == verdict);
}

TEST_CASE("Study: two files that were named are compared, whatever they are")
{
    ReviewState state = folderWith({"bert", "gnmt"});
    CHECK_FALSE(studyOf(state).places[1].baseline);
    const auto opened =
        std::make_shared<const Opened>(Opened{.paths = {"/data/bench/bert.log", "/data/bench/gnmt.log"}});
    state.runs[0].recipe.opened = state.runs[1].recipe.opened = opened;
    CHECK(studyOf(state).places[1].baseline == 0);
}

TEST_CASE("Study: the user can move a facet, choose the baseline side or type a pattern")
{
    ReviewState state = folderWith({"a100/owl_fp16", "a100/owl_fp32", "v100/owl_fp16", "v100/owl_fp32"});
    const auto facets = studyOf(state).facets;
    CHECK(std::ranges::find(facets, "dtype", &Study::Facet::key)->role == FacetRole::Case);
    CHECK(std::ranges::find(facets, "device", &Study::Facet::key)->role == FacetRole::Side);

    state.layout = {.facets = {{"dtype", FacetRole::Side}}, .baselineSide = "fp32"};
    CHECK(tableOf(studyOf(state)) == Texts{"|fp32|fp16", "A100|1|1", "V100|1|1"});
    CHECK(studyOf(state).places[2].baseline == 3);
    state.layout = {.facets = {{"dtype", FacetRole::Repeat}}};
    CHECK(tableOf(studyOf(state)) == Texts{"|A100|V100", "owl|2|2"});
    state.layout = {.pattern = "{case}/*_{side}"};
    CHECK(tableOf(studyOf(state)) == Texts{"|fp32|fp16", "a100|1|1", "v100|1|1"});
}

TEST_CASE("Study: a pattern names the parts of a path's end")
{
    using Values = std::map<std::string, std::string>;
    const PathPattern pattern("{side}/Job_{case}_{dtype}/*");
    CHECK(pattern.match("/x/big card/Job_owl_base_FP16/1.txt")
          == Values{{"side", "big card"}, {"case", "owl_base"}, {"dtype", "FP16"}});
    CHECK_FALSE(pattern.match("/x/Job_owl_FP16.txt"));
    CHECK(PathPattern("{side}/**/{case}").match("a/b/owl.log.gz").value().at("case") == "owl");
    CHECK(PathPattern("{side/x").problem().value().id() == "layout/braces");
    CHECK(PathPattern("*/x").problem().value().id() == "layout/no-field");
}

TEST_CASE("Study: a folder that says little is a side beside one that says more")
{
    CHECK(tableOf({"fused/owl/stdout", "fused/elk/stdout", "main/owl/stdout", "main/elk/stdout"})
          == Texts{"|main|fused", "owl|1|1", "elk|1|1"});
    CHECK(tableOf({"first/owl", "first/elk", "rerun/owl", "rerun/elk"}) == Texts{"|first|rerun", "owl|1|1", "elk|1|1"});
    CHECK(tableOf({"gpu/owl", "gpu/elk", "rerun/owl", "rerun/elk"}).front() == "|GPU|rerun");
}

TEST_CASE("Study: folds and seeds without the word are repeats")
{
    const auto [first, second] = GENERATE(table<std::string, std::string>(
        {{"owl_s7", "owl_s42"}, {"owl/7/log", "owl/42/log"}, {"owl_fold0", "owl_fold1"}}));
    CHECK(tableOf({"adam/" + first, "adam/" + second, "muon/" + first, "muon/" + second})
          == Texts{"|adam|muon", "owl|2|2"});
    CHECK(tableOf({"gpu/owl_s1", "gpu/owl_s2", "npu/owl_s1", "npu/owl_s2"}).size() == 3);
}

TEST_CASE("Study: a size that is joined to its model's name keeps runs apart")
{
    const Study study = studyOf(folderWith({"llama7b/zero1", "llama7b/zero2", "llama13b/zero1", "llama13b/zero2"}));
    CHECK(study.places[1].baseline == 0);
    CHECK(study.places[3].baseline == 2);
}

TEST_CASE("Study: full precision is the baseline of the others")
{
    CHECK(tableOf({"owl_bf16", "owl_fp32", "owl_fp8"}).front().starts_with("|fp32"));
}

TEST_CASE("Study: names keep their spelling, and lose what all cases share")
{
    CHECK(tableOf({"gpu/Owl-40-Owl-16/log", "gpu/Elk/log", "npu/Owl-40-Owl-16/log", "npu/Elk/log"})
          == Texts{"|GPU|NPU", "Owl-40-Owl-16|1|1", "Elk|1|1"});
    CHECK(tableOf({"gpu/synthetic_replicated/owl", "gpu/synthetic_replicated/elk", "npu/synthetic_replicated/owl",
                   "npu/synthetic_replicated/elk"})
          == Texts{"|GPU|NPU", "owl|1|1", "elk|1|1"});
    CHECK(tableOf({"gpu", "=1+1"}).front() == "|GPU|=1+1");
}

TEST_CASE("Study: runs with long names go by the few words that tell them apart")
{
    const std::string stem = "owl_pretraining_with_a_long_schedule_";
    ReviewState state = folderWith({stem + "gpu", stem + "npu"});
    CHECK(evaluate(state)->runs[1].shownName() == "NPU");
    CHECK(evaluate(state)->runs[1].run->name == stem + "npu");
    state.runs[1].label = "mine";
    CHECK(evaluate(state)->runs[1].shownName() == "mine");
    CHECK(evaluate(folderWith({"owl_gpu", "owl_npu"}))->runs[1].shownName() == "owl_npu");

    const Study study = studyOf(folderWith({"sliding_window_and_tied_embeddings_too/owl", "plain_old/owl"}));
    CHECK(study.sides.at(1).shortName == "sliding_window_and_tied…");
}

TEST_CASE("Study: a loose pattern makes no repeats of runs that did different work")
{
    ReviewState state = folderWith({"gpu/owl_1n1g", "gpu/owl_1n8g", "npu/owl_1n1g", "npu/owl_1n8g"});
    state.layout.pattern = "{side}/{model}_*";
    CHECK(tableOf(studyOf(state)) == Texts{"|gpu|npu", "owl, 1 device|1|1", "owl, 8 devices|1|1"});
    CHECK(studyOf(state).places[3].baseline == 1);

    state = folderWith({"baseline/owl_1n1g", "npu/owl_1n1g", "npu/owl_1n8g"});
    state.layout.pattern = "{side}/{model}_*";
    CHECK(studyOf(state).places[1].sideIndex != studyOf(state).places[2].sideIndex);

    state = folderWith({"gpu/owl_hosta", "gpu/owl_hostb", "npu/owl_hostc", "npu/owl_hostd"});
    state.layout.pattern = "{side}/{model}_*";
    CHECK(tableOf(studyOf(state)) == Texts{"|gpu|npu", "owl|2|2"});
}

TEST_CASE("Study: s1 and s2 are seeds where the logs bear it out")
{
    std::vector<Run> runs{loggedRun("adam_s1", 1), loggedRun("adam_s2", 2), loggedRun("muon_s1", 1),
                          loggedRun("muon_s2", 2)};
    const Study study = studyOf(openedTogether(runs));
    CHECK(tableOf(study).front() == "|adam|muon");
    CHECK(study.places[3].baseline == 1);

    for (Run& run : runs)
        configure(run, {{setting::Seed, 7}});
    CHECK_FALSE(studyOf(openedTogether(runs)).places[1].facets.contains(facet::Repeat));
}

TEST_CASE("Study: a word in common doesn't pair runs whose steps are other work")
{
    std::vector<Run> runs{loggedRun("north_demo", 1), loggedRun("south_demo", 1)};
    const double tokens = GENERATE(4096, 8192);
    runs[0].metrics["consumed_tokens"] = seriesOver(1, 100, [](Step step) { return 4096 * step; });
    runs[1].metrics["consumed_tokens"] = seriesOver(1, 100, [&](Step step) { return tokens * step; });
    CHECK(studyOf(openedTogether(runs)).places[1].baseline.has_value() == (tokens == 4096));
}

TEST_CASE("Study: a facet that only repeats another is not listed, and is ignored with it")
{
    std::vector<Run> runs;
    for (const std::string framework : {"pytorch", "paddle"}) {
        for (const int devices : {1, 8}) {
            runs.push_back(loggedRun(framework + "/owl_1n" + std::to_string(devices) + 'g'));
            configure(runs.back(), {{setting::Dp, devices}});
        }
    }
    ReviewState state = openedTogether(runs);
    Texts keys;
    std::ranges::transform(studyOf(state).facets, std::back_inserter(keys), &Study::Facet::key);
    CHECK(keys == Texts{"framework", "world_size"});
    state.layout.facets["world_size"] = FacetRole::Ignored;
    CHECK(studyOf(state).cases.size() == 1);
}
