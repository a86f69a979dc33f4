#include "models/review/SameAxis.h"

#include "models/run/Epochs.h"

namespace lockstep {

void takeSameAxis(std::span<RunPtr> runs, std::span<const std::optional<std::size_t>> baselines)
{
    std::map<std::size_t, RunPtr> guides; // by baseline
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const bool hasBoth = runs[i] && runs[i]->stepAxis == StepAxis::Steps && runs[i]->progress.epochs.count > 0;
        if (hasBoth && baselines[i])
            guides.try_emplace(*baselines[i], runs[i]);
        if (hasBoth)
            guides[i] = runs[i];
    }
    // A baseline that keeps its epochs is still a match for the other runs that have only epochs.
    for (const bool takesBaselines : {true, false}) {
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const std::size_t head = baselines[i].value_or(i);
            if (!runs[i] || (head == i) != takesBaselines || !guides.contains(head)
                || (head != i && (!runs[head] || runs[head]->stepAxis != StepAxis::Steps)))
                continue;
            if (auto placed = inStepsOf(*runs[i], *guides.at(head)))
                runs[i] = std::make_shared<const Run>(std::move(*placed));
        }
    }
}

} // namespace lockstep
