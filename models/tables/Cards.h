#pragma once

#include "models/document/Cell.h"
#include "models/tables/Focus.h"
#include "models/tables/Remedies.h"

namespace lockstep {

/// A finding or a check, worded for a list. All its texts are plain.
struct Card {
    QString section; ///< the heading that it stands under
    Tone tone = Tone::Normal;
    QString text;
    QString detail;
    bool isFolded = false; ///< it is shown on request, after those that are not
    std::vector<Remedy> remedies;
    Place place;
    std::optional<Step> newShift; ///< the run's whole shift once the card's offer is taken
    bool concernsConfig = false;
    std::string waiver; ///< the code of a reason that can be waived, or is
    bool isWaived = false;

    std::string doubt; ///< the key of a doubt about the log's reading that can be answered, or is
    std::vector<RunId> doubtedRuns; ///< that the answer is for; empty once it is given
    bool hasOtherReading = false;
    std::optional<Source> misread; ///< a file that the import dialog may read better
};

/// One is open: the cause, or else the first reason. Folded after it are what keeps the whole from a pass apart from
/// its pairs, the comparison's findings as ranked, then what was noticed about the run and about its baseline.
std::vector<Card> findingCards(const Focus& focus);
/// Each check of the rule, with what was measured, its limit and its window.
std::vector<Card> checkCards(const Focus& focus);
/// What was found in all sets of answers together, then in each set and its file. Empty without outputs.
std::vector<Card> outputCards(const Focus& focus);
std::vector<Card> servingCards(const Focus& focus);

} // namespace lockstep
