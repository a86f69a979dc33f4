#pragma once

#include "models/readers/formats/text/Detection.h"

#include <deque>

// Evaluations and summaries often print their loss under the same name as the training lines.

namespace lockstep {

/// Record templates under other names than the text gives them. Meanings point into it.
using RenamedTemplates = std::deque<RecordTemplate>;

/// Lines with a tag such as `(val)` are evaluations if lines without one have the same loss field.
void renameTaggedLines(std::vector<TemplateMeanings>& templates, RenamedTemplates& renamed);

/// Takes off the curve the rare kinds of line that stand between its records and are none of them. Their loss stays
/// under another name. Returns how many lines that is.
std::size_t separateSummaries(const Scan& scan, const TemplateStats& stats, std::vector<TemplateMeanings>& templates,
                              TrainingLines& training, RenamedTemplates& renamed);

} // namespace lockstep
