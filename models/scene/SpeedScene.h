#pragma once

#include "models/scene/Axes.h"
#include "models/scene/FigureText.h"

namespace lockstep {

enum class SpeedChart { All, StepTime, Distribution, MemoryOverSteps, Throughput, PeakMemory, Speedup };

/// How one run's steady step times are spread.
struct Violin {
    RunStyle style;
    std::vector<double> shares; ///< of equal bins over the pane's values, the fullest being 1
    double median = 0;
};

struct Bar {
    std::optional<double> value;
    std::optional<Interval> interval;
    QString text; ///< the value, or why there is none
    QString note;
    bool isDoubtful = false; ///< no real difference, or a run that failed
};

struct BarChart {
    SpeedChart kind = SpeedChart::Throughput;
    QString title;
    double origin = 0; ///< where the bars start
    std::vector<Bar> bars; ///< by run
};

/// All that the performance charts show of an evaluation. It never changes, so any thread may read it.
struct SpeedScene {
    struct Row {
        RunId id{};
        RunStyle style;
        QString name;
    };

    /// Its panes are the step time, or a rate where no run logs that, and the memory.
    Scene scene;
    std::vector<ValueRange> values; ///< by pane; warm-up and long stalls may lie beyond
    std::vector<StepRange> warmup; ///< of any shown run, merged
    std::vector<CurvePtr> stalls; ///< of each run that has any
    std::vector<Violin> violins;
    std::vector<Row> runs; ///< that have bars
    std::size_t runsLeftOut = 0;
    std::vector<BarChart> barCharts; ///< those that any run has a value for

    const Pane& timePane() const { return scene.panes.front(); }
    const Pane& memoryPane() const { return scene.panes.back(); }
    bool has(SpeedChart chart) const;
    /// Whether the choice of a chart, or of all, draws that one.
    bool shows(SpeedChart chosen, SpeedChart chart) const
    {
        return (chosen == chart || chosen == SpeedChart::All) && has(chart);
    }
    /// Bars name their runs; curves need a legend.
    bool hasCurves(SpeedChart chosen) const;
};

using SpeedScenePtr = std::shared_ptr<const SpeedScene>;

SpeedScenePtr buildSpeedScene(const EvaluationPtr& evaluation, std::stop_token stop = {});

} // namespace lockstep
