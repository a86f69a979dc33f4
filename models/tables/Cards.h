#pragma once

#include "models/tables/Cell.h"
#include "models/tables/Focus.h"

namespace lockstep {

/// A finding or a check, worded for a list. All its texts are plain.
struct Card {
    QString section; ///< the heading that it stands under
    Tone tone = Tone::Normal;
    QString text;
    QString detail;
    Place place;
    std::optional<Step> newShift; ///< the run's whole shift once the card's offer is taken
    bool concernsConfig = false;
    std::string waiver; ///< the code of a reason that can be waived, or is
    bool isWaived = false;
};

/// With its file and line in words, for a page that has no log to show.
Card plainCard(const Finding& finding, const ItemInfo& run, const QString& section);
/// With the offer to waive the finding, or to take that back, if it is one of the verdict's reasons.
Card withWaiver(Card card, const Finding& finding, const Evaluation& evaluation);
/// The reasons and waivers that a page about one part of the review would not list.
std::vector<Card> overallCards(Reason::Scope scope, const Evaluation& evaluation);

/// What keeps the whole from a pass apart from its pairs, the comparison's findings as ranked, then what was noticed
/// about the run and about its baseline.
std::vector<Card> findingCards(const Focus& focus);
/// Each check of the rule, with what was measured, its limit and its window.
std::vector<Card> checkCards(const Focus& focus);

/// A verdict and why, in two lines.
struct Headline {
    QString badge;
    Tone tone = Tone::Dim;
    QString title;
    QString reason;
};

/// The overall verdict, and the run in focus.
Headline headline(const Focus& focus);
/// Without training runs, the page of another part heads the window, and so shows the overall verdict.
Headline pageHeadline(Headline own, Reason::Scope scope, const Evaluation& evaluation);

} // namespace lockstep
