#pragma once

#include "models/readers/formats/text/TemplateStats.h"
#include "models/readers/inference/FieldChoice.h"

// The second stage of reading: with all kinds of line known, each number is given its use.
namespace lockstep {

/// A number that becomes a value.
struct Binding {
    int token = 0;
    std::string sourceKey;
    FieldMeaning meaning;
    FieldRule::Span span = FieldRule::Span::OneStep;
    Averaging averaging;
};

/// What to take from the lines of one record template. The numbers are tokens.
struct TemplatePlan {
    static constexpr int None = LineField::None;

    bool isTraining = false;
    bool continues = false; ///< its values belong to the step before
    bool precedes = false; ///< they belong to the step after
    bool isLeftOut = false; ///< it looks like a training record, but has no step
    bool mayTrain = false; ///< it is not read as training, but counts steps beside a learning rate or a training loss
    bool isClosed = false;
    bool givesStep = false; ///< to later records that have none
    bool givesEpoch = false;
    bool takesStep = false;
    bool countsWithinEpoch = false;
    int step = None;
    int total = None;
    int epoch = None;
    int epochTotal = None;
    int rank = None;
    int skipCount = None;
    int time = None;
    int eta = None;
    int percentDone = None;
    std::vector<Binding> values;
    std::vector<Binding> memory; ///< towards the peak of its kind
    std::vector<std::pair<std::string, int>> settings;
};

struct Plan {
    const Dialect* dialect = nullptr; ///< null if the training lines are of none
    std::vector<TemplatePlan> templates;
    std::optional<std::size_t> mainTemplate;
    std::optional<double> contextTotal; ///< only a counter with this total gives steps
    std::optional<double> trainingTotal; ///< lines that count to another total are left out
    std::optional<double> firstEpoch; ///< only where the lines that give epochs come at the end of each
    bool countsAfterLoss = false; ///< a bar shows each step's loss before it counts that step
    std::string stepDivisor; ///< a setting
    MemoryKind memoryKind = MemoryKind::Unstated;
    std::vector<Finding> findings; ///< what was a guess
    std::vector<Doubt> doubts;
    FieldChoice choice;
    std::shared_ptr<const Plan> runnerUp; ///< null unless it is close
};

/// `forced` may be null.
Plan planReading(const Scan& scan, const TemplateStats& stats, const Dialect* forced);

} // namespace lockstep
