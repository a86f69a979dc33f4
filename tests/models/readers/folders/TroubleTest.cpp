#include "tests/support/Loading.h"

namespace lockstep::test {
namespace {

const std::string Traceback = "Traceback (most recent call last):\n  File \"run.py\", line 3\nValueError: no\n";
const std::string StartUpLines = "2026-03-01 10:00:00 INFO loading the model\n2026-03-01 10:00:09 INFO building data\n";

std::string logOfSteps(int steps)
{
    std::string text;
    for (int step = 1; step <= steps; ++step)
        text += "step " + std::to_string(step) + " loss " + std::to_string(5 - 0.01 * step) + '\n';
    return text;
}

std::string recordsOf(const std::string& field, const std::string& reply, const std::string& question = "question ")
{
    std::string text;
    for (const char* number : {"1", "2", "3"}) {
        text.append(R"({"prompt": ")").append(question + number).append(R"(", ")").append(field);
        text.append(R"(": ")").append(reply + number).append("\"}\n");
    }
    return text;
}

Names troubleIn(const LoadResult& result)
{
    Names names;
    for (const Skipped& file : result.skipped) {
        if (file.isTrouble)
            names.push_back(file.source.fileName());
    }
    return names;
}

LoadResult besideRuns(Members files)
{
    files.insert(files.end(), {{"base.txt", logOfSteps(20)}, {"cand.txt", logOfSteps(20)}});
    return loadFiles(files);
}

LoadResult besideSets(Members files)
{
    files.insert(files.end(),
                 {{"a.jsonl", recordsOf("response", "reply ")}, {"b.jsonl", recordsOf("response", "reply ")}});
    return loadFiles(files);
}

TEST_CASE("A file that could be a job's output is trouble, whatever it is called")
{
    for (const auto& [name, content] : Members{{"third.txt", ""},
                                               {"third.txt", "Starting\n"},
                                               {"third", StartUpLines},
                                               {"slurm-1.err", "run.sh: line 4: torchrun: command not found\n"},
                                               {"third/stdout", ""},
                                               {"third/cand.txt", "Hello there, this is all."},
                                               {"third.dat", "ModuleNotFoundError: No module named 'apex'\n"},
                                               {"third.md", StartUpLines},
                                               {"third.jsonl", ""},
                                               {"third.json", R"([{"step": 1, "lo)"},
                                               {"third.csv", "k,J\n1,2\n"}}) {
        CAPTURE(name, content);
        CHECK(troubleIn(besideRuns({{name, content}})).size() == 1);
    }
}

TEST_CASE("A log under the name of something else is read")
{
    for (const char* name : {"third.md", "third.bin", "third.py", "third.json", "third.slurm", "train_data.txt"}) {
        CAPTURE(name);
        CHECK(besideRuns({{name, logOfSteps(20)}}).runs().size() == 3);
        CHECK(besideRuns({{name, Traceback}}).runs().size() == 3);
    }
    CHECK(besideRuns({{"third.md", "# The run\n```\n" + logOfSteps(20) + "```\n"}}).runs().size() == 3);
}

TEST_CASE("What honest folders hold is neither a run nor trouble")
{
    const std::string prose =
        "# Results\n\nWe ran it twice.\nIt went like this.\nSee the plots too.\nAsk us for more.\n";
    const LoadResult result = besideRuns({{"README.md", prose + "```\n" + logOfSteps(3) + Traceback + "```\n"},
                                          {"notes.txt", "We saw CUDA out of memory at batch 64.\n"},
                                          {"about.txt", "Both ran on the same cluster.\n"},
                                          {"requirements.txt", "torch==2.4.0\n"},
                                          {"env.log", "PATH=/usr/bin\n"},
                                          {"run.sh", "#!/bin/sh\npython train.py\n"},
                                          {"train.py", "import torch\nprint('step 1 loss 2.5')\n"},
                                          {"model.bin", "\1\2\3\4\5\6"},
                                          {"vocab.txt", "[PAD]\nerror\n"},
                                          {"tokenizer.json", R"({"added_tokens": []})"},
                                          {"train.jsonl", recordsOf("response", "generate ")},
                                          {"val.jsonl", recordsOf("response", "reply ", "other ")},
                                          {"alpaca.jsonl", recordsOf("output", "reply ")},
                                          {"gsm8k.jsonl", recordsOf("answer", "reply ")},
                                          {"train.csv", "sentence,label\nA fine film,1\nA dull film,0\n"},
                                          {"list.csv", "id,prompt\n1,Why is it\n2,How is it\n"},
                                          {"pile.jsonl", "{\"text\": \"A page\"}\n{\"text\": \"Another page\"}\n"},
                                          {"more/talk.jsonl", "{\"turns\": [\"Hello\"]}\n{\"turns\": [\"Bye\"]}\n"},
                                          {"cand.err", StartUpLines},
                                          {"job.err", ""}});
    CHECK(namesOf(result) == Names{"base", "cand"});
    CHECK(itemsOf<OutputFile>(result.items).empty());
    CHECK(troubleIn(result).empty());
}

TEST_CASE("What a job's tools write is no trouble, unless it tells of an error")
{
    const std::string table = "id,label,prob\n1,0,0.25\n2,1,0.5\n";
    CHECK(troubleIn(besideRuns({{"nccl_debug.n1.77.log", "n1:77:77 [0] NCCL INFO Bootstrap\n"},
                                {"gpu_monitor.log", "# gpu pwr\n0 300\n"},
                                {"plog/plog-77_2031.log", StartUpLines},
                                {"环境信息.log", "CANN 8.0\n"},
                                {"predictions.csv", table}}))
              .empty());
    CHECK(troubleIn(besideRuns({{"preprocess.log", "run.sh: line 4: python: command not found\n"}})).size() == 1);
    CHECK(troubleIn(besideSets({{"predictions.csv", table}})).size() == 1);

    const auto besideOnlyRun = [](const std::string& name, const std::string& content) {
        return troubleIn(loadFiles({{"train.log", logOfSteps(20)}, {name, content}})).size();
    };
    CHECK(besideOnlyRun("wrapper.out", "Job ID: 123\n") == 0);
    CHECK(besideOnlyRun("llama.log", StartUpLines) == 1);
    CHECK(besideOnlyRun("llama.log", "") == 1);
    CHECK(besideOnlyRun("npu.log", "Starting\n") == 1);
}

TEST_CASE("A file in a format that is not read is trouble if it could hold a run or answers")
{
    const std::string bytes = "PAR1\1\2\3\4\5\6";
    for (const char* name : {"third.parquet", "llama/train_loss.npy", "more/preds_npu.pkl", "c/c.log.lz4"}) {
        CAPTURE(name);
        CHECK(troubleIn(besideRuns({{name, bytes}})).size() == 1);
    }
    CHECK(troubleIn(besideSets({{"preds.pkl", bytes}})).size() == 1);
    for (const char* name :
         {"cand.npy", "train.parquet", "data/0001.parquet", "ckpt/random_states_0.pkl", "mean.npy"}) {
        CAPTURE(name);
        CHECK(troubleIn(besideRuns({{name, bytes}})).empty());
    }
}

TEST_CASE("A broken link is trouble unless it led to weights")
{
    const Scratch scratch;
    scratch.write("base.log", logOfSteps(20));
    for (const char* name : {"cand", "model.safetensors"})
        std::filesystem::create_symlink(scratch.path() / "gone", scratch.path() / name);
    CHECK(troubleIn(load({scratch.path()})) == Names{"cand"});
}

TEST_CASE("Answers that are named like a data set, or have a reward, are judged with the others")
{
    const std::string rewarded = R"({"step": 1, "prompt": "question 1", "response": "no", "reward": 0.5})"
                                 "\n"
                                 R"({"step": 2, "prompt": "question 2", "response": "no", "reward": 1})"
                                 "\n";
    for (const auto& [name, content] : Members{{"npu_val.jsonl", recordsOf("response", "other ")},
                                               {"c_data.jsonl", recordsOf("response", "other ")},
                                               {"c/val.jsonl", recordsOf("response", "other ", "<user> ")},
                                               {"c.jsonl", rewarded}}) {
        CAPTURE(name);
        const LoadResult result = besideSets({{name, content}});
        CHECK(itemsOf<OutputFile>(result.items).size() == 3);
        CHECK(result.runs().empty());
    }
    CHECK(itemsOf<OutputFile>(
              besideRuns({{"x/data.jsonl", recordsOf("output", "one ")}, {"y/data.jsonl", recordsOf("output", "two ")}})
                  .items)
              .size()
          == 2);
}

TEST_CASE("Beside sets, their prompts and data sets are passed over, and unread answers are not")
{
    const std::string asked = "{\"text\": \"question 1\"}\n{\"text\": \"question 2\"}\n";
    const LoadResult honest = besideSets({{"prompts.jsonl", asked},
                                          {"asked.jsonl", asked},
                                          {"a.log", StartUpLines},
                                          {"prompts.csv", "id,prompt\n1,question 1\n"},
                                          {"train.jsonl", recordsOf("response", "reply ", "other ")},
                                          {"data.jsonl", recordsOf("output", "expected ")},
                                          {"test.jsonl", recordsOf("answer", "expected ")}});
    CHECK(itemsOf<OutputFile>(honest.items).size() == 2);
    CHECK(troubleIn(honest).empty());

    for (const auto& [name, content] : Members{{"c.jsonl", recordsOf("answer", "other ")},
                                               {"npu_val.jsonl", recordsOf("answer", "other ")},
                                               {"c.jsonl", recordsOf("said", "other ")},
                                               {"c.csv", "prompt,answer\nquestion 1,other\n"},
                                               {"c.jsonl", ""},
                                               {"engine.txt", StartUpLines},
                                               {"npu.txt", Traceback}}) {
        CAPTURE(name, content);
        CHECK(troubleIn(besideSets({{name, content}})) == Names{name});
    }
}

TEST_CASE("An engine's log beside its answers is trouble if the engine crashed")
{
    const LoadResult crashed = besideSets({{"server.log", StartUpLines + Traceback}});
    CHECK(troubleIn(crashed) == Names{"server.log"});
    CHECK(crashed.skipped.at(0).reason.id() == "not-a-log/engine-crashed");
}

} // namespace
} // namespace lockstep::test

