#include "widgets/plot/AnnotationDrawing.h"

#include "models/scene/Annotating.h"
#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"
#include "widgets/plot/AnnotationDrag.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

const Viewport Frame{QRectF(50, 10, 400, 300), {0, 200}, {1, 6}};

ReviewState pairOfRuns()
{
    return stateOf({fallingRun("base"), fallingRun("new")});
}

} // namespace

TEST_CASE("Annotations at one place keep apart and inside the pane, and later labels give way")
{
    ReviewState state = pairOfRuns();
    const std::string text = GENERATE(std::string("short"), std::string(70, 'w'), std::string("one\ntwo\n\x1b[31m"));
    for (const double offset : {0.0, 900.0, 900.0})
        state.annotate({.run = state.runs[1].id, .step = 190, .offsetX = offset, .text = text});
    LabelPlacer placer(Frame.rect);
    const auto placed = placeAnnotations(buildScene(evaluate(state), {})->panes.front(), Frame, placer);
    REQUIRE(placed.size() == 3);
    for (std::size_t index = 0; index < placed.size(); ++index) {
        CHECK(Frame.rect.contains(placed[index].box));
        CHECK_FALSE(placed[index].box.intersects(placed[(index + 1) % 3].box));
        CHECK_FALSE(placer.place({placed[index].box}));
        CHECK(placed[index].lines.join("").count('w') == std::ranges::count(text, 'w'));
        CHECK_FALSE(placed[index].lines.join("").contains('\x1b'));
    }
}

TEST_CASE("An annotation shows with its own run and metric only")
{
    ReviewState state = pairOfRuns();
    state.annotate({.pane = Annotation::Pane::Delta, .metric = "loss", .run = state.runs[1].id, .step = 5});
    state.annotate({.metric = "grad_norm", .step = 6});
    state.annotate({.kind = Annotation::Kind::Range, .step = 7, .lastStep = 9});
    const auto scene = buildScene(evaluate(state), {});
    CHECK(scene->panes.front().annotations.size() == 1);
    CHECK(scene->deltaPane()->annotations.size() == 1);
    CHECK(scene->deltaPane()->shades == std::vector<StepRange>{{7, 9}});
    CHECK(annotationsOutside(*scene, {8, 100}) == 1);

    state.runs[1].shown = false;
    CHECK(buildScene(evaluate(state), {})->panes.back().annotations.size() == 1);
}

TEST_CASE("The pin and the ends of a selected annotation are dragged to logged steps")
{
    ReviewState state = pairOfRuns();
    const auto note = state.annotate({.run = state.runs[1].id, .step = 20, .text = "note"});
    const auto range = state.annotate({.kind = Annotation::Kind::Range, .step = 100, .lastStep = 150});
    const auto scene = buildScene(evaluate(state), {});
    const Pane& pane = scene->panes.front();
    LabelPlacer placer(Frame.rect);
    const auto placed = placeAnnotations(pane, Frame, placer);

    CHECK_FALSE(AnnotationDrag::at(placed[0].pin, placed, 0));
    const auto pin = AnnotationDrag::at(placed[0].pin, placed, note);
    REQUIRE(pin);
    CHECK(pin->movedTo({Frame.x(60.3), 100}, pane, Frame).step == 60);
    const auto end = AnnotationDrag::at({Frame.x(150), 200}, placed, range);
    REQUIRE(end);
    CHECK(stepsOf(end->movedTo({Frame.x(79.8), 200}, pane, Frame)) == StepRange{80, 100});
}
