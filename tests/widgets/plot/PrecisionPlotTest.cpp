#include "widgets/plot/PrecisionPlot.h"

#include "tests/support/Catch.h"
#include "tests/support/Scenes.h"
#include "widgets/plot/OverviewStrip.h"

#include <QTest>

using namespace lockstep;
using namespace lockstep::test;

namespace {

struct ShownPlot {
    PrecisionPlot plot;
    QWidget* canvas = &plot;

    explicit ShownPlot(const EvaluationPtr& evaluation)
    {
        plot.resize(1000, 460);
        plot.setEvaluation(evaluation);
        plot.show();
        settle();
    }

    void settle()
    {
        REQUIRE(QTest::qWaitFor([this] { return !plot.isBusy(); }, 60'000));
        QApplication::processEvents();
    }

    /// The topmost pixel of that colour in the right half, between the legend and the overview.
    std::optional<QPoint> find(const QColor& colour)
    {
        settle();
        const QImage image = canvas->grab().toImage();
        for (int y = 26; y < image.height() - 46; ++y) {
            for (int x = image.width() / 2; x < image.width(); ++x) {
                const QColor pixel = image.pixelColor(x, y);
                if (std::abs(pixel.red() - colour.red()) + std::abs(pixel.green() - colour.green())
                        + std::abs(pixel.blue() - colour.blue())
                    < 70)
                    return QPoint(x, y);
            }
        }
        return std::nullopt;
    }
};

void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
{
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    QTest::mouseMove(widget, (from + to) / 2);
    QTest::mouseMove(widget, to);
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
}

EvaluationPtr spiked(int last = 200, Step spike = 120)
{
    return evaluationOf({fallingRun("base", last), fallingRun("new", last, {{spike, 0.5}})}, within({.abs = 0.01}));
}

} // namespace

TEST_CASE("A one-step outlier in a long run is seen, and a click chooses it")
{
    ShownPlot shown(spiked(150'000, 98'765));
    std::optional<std::pair<Step, bool>> clicked;
    QObject::connect(&shown.plot, &PrecisionPlot::pointClicked,
                     [&](RunId, Step step, bool isOutlier) { clicked = {step, isOutlier}; });
    const auto spike = shown.find(Colours::light().run(1));
    REQUIRE(shown.find(Colours::light().fail));
    REQUIRE(spike);
    QTest::mouseClick(shown.canvas, Qt::LeftButton, {}, *spike);
    CHECK(clicked == std::pair(98'765.0, true));
}

TEST_CASE("Box, drag, wheel and fit change the view, and Back undoes each")
{
    ShownPlot shown(spiked());
    PrecisionPlot& plot = shown.plot;
    CHECK(plot.visibleRange() == StepRange{1, 200});
    CHECK_FALSE(plot.canGoBack());

    drag(shown.canvas, {200, 100}, {300, 104}, Qt::ShiftModifier);
    const StepRange boxed = plot.visibleRange();
    CHECK(boxed.last - boxed.first == Approx(49).margin(4));

    drag(shown.canvas, {300, 100}, {200, 100});
    const StepRange panned = plot.visibleRange();
    CHECK(panned.first > boxed.first + 5);
    CHECK(panned.last - panned.first == Approx(boxed.last - boxed.first));

    QWheelEvent wheel({250, 100}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(shown.canvas, &wheel);
    CHECK(plot.visibleRange().last - plot.visibleRange().first == Approx(0.8 * (boxed.last - boxed.first)));

    QTest::keyClick(shown.canvas, Qt::Key_Home);
    CHECK_FALSE(plot.isZoomed());
    plot.back();
    QTest::keyClick(shown.canvas, Qt::Key_Backspace);
    CHECK(plot.visibleRange() == panned);
    plot.back();
    CHECK(plot.visibleRange() == boxed);
}

TEST_CASE("A shown step is brought into sight, and the keyboard walks on from it")
{
    const auto evaluation = spiked();
    ShownPlot shown(evaluation);
    shown.plot.setVisibleRange({10, 30});
    shown.plot.showStep(evaluation->runs[1].id, 119);
    CHECK(shown.plot.visibleRange() == StepRange{109, 129});

    std::optional<std::pair<Step, bool>> chosen;
    QObject::connect(&shown.plot, &PrecisionPlot::pointClicked,
                     [&](RunId, Step step, bool isOutlier) { chosen = {step, isOutlier}; });
    QTest::keyClick(shown.canvas, Qt::Key_Right);
    QTest::keyClick(shown.canvas, Qt::Key_Return);
    CHECK(chosen == std::pair(120.0, true));
}

TEST_CASE("A zoom outlives a new tolerance, but not its steps")
{
    ShownPlot shown(spiked());
    shown.plot.setVisibleRange({100, 150});
    shown.plot.setEvaluation(spiked(300));
    CHECK(shown.plot.visibleRange() == StepRange{100, 150});
    shown.plot.setEvaluation(spiked(50, 5));
    CHECK(shown.plot.visibleRange() == StepRange{1, 50});
    shown.plot.setEvaluation(nullptr);
    CHECK_FALSE(shown.find(Colours::light().fail));
}

TEST_CASE("Dragging in the overview asks for a window of logged steps")
{
    ShownPlot shown(spiked());
    std::optional<StepRange> window;
    QObject::connect(&shown.plot, &PrecisionPlot::windowDragged, [&](StepRange steps) { window = steps; });
    drag(shown.plot.findChild<OverviewStrip*>(), {523, 20}, {999, 20});
    REQUIRE(window);
    CHECK(window->first == Approx(100).margin(2));
    CHECK(window->first == std::round(window->first));
    CHECK(window->last == 200);
}

TEST_CASE("The plot follows a dark palette in every layout")
{
    ShownPlot shown(spiked());
    const QPalette dark(QColor(40, 40, 44));
    shown.plot.setPalette(dark);
    shown.plot.setViewOptions(
        {.logScale = true, .smoothing = 0.5, .layout = GENERATE(PaneLayout::Stacked, PaneLayout::SideBySide)});
    CHECK(shown.find(Colours::of(dark).fail));
    CHECK(shown.canvas->grab().toImage().pixelColor(1, 1) == Colours::of(dark).ground);
}
