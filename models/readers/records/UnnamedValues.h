#pragma once

#include "models/readers/records/Reading.h"

namespace lockstep {

/// What to call the values of a file that doesn't name them. Only its path can tell.
struct ValueName {
    std::string name;
    bool isGuess = false; ///< the path says nothing, so they are taken as the loss

    /// Says so in each run, if it is a guess.
    void reportTo(Reading& reading) const;
};

ValueName valueNameFor(std::string_view path);

/// A file of an MLflow run, which keeps one metric, parameter or tag in each.
struct MlflowPath {
    std::string runFolder;
    std::string section; ///< "metrics", "params" or "tags"
    std::string key;
};
std::optional<MlflowPath> mlflowPath(std::string_view path);

} // namespace lockstep
