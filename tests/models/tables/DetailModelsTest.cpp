#include "models/tables/Cards.h"
#include "models/tables/ConfigModel.h"
#include "models/tables/Criteria.h"
#include "models/tables/PointModel.h"
#include "tests/models/tables/Tables.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("The point table lists outliers or the whole window, and walks the outliers in a ring")
{
    ReviewState state = stateOf({flatRun("a"), flatRun("b", {{2, 9}, {7, 2.5}, {12, 1.9}})});
    state.options.window = {.first = 5, .last = 15};
    const auto comparison = evaluate(state)->runs[1].comparison;
    PointModel model;
    watch(model);

    model.setComparison(comparison, PointModel::Scope::Outliers);
    CHECK(model.textJob(',')({}) == "Step,Baseline,Candidate,Δ,Δ %\n7,2,2.5,0.5,25\n12,2,1.9,-0.1,-5\n");
    CHECK(model.rowOf(12) == 1);
    CHECK_FALSE(model.rowOf(8));
    CHECK(model.nextOutlier({}) == 7);
    CHECK(model.nextOutlier(7) == 12);
    CHECK(model.nextOutlier(12) == 7);
    CHECK(model.previousOutlier({}) == 12);
    CHECK(model.previousOutlier(9) == 7);
    CHECK(model.previousOutlier(7) == 12);

    model.setComparison(comparison, PointModel::Scope::Window);
    CHECK(model.rowCount() == 11);
    CHECK(model.rowOf(8) == 3);
    CHECK_FALSE(model.rowOf(2));

    model.setComparison({}, PointModel::Scope::Window);
    CHECK(model.rowCount() == 0);
    CHECK_FALSE(model.nextOutlier({}));
}

TEST_CASE("The config table puts grave differences first and folds noise away")
{
    Run a = flatRun("a");
    Run b = flatRun("b");
    configure(a, {{"tp", 1}, {"seq_len", 128}, {"seed", 5}, {"layers", 2}});
    configure(b, {{"tp", 2}, {"seq_len", 256}, {"seed", 5}});
    a.config.set("env.MASTER_PORT", Setting::fromNumber(1, Origin::Log));
    b.config.set("env.MASTER_PORT", Setting::fromNumber(2, Origin::Log));
    b.config.set("tp", Setting::fromNumber(4, Origin::Name));
    const EvaluationPtr evaluation = evaluate(stateOf({a, b}));
    const std::vector ids{evaluation->runs[0].id, evaluation->runs[1].id};
    ConfigModel model;
    watch(model);

    model.setRuns(evaluation, ids, {});
    CHECK(columnOf(model, "a") == "128|1|2");
    CHECK(columnOf(model, "b", NoteRole) == "· log|· log, but name says 4|–");
    CHECK(model.noiseCount() == 1);
    CHECK(model.flags(model.index(0, ConfigModel::EffectField)).testFlag(Qt::ItemIsUserCheckable));
    CHECK_FALSE(model.flags(model.index(1, ConfigModel::EffectField)).testFlag(Qt::ItemIsUserCheckable));

    model.setRuns(evaluation, ids, {.differencesOnly = false, .withNoise = true});
    CHECK(columnOf(model, "b") == "256|2||5|2");
    model.setRuns(evaluation, ids, {.text = "port"});
    CHECK(titlesOf(model, Qt::Vertical).join('|') == "env.MASTER_PORT");
}

TEST_CASE("The focus starts on a failing run and stays there when it passes")
{
    ReviewState state = stateOf({flatRun("a"), flatRun("good"), flatRun("bad", {{7, 2.5}})});
    Focus focus;
    focus.setEvaluation(evaluate(state));
    CHECK(focus.run()->run->name == "bad");
    REQUIRE(checkCards(focus).size() == 1);
    CHECK(checkCards(focus)[0].place.step == 7);

    const EvaluationPtr pair = focus.pairOnly();
    CHECK(std::tuple(pair->runs[0].shown, pair->runs[1].shown, pair->runs[2].shown) == std::tuple(true, false, true));

    state.options.rule = Rule::fromTolerance({.abs = 0.6});
    focus.setEvaluation(evaluate(state));
    CHECK(focus.run()->run->name == "bad");

    focus.setPlace({.step = 7});
    state.remove(focus.run()->id);
    focus.setEvaluation(evaluate(state));
    CHECK(focus.run()->run->name == "good");
    CHECK(focus.place().isEmpty());
}

TEST_CASE("The tolerance that is shown is the one that applies")
{
    CHECK(plainTolerance({}) == Tolerance{.abs = 0.01, .rel = 0.02});
    CHECK(plainTolerance({.metric = metric::Lr}) == Tolerance{.rel = 0.02});
    CHECK_FALSE(plainTolerance({.rule = {.checks = {{.tolerance = {.rel = 0.05}, .allowance = {.least = 1}}}}}));
    CHECK_FALSE(plainTolerance({.rule = {}}));
}

TEST_CASE("Typed numbers are read the same everywhere")
{
    CHECK(typedNumber(" 1e-3 ") == 0.001);
    CHECK(typedNumber("０。５") == 0.5);
    CHECK(typedPercent("5％") == 0.05);
    CHECK(typedPercent("5") == 0.05);
    for (const char* text : {"", "0,01", "1,000", "nan", "inf", "5%"})
        CHECK_FALSE(typedNumber(text));
}

TEST_CASE("A view becomes a window of logged steps")
{
    const EvaluationPtr evaluation = evaluate(stateOf({flatRun("a"), flatRun("b")}));
    CHECK(windowOver(*evaluation, {3.2, 99}) == Window{.first = 4, .last = 20});
    CHECK(windowOver(*evaluation, {30, 40}) == Window{.first = 30, .last = 40});
}
