#pragma once

#include "models/run/Finding.h"

#include <set>
#include <string>
#include <vector>

namespace lockstep {

enum class Verdict { Pass, Fail, Inconclusive };

/// A verdict, and all that it rests on.
struct Ruling {
    Verdict verdict = Verdict::Inconclusive;
    std::vector<Finding>
        reasons; ///< all that keeps it from a pass, gravest first: an Error fails, a Warning is a doubt
    std::vector<Finding> waived; ///< doubts that would have been reasons, as Info
};

/// Every doubt is, but one that leaves nothing judged at all. What fails never is.
bool isWaivable(const Finding& finding);

/// The one place where findings become a verdict. Those that are only Info have no say.
Ruling ruleOn(std::vector<Finding> findings, const std::set<std::string>& waivedCodes);

/// The findings as they are shown under their ruling: the reasons, then the waived doubts, then the notes.
std::vector<Finding> inOrderOf(const Ruling& ruling, std::vector<Finding> findings);

} // namespace lockstep
