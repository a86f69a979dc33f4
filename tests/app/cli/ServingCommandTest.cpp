#include "tests/app/cli/Shell.h"
#include "tests/support/ServingResults.h"

#include <QFile>

using namespace lockstep;
using namespace lockstep::test;

namespace {
struct Benchmarks : Shell {
    Benchmarks()
    {
        folder.write("default.json", vllmResult(2000));
        folder.write("exact.json", vllmResult(1600));
    }
};
} // namespace

TEST_CASE_METHOD(Benchmarks, "Serving results pass only a check on their speed")
{
    const Outcome plain = run("compare default.json exact.json --json");
    CHECK(plain.status == 3);
    CHECK(plain.json()["comparisons"][0]["speedup"] == 0.8);
    CHECK(plain.json()["comparisons"][0]["tpot_ratio"] == 1.25);
    CHECK(plain.json()["runs"][1]["serving"]["ttft_ms"]["mean"] == 125);
    CHECK(run("compare default.json exact.json --min-speedup 0.8").status == 0);
    CHECK(run("compare default.json exact.json --min-speedup 0.9").status == 1);
    CHECK(run("compare default.json exact.json --min-speedup 0.8 --abs 0.01").status == 3);
    CHECK(run("compare default.json exact.json --min-speedup 0.8 --max-memory-ratio 1").status == 3);
    CHECK(run("inspect exact.json").out.contains("1,600.0 output tokens/s"));
}

TEST_CASE_METHOD(Benchmarks, "Other work, failed requests and an idle server keep a speedup from passing")
{
    folder.write("wider.json", vllmResult(4000, 100, "64"));
    folder.write("failing.json", vllmResult(4000, 90));
    folder.write("idle-a.json", vllmResult(2000, 100, "16", "10"));
    folder.write("idle-b.json", vllmResult(2000, 100, "16", "10"));
    const Outcome wider = run("compare default.json wider.json --min-speedup 1");
    CHECK(wider.status == 3);
    CHECK(wider.out.contains("concurrency is 16"));
    CHECK(run("compare default.json wider.json --min-speedup 1 --waive concurrency").status == 0);
    CHECK(run("compare default.json failing.json --min-speedup 1").status == 3);
    CHECK(run("compare failing.json default.json --min-speedup 0.1").status == 3);
    CHECK(run("compare idle-a.json idle-b.json --min-speedup 0.9").status == 3);
}

TEST_CASE_METHOD(Benchmarks, "A load that was left out, a copy, and a slower result of other work are inconclusive")
{
    folder.write("loads.jsonl", vllmResult(1000, 100, "8") + vllmResult(1800));
    CHECK(run("compare loads.jsonl default.json --min-speedup 1 --json").json()["reasons"][0]["code"]
          == "missing-case");
    folder.write("copy.json", vllmResult(2000));
    CHECK(run("compare default.json copy.json --min-speedup 1").status == 3);
    folder.write("narrow.json", vllmResult(500, 100, "1"));
    CHECK(run("compare default.json narrow.json --min-speedup 1").status == 3);
    CHECK(run("compare default.json narrow.json --min-speedup 1 --waive concurrency").status == 1);
}

TEST_CASE_METHOD(Benchmarks, "Each result of a sweep is held against the baseline with its workload")
{
    folder.write("sweep/baseline.jsonl", vllmResult(1000, 100, "8") + vllmResult(4000, 100, "64"));
    folder.write("sweep/a.jsonl", vllmResult(2000, 100, "64") + vllmResult(800, 100, "8"));
    for (const char* paths : {"sweep", "sweep/baseline.jsonl sweep/a.jsonl"}) {
        const auto comparisons = run(QString("compare --json ") + paths).json()["comparisons"];
        REQUIRE(comparisons.size() == 2);
        CHECK(comparisons[0]["speedup"] == 0.8);
        CHECK(comparisons[1]["speedup"] == 0.5);
    }
    CHECK(run("compare sweep --min-speedup 0.5").status == 0);
    folder.write("sweep/cut.json", vllmResult(10).substr(0, 300));
    CHECK(run("compare sweep --min-speedup 0.5").status == 3);
}

TEST_CASE_METHOD(Benchmarks, "One verdict covers training runs and the serving results beside them")
{
    writeRun("mixed/eager.csv", 1, 30, 0);
    writeRun("mixed/new.csv", 1, 30, 0.005);
    folder.write("mixed/baseline.json", vllmResult(2000));
    folder.write("mixed/slow.json", vllmResult(500));
    const Outcome mixed = run("compare mixed --min-speedup 1.1 --json --report r.pdf");
    CHECK(mixed.status == 1);
    REQUIRE(mixed.json()["comparisons"].size() == 1);
    CHECK(mixed.json()["comparisons"][0]["baseline"] == "eager");
    CHECK(mixed.json()["serving_comparisons"][0]["speedup"] == 0.25);
    CHECK(mixed.json()["comparisons"][0]["verdict"] == "pass");
    CHECK(run("compare mixed --min-speedup 0.2").status == 0);
    CHECK(run("compare mixed").status == 3);
    CHECK(run("matrix mixed --json").json()["runs"].size() == 2);
    CHECK(run("compare default.json mixed").status == 2);
    CHECK(run("compare base.csv exact.json").status == 2);
    CHECK(run("compare base.csv close.csv exact.json").status == 3);
}

TEST_CASE_METHOD(Benchmarks, "Serving results are exported and saved, and a changed one is noticed")
{
    CHECK(run("compare default.json exact.json --min-speedup 0.7 --save s.lockstep --table t.csv --report r.pdf").status
          == 0);
    QFile table(QString::fromStdString((folder.path() / "t.csv").string()));
    REQUIRE(table.open(QIODevice::ReadOnly));
    CHECK(table.readAll().contains("exact,PASS,yes,0.8,1600"));
    CHECK(run("compare s.lockstep").status == 0);
    folder.write("exact.json", vllmResult(1900));
    CHECK(run("compare s.lockstep").status == 3);
}