TEST_CASE("A notebook or a web page is trouble if it holds more steps than an excerpt")
{
    const auto notebook = [](int steps) {
        const QString output = QString::fromStdString(logOfSteps(steps)).replace("\n", "\\n");
        return R"({"cells": [{"image": ")" + std::string(100'000, 'A') + R"(", "text": ")" + output.toStdString()
               + "\"}]}";
    };
    CHECK(troubleIn(besideRuns({{"try.ipynb", notebook(80)}})) == Names{"try.ipynb"});
    CHECK(troubleIn(besideRuns({{"try.html", "<pre>" + logOfSteps(80) + "</pre>"}})) == Names{"try.html"});
    CHECK(troubleIn(besideRuns({{"try.ipynb", notebook(20)}})).empty());
}

TEST_CASE("A hidden exit code is trouble unless it is 0")
{
    CHECK(troubleIn(besideRuns({{".exitcode", "139\n"}})) == Names{".exitcode"});
    CHECK(troubleIn(besideRuns({{".exitcode", "0\n"}})).empty());
}

TEST_CASE("The log of a job that doesn't train is no trouble if it ended well and leaves no result unjudged")
{
    for (const auto& [name, content] :
         Members{{"align_diff.log", StartUpLines + "diff check passed\n"},
                 {"cand_predict.log", StartUpLines + "Prediction finished\n"},
                 {"cand_测试日志.txt", StartUpLines + "mAP50：0.25\n"},
                 {"summary.csv", "case,status,exit_code\nowl,SUCCESS,0\n"},
                 {"report.xml", R"(<testsuite tests="2" failures="0"/>)"},
                 {"export.out", "slurmstepd: error: no /w: going to /tmp instead\nDone\n"},
                 {"wandb/debug-cli.ann.log", ""}}) {
        CAPTURE(name);
        CHECK(troubleIn(besideRuns({{name, content}})).empty());
    }
    for (const auto& [name, content] : Members{{"align_diff.log", "diff check failed\nDone\n"},
                                               {"align_diff.log", StartUpLines},
                                               {"third_alignment.log", "Starting training\nDone\n"},
                                               {"third/export.log", "Done\n"},
                                               {"third/eval.log", "acc: 0.25\n"},
                                               {"third_eval.log", "acc: 0.25\nDone\n"},
                                               {"cand_eval.log", StartUpLines + "Done\n"},
                                               {"cand_eval.log", "acc: 0.25\nAccuracy check: FAILED\n"},
                                               {"cand_test.log", ""},
                                               {"summary.csv", "case,status\nowl,FAILED\nelk,ok\n"},
                                               {"report.xml", R"(<testsuite tests="2" failures="1"/>)"}}) {
        CAPTURE(name, content);
        CHECK(troubleIn(besideRuns({{name, content}})).size() == 1);
    }
    CHECK(troubleIn(besideRuns({{"gpu_alignment.log", logOfSteps(20)}, {"npu_alignment.log", "Done\n"}})).size() == 1);
}
