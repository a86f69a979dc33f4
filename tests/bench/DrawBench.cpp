// Times the precision plot against stock QCustomPlot, in one process and in turns, and prints the medians as JSON.
// Usage: draw_bench [STEPS]. The long runs, whose keys have 10m in them, have ten times as many steps.
#include "models/analysis/Quantile.h"
#include "models/review/Review.h"
#include "widgets/plot/PrecisionPlot.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <qcustomplot.h>

#include <ctime>
#include <iostream>
#include <random>

namespace {

using namespace lockstep;

constexpr int RunCount = 8;
constexpr int Rounds = 10;
constexpr QSize PlotSize(1366, 560);
/// The width of a close view, in steps: a few to a pixel.
constexpr double CloseSteps = 2000;

/// Noisy losses on the same batches. The last candidate drifts out of any tolerance that is tried.
ReviewState reviewOf(std::size_t steps)
{
    Column<Step> numbers;
    for (std::size_t step = 1; step <= steps; ++step)
        numbers.append(static_cast<Step>(step));
    Series blank{.steps = numbers};
    for (std::size_t step = 0; step < steps; ++step)
        blank.positions.append(Position());

    ReviewState state;
    for (int index = 0; index < RunCount; ++index) {
        std::minstd_rand batches(1); // NOLINT(bugprone-random-generator-seed): the same input every time
        std::minstd_rand own(2 + index);
        const auto noise = [](std::minstd_rand& random) {
            const auto draw = [&] { return static_cast<double>(random()) / std::minstd_rand::max(); };
            return draw() + draw() + draw() - 1.5;
        };
        Series loss = blank;
        Series time = blank;
        for (const Step step : numbers) {
            const double part = step / static_cast<double>(steps);
            const double drift = index == RunCount - 1 ? 0.12 * part * part : 0;
            loss.values.append(2 + 8 / (1 + 40 * part) + 0.15 * noise(batches) + 0.004 * (index + 1) * noise(own)
                               + drift);
            time.values.append(500 - 10 * index + 20 * noise(own));
        }
        Run run{{.name = index == 0 ? "baseline" : "candidate-" + std::to_string(index)}};
        run.metrics = {{metric::Loss, std::move(loss)}, {metric::StepTimeMs, std::move(time)}};
        state.add(std::make_shared<const Run>(std::move(run)), index == 0 ? Role::Baseline : Role::Candidate);
    }
    return state;
}

double msOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Delivers the queued replot, and then the paint event that it asks for.
void flushEvents()
{
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

/// The review and the plot, joined as in the window, with the failing run in focus.
class Product {
public:
    explicit Product(const ReviewState& state)
    {
        QObject::connect(&m_review, &Review::evaluated, &m_plot, [this] {
            m_plot.setEvaluation(m_review.evaluation());
            m_hasVerdicts = true;
        });
        m_plot.setViewOptions({.focus = state.runs.back().id});
        m_plot.resize(PlotSize);
        m_plot.show();
        m_review.reset(state);
        settle();
    }

    void show(StepRange steps)
    {
        m_plot.setVisibleRange(steps);
        flushEvents();
    }

    /// Until the new verdicts, band and outliers are drawn.
    void setTolerance(double abs)
    {
        m_hasVerdicts = false;
        m_longestBlockMs = msOf([&] {
            m_review.edit({}, [abs](ReviewState& state) { state.options.rule = Rule::fromTolerance({abs, 0.02}); });
        });
        runUntil([this] { return m_hasVerdicts && !m_plot.isBusy(); });
    }

    void settle()
    {
        runUntil([this] { return m_review.isSettled() && !m_plot.isBusy(); });
    }

    /// Of the GUI thread, since the tolerance was last set.
    double longestBlockMs() const { return m_longestBlockMs; }
    /// Without the legend and the overview.
    QSize canvasSize() const { return m_plot.size() - QSize(0, 72); }

private:
    void runUntil(const std::function<bool()>& isDone)
    {
        const auto turn = [this] { m_longestBlockMs = std::max(m_longestBlockMs, msOf(flushEvents)); };
        for (turn(); !isDone(); turn())
            QThread::usleep(500);
        turn();
    }

    Review m_review;
    PrecisionPlot m_plot;
    bool m_hasVerdicts = false;
    double m_longestBlockMs = 0;
};

/// The losses and their deltas, side by side, with QCustomPlot's default settings.
class Stock {
public:
    /// With `fitsValues` the curves in sight fill the height, as ours do. Otherwise a close view is a thin strip.
    Stock(const ReviewState& state, QSize size, bool fitsValues = false)
        : m_fitsValues(fitsValues)
    {
        auto* deltas = new QCPAxisRect(&m_plot);
        m_plot.plotLayout()->addElement(0, 1, deltas);
        const Series& baseline = *state.runs.front().read.as<Run>()->series(metric::Loss);
        const QVector<double> steps(baseline.steps.begin(), baseline.steps.end());
        for (const RunEntry& entry : state.runs) {
            const Column<double>& loss = entry.read.as<Run>()->series(metric::Loss)->values;
            QVector<double> values(loss.begin(), loss.end());
            m_plot.addGraph()->setData(steps, values, true);
            if (entry.role == Role::Baseline)
                continue;
            std::ranges::transform(values, baseline.values, values.begin(), std::minus());
            m_plot.addGraph(deltas->axis(QCPAxis::atBottom), deltas->axis(QCPAxis::atLeft))
                ->setData(steps, values, true);
        }
        m_plot.rescaleAxes();
        m_plot.resize(size);
        m_plot.show();
        flushEvents();
    }

    void show(StepRange steps)
    {
        for (QCPAxisRect* rect : m_plot.axisRects())
            rect->axis(QCPAxis::atBottom)->setRange(steps.first, steps.last);
        for (int index = 0; m_fitsValues && index < m_plot.graphCount(); ++index)
            m_plot.graph(index)->rescaleValueAxis(index != 0 && index != 2, true); // those are each pane's first
        m_plot.replot(QCustomPlot::rpQueuedReplot);
        flushEvents();
    }

private:
    QCustomPlot m_plot;
    bool m_fitsValues;
};

/// Times by key. Those of the processor, summed over the cores, are less swayed by other programs.
class Readings {
public:
    void add(const std::string& key, double ms) { m_all[key + "_ms"].push_back(ms); }

    void measure(const std::string& key, const std::function<void()>& work, std::size_t repeats = 1)
    {
        const std::clock_t start = std::clock();
        add(key, msOf(work) / static_cast<double>(repeats));
        add(key + "_cpu",
            1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / static_cast<double>(repeats));
    }

    /// The mean of two zooms and two pans within `whole`, which are other ones in each round.
    template <typename Plot>
    void measureFrames(const std::string& key, Plot& plot, StepRange whole, int round)
    {
        const std::array<StepRange, 4> parts{{{0.02, 0.98}, {0.1, 0.9}, {0.14, 0.94}, {0.06, 0.86}}};
        const auto stepAt = [&](double part) { return std::lerp(whole.first, whole.last, part + 0.001 * round); };
        const auto showAll = [&] {
            for (const StepRange part : parts)
                plot.show({stepAt(part.first), stepAt(part.last)});
        };
        measure(key, showAll, parts.size());
    }

    QByteArray medians()
    {
        QJsonObject json;
        for (auto& [key, values] : m_all)
            json[QString::fromStdString(key)] = std::round(100 * quantileOf(values, 0.5)) / 100;
        return QJsonDocument(json).toJson(QJsonDocument::Compact);
    }

private:
    std::map<std::string, std::vector<double>> m_all;
};

} // namespace

int main(int argc, char** argv)
try {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const std::size_t steps = argc > 1 ? QByteArray(argv[1]).toULongLong() : 1'000'000;
    if (steps < 100) {
        std::cerr << "Usage: draw_bench [STEPS], with at least 100 steps.\n";
        return 2;
    }

    const ReviewState state = reviewOf(steps);
    Product product(state);
    Product longProduct(reviewOf(10 * steps));
    Stock stock(state, product.canvasSize());
    Stock fittedStock(state, product.canvasSize(), true);

    const auto last = static_cast<Step>(steps);
    const StepRange close{last / 2, std::min(last, last / 2 + CloseSteps)};
    Readings readings;
    for (int round = 0; round < Rounds; ++round) {
        readings.measureFrames("close_frame", product, close, round);
        readings.measureFrames("stock_close_frame", stock, close, round);
        readings.measureFrames("stock_fitted_close_frame", fittedStock, close, round);
        readings.measureFrames("frame", product, {1, last}, round);
        readings.measureFrames("stock_frame", stock, {1, last}, round);
        readings.measureFrames("frame_10m", longProduct, {1, 10 * last}, round);

        const double tolerance = 0.011 + 0.005 * round;
        readings.measure("tolerance", [&] { product.setTolerance(tolerance); });
        readings.measure("causes_after", [&] { product.settle(); });
        readings.add("longest_gui_block", product.longestBlockMs());
        readings.measure("tolerance_10m", [&] { longProduct.setTolerance(tolerance); });
        longProduct.settle();
    }
    std::cout << readings.medians().toStdString() << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
