#pragma once

#include "models/readers/assemble/SettingNames.h"
#include "models/run/Run.h"

namespace lockstep {

/// What an experiment tracker, such as W&B or MLflow, holds of one run.
struct TrackedRun {
    struct Value {
        std::size_t key = 0; ///< index into `keys`
        double number = 0;
    };
    /// What was logged together.
    struct Row {
        std::optional<Step> step;
        double seconds = 0; ///< since 1970; 0 if not known
        std::vector<Value> values;
    };

    std::string name;
    std::string commit;
    std::vector<Argument> settings;
    std::vector<std::string> keys;
    std::vector<Row> rows;
    std::map<std::string, double> summary; ///< figures that belong to no step
    bool hasEnded = false;
    std::string failure; ///< how the tracker says that it ended badly

    /// The key that is most surely the training loss.
    std::optional<std::size_t> lossKey() const;
};

/// Empty if it logged no curve and ended well, as the parent of a sweep does.
std::optional<Run> runOf(const TrackedRun& tracked, const std::string& format);

} // namespace lockstep
