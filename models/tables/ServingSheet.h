#pragma once

#include "models/tables/Cards.h"
#include "models/tables/Sheet.h"

// Each takes the evaluation that holds the serving results among its entries.
namespace lockstep {

/// A row for each result: each baseline, then those held against it.
Sheet servingSheet(const Evaluation& evaluation);
/// The verdict on all results, and what the candidate that most needs a look gains or costs.
Headline servingHeadline(const Evaluation& evaluation);
std::vector<Card> servingCards(const Evaluation& evaluation);

} // namespace lockstep
