#pragma once

#include <QString>

#include <string>
#include <vector>

// Advice names an option of the command line only in parentheses, such as "Add a repeat (--repeat)." The window leaves
// those out, and offers a button for each.
namespace lockstep {

struct Remedy {
    enum class Kind { AddRepeat, ChooseMetric, StateSetting, Waive, UseRule };

    Kind kind = Kind::AddRepeat;
    std::string name; ///< of the setting, the reason or the rule
};

std::vector<Remedy> remediesIn(const QString& advice);
QString withoutOptions(QString advice);
/// For its button.
QString remedyText(const Remedy& remedy);

} // namespace lockstep
