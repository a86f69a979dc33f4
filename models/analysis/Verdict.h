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

/// The one place where the findings on one comparison become a verdict. Those that are only Info have no say, and where
/// the two sides did different work a broken check becomes Info. Leaves the findings in the order in which they are
/// shown: the reasons, then the waived doubts, then the notes.
Ruling ruleOn(std::vector<Finding>& findings, const std::set<std::string>& waivedCodes);

/// For reasons that have been ruled on, which may be of several comparisons.
Verdict verdictOf(const std::vector<Finding>& reasons);

} // namespace lockstep
