#pragma once

#include "models/scene/SceneDraft.h"

// Hundreds of lines can neither be told apart nor drawn at once. So among many runs only the most telling get a line,
// and the others an envelope, from their lowest to their highest value at each step.
namespace lockstep {

/// The shown runs that get no line of their own; none, unless there are many.
std::set<RunId> envelopedRuns(const Scene& scene);

/// It becomes three lines in a row: the lowest values, the highest, and those that are not finite.
class Envelope {
public:
    /// Takes in one of its runs.
    void add(const SceneDraft& draft, const EvaluatedRun& run, const Column<Step>& steps, const Column<double>& values);
    void addLinesTo(Pane& pane) &&;

private:
    struct Bounds {
        double low = Extremes::Infinity;
        double high = -Extremes::Infinity;
        double nonFinite = 0; ///< 0 if there is none

        void add(const Bounds& other);
    };
    struct Part {
        Column<Step> steps;
        std::vector<Bounds> bounds;
    };

    static Part merged(std::span<Part> parts);

    /// By whether the axis is fitted to them. Runs with the same steps share a part.
    std::map<bool, std::vector<Part>> m_parts;
};

} // namespace lockstep
