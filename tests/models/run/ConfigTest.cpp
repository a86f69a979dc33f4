#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

using namespace lockstep;

TEST_CASE("The strongest origin wins and the conflict is kept")
{
    Config config;
    config.set("tp", Setting::fromText("4", Origin::Log));
    config.set("tp", Setting::fromText("2", Origin::Name));
    config.set("tp", Setting::fromText("1", Origin::FolderFile));
    CHECK(config.number("tp") == 4);
    CHECK(config.hasConflict("tp"));
    config.set("tp", Setting::fromText("8", Origin::User));
    CHECK(config.number("tp") == 8);
    CHECK(config.all().at("tp").size() == 4);
}

TEST_CASE("Spellings of one value are no conflict")
{
    Config config;
    config.set("lr", Setting::fromText("1e-4", Origin::Log));
    config.set("lr", Setting::fromText("0.0001", Origin::SiblingFile));
    CHECK_FALSE(config.hasConflict("lr"));
    CHECK(Setting::fromText("True", Origin::Log).sameValue(Setting::fromText("true", Origin::Log)));
}

TEST_CASE("DP and GA are derived, taking unstated layouts as 1")
{
    Run run;
    test::configure(run, {{"world_size", 8}, {"pp", 4}, {"global_batch", 64}, {"micro_batch", 1}});
    run.config.derive();
    CHECK(run.config.number("dp") == 2);
    CHECK(run.config.number("ga") == 32);
    CHECK(run.config.find("ga")->origin == Origin::Derived);

    SECTION("again after a correction")
    {
        run.config.set("pp", Setting::fromNumber(2, Origin::User));
        run.config.derive();
        CHECK(run.config.number("ga") == 16);
    }
    SECTION("but not from numbers that don't divide")
    {
        run.config.set("pp", Setting::fromNumber(3, Origin::User));
        run.config.derive();
        CHECK(run.config.find("dp") == nullptr);
        CHECK(run.config.find("ga") == nullptr);
    }
}
