#include "tests/app/cli/Shell.h"

#include <QFile>

using namespace lockstep::test;

TEST_CASE_METHOD(Shell, "A figure of outputs has the verdict that the command gives, and answers as text")
{
    const auto written = [&](const char* name) {
        QFile file(folder.path() / name);
        REQUIRE(file.open(QIODevice::ReadOnly));
        return QString::fromUtf8(file.readAll());
    };
    folder.write("a.jsonl", R"({"id": "p", "text": "<i>天是蓝的"})"
                            "\n");
    folder.write("b.jsonl", R"({"id": "p", "text": "<i>天是红的"})"
                            "\n");
    folder.write("copy.jsonl", written("a.jsonl").toStdString());
    folder.write("broken.log", "nothing here\n");
    CHECK(run("outputs a.jsonl b.jsonl --figure f.svg --report r.pdf").status == 1);
    for (const char* text : {"FAIL", "&lt;i&gt;", "天是", ">红<", "character 5"})
        CHECK(written("f.svg").contains(text));
    CHECK(written("r.pdf").startsWith("%PDF"));

    CHECK(run("outputs a.jsonl copy.jsonl broken.log --figure f.svg").status == 3);
    CHECK(written("f.svg").contains("? INCONCLUSIVE"));
    CHECK(run("outputs a.jsonl b.jsonl --figure f.gif").status == 2);
}

TEST_CASE_METHOD(Shell, "Answers that agree don't pass beside failures or a crash")
{
    const std::string answer = R"({"prompt": "why?", "output": "so"})"
                               "\n";
    folder.write("sets/gpu.jsonl", answer + answer);
    CHECK(run("outputs sets").status == 0);
    folder.write("sets/other.jsonl", R"({"prompt": "why?", "answer": "thus"})"
                                     "\n");
    CHECK(run("outputs sets").err.contains("other.jsonl"));
    folder.write("sets/npu.jsonl", R"({"prompt": "why?", "error": "timeout"})"
                                   "\n");
    const Outcome outcome = run("outputs sets --json");
    CHECK(outcome.status == 3);
    CHECK(outcome.json()["failed"] == 1);

    folder.write("crash.jsonl", answer + answer + "Segmentation fault\n");
    CHECK(run("outputs crash.jsonl").status == 3);
}
