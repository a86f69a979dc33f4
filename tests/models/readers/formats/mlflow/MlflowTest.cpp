#include "tests/models/readers/formats/mlflow/MadeUpStore.h"
#include "tests/support/Loading.h"

#include <cmath>

using namespace lockstep;
using namespace lockstep::test;

namespace {

std::string storeOfOneRun()
{
    MadeUpStore store;
    store.start("only");
    for (int step = 1; step <= 500; ++step)
        store.log("loss", step, 2);
    return store.bytes();
}

} // namespace

TEST_CASE("MLflow's database gives each run that is not deleted")
{
    MadeUpStore store;
    store.start("first");
    store.tag("mlflow.runName", "owl");
    store.param("seq_length", "512");
    store.param("hub_token", "LEAK1234");
    store.log("loss", 2, 3);
    store.log("loss", 1, 4);
    store.log("loss", 2, 2.5);
    store.log("lr", 1, 0.5);
    store.log("accuracy", 0, 0.75);
    store.log("system/cpu", 7, 1);
    store.start("deleted", "FINISHED", "deleted");
    store.log("loss", 1, 1);
    store.start("parent");
    store.start("failed", "FAILED");
    store.log("loss", 1, std::numeric_limits<double>::max());
    store.log("loss", 2, 0, 1);
    store.start("stepless", "RUNNING");
    store.log("loss", 0, 3);
    store.log("loss", 0, 2);
    store.log("val_loss", 5, 2);

    const LoadResult result = loadFiles({{GENERATE("mlflow.db", "copy.sqlite"), store.bytes()}});
    REQUIRE(namesOf(result) == Names{"owl", "failed", "stepless"});
    const Run& owl = *result.runs()[0];
    CHECK(pointsOf(owl) == Points{{1, 4}, {2, 2.5}});
    CHECK(pointsOf(owl, metric::Lr) == Points{{1, 0.5}});
    CHECK_FALSE(owl.series("system/cpu"));
    CHECK(owl.results.at("accuracy") == 0.75);
    CHECK(owl.config.number(setting::SeqLen) == 512);
    CHECK(owl.config.find("arg.hub_token")->text == "MASKED");

    const Run& failed = *result.runs()[1];
    CHECK(std::isinf(pointsOf(failed).at(0).second));
    CHECK(std::isnan(pointsOf(failed).at(1).second));
    CHECK(hasFinding(failed, "crash"));

    const Run& stepless = *result.runs()[2];
    CHECK(pointsOf(stepless) == Points{{1, 3}, {2, 2}});
    for (const char* id : {"step-axis/counted", "left-out/no-steps", "bad-record/no-end"})
        CHECK(hasFinding(stepless, id));
}

TEST_CASE("MLflow's database is refused if it is damaged, lacks a table or has changes elsewhere")
{
    const std::string whole = storeOfOneRun();
    CHECK(refusalOf("mlflow.db", whole.substr(0, whole.size() - GENERATE(3, 4096))) == "unreadable/database");
    CHECK(refusalOf("mlflow.db", std::string(whole).replace(whole.size() - 4096, 8, "garbage!"))
          == "unreadable/database");
    CHECK(loadFiles({{"mlflow.db", whole.substr(0, 5000)}}).skipped.front().reason.id() == "unreadable/database");
    CHECK(loadFiles({{"mlflow.db", whole}, {"mlflow.db-wal", "x"}}, "mlflow.db").skipped.at(0).reason.id()
          == "unreadable/unmerged");

    MadeUpStore store;
    store.execute("DROP TABLE metrics");
    store.execute("CREATE VIEW metrics AS SELECT 1");
    CHECK(refusalOf("mlflow.db", store.bytes()) == "unreadable/no-table");
}

TEST_CASE("Reading MLflow's database leaves its folder as it was")
{
    const Scratch scratch;
    // As one with a write-ahead log is marked.
    const auto path = scratch.write("mlflow.db", storeOfOneRun().replace(18, 2, "\2\2"));
    const auto written = std::filesystem::last_write_time(path);
    CHECK(pointsOf(onlyRun(load({path}))).size() == 500);
    CHECK(std::filesystem::last_write_time(path) == written);
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
}
