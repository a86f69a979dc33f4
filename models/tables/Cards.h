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
};

/// With its file and line in words, for a page that has no log to show.
Card plainCard(const Finding& finding, const ItemInfo& run, const QString& section);
/// The comparison's findings as ranked, then what was noticed about the run and about its baseline.
std::vector<Card> findingCards(const Focus& focus);
/// Each check of the rule, with what was measured, its limit and its window.
std::vector<Card> checkCards(const Focus& focus);

/// The verdict on the run in focus, and why, in two lines.
struct Headline {
    QString badge;
    Tone tone = Tone::Dim;
    QString title;
    QString reason;
};

Headline headline(const Focus& focus);
/// "2 fail · 1 pass"; empty for fewer than two candidates.
QString tallyText(const Evaluation& evaluation);

} // namespace lockstep
