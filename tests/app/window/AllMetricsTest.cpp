#include "tests/app/window/Driver.h"
#include "widgets/plot/MetricsPlot.h"

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE_METHOD(Driver, "A click on a small plot opens its metric, and the metric's box takes a glob")
{
    for (const std::string name : {"base", "port"}) {
        std::ostringstream text;
        text << "step,loss,norm/layers.0,norm/layers.1,norm/layers.2,norm/layers.3,norm/layers.4,norm/layers.5\n";
        for (int step = 1; step <= 60; ++step) {
            text << step << ',' << wigglyLoss(step) + (name == "port" ? 0.001 * (step % 3) : 0);
            for (int layer = 0; layer < 6; ++layer)
                text << ',' << wigglyLoss(step + layer) * (name == "port" && layer == 4 && step >= 30 ? 2 : 1);
            text << '\n';
        }
        scratch.write(name + ".csv", text.str());
    }
    openFolder();
    const auto options = [this] { return window->review().evaluation()->options; };
    turnTo("Views", "All metrics");
    auto* plot = window->findChild<MetricsPlot*>();
    waitUntil([&] {
        QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->width() / 2 + 120, 110});
        return !plot->isVisible();
    });
    settle();
    CHECK(options().metric == "norm/layers.4");

    const auto type = [this](const QString& text) {
        auto& box = named<QComboBox>(*window, "Metric");
        retype(*box.lineEdit(), text);
        QTest::keyClick(box.lineEdit(), Qt::Key_Return);
        settle();
        return box.currentText();
    };
    CHECK(type("norm/*.[0-3]") == "norm/*.[0-3]");
    CHECK(options().metricGlob == "norm/*.[0-3]");
    CHECK(window->review().evaluation()->verdict == Verdict::Pass);
    CHECK(type("nothing*") == "norm/*.[0-3]");
}

TEST_CASE_METHOD(Driver, "The window shows the reward and its rule, until the loss is chosen")
{
    for (const int phase : {0, 1}) {
        std::ostringstream text;
        text << "step,pg_loss,reward\n";
        for (int step = 1; step <= 60; ++step)
            text << step << ',' << 0.1 * std::sin(step * (2 + phase)) << ','
                 << 0.01 * step + 0.02 * std::sin(step + phase) << '\n';
        scratch.write(phase == 0 ? "base.csv" : "port.csv", text.str());
    }
    openFolder();
    CHECK(named<QComboBox>(*window, "Metric").currentText() == "reward");
    CHECK(named<QComboBox>(*window, "Rule").currentText() == "reward");
    CHECK(window->review().evaluation()->verdict == Verdict::Pass);
    choose("Metric", "loss");
    CHECK(named<QComboBox>(*window, "Rule").currentText() == "default");
    CHECK(window->review().evaluation()->verdict == Verdict::Fail);
}
