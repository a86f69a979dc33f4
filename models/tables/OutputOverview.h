#pragma once

#include "models/tables/Cards.h"
#include "models/tables/Sheet.h"

// The evaluation must have outputs.
namespace lockstep {

/// A row for each set, with its own verdict.
Sheet outputSetSheet(const Evaluation& evaluation);
/// The verdict on all sets together.
Headline outputsHeadline(const Evaluation& evaluation);
/// What was found in all sets together, then in each set and its file. Empty without outputs.
std::vector<Card> outputCards(const Focus& focus);

} // namespace lockstep
