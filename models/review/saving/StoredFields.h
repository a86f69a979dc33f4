#pragma once

#include "models/review/ReviewState.h"
#include "models/review/saving/FormatNames.h"

// What a saved review keeps of each type, in the file's order. `field` writes or reads one member under its key; an
// enumeration comes with its names. A member whose key a file lacks keeps its default.
namespace lockstep::format {

void fieldsOf(CompareOptions& options, auto field)
{
    field("metric", options.metric);
    field("metric_chosen", options.isMetricChosen);
    field("rule", options.rule);
    field("from", options.window.first);
    field("to", options.window.last);
    field("last", options.window.lastCount);
    field("warmup", options.warmupSteps);
    field("waived", options.waived);
    field("min_speedup", options.minSpeedup);
    field("max_memory_ratio", options.maxMemoryRatio);
}

void fieldsOf(OutputOptions& options, auto field)
{
    field("pair_by_position", options.pairByPosition);
    field("abs", options.logprobTolerance);
}

void fieldsOf(Submission& submission, auto field)
{
    field("id", submission.id);
    field("name", submission.name);
}

/// The user's edits. Where the run comes from is more than a list of members.
void fieldsOf(RunEntry& entry, auto field)
{
    field("label", entry.label);
    field("colour", entry.colourSlot);
    field("shown", entry.shown);
    field("in_summary", entry.inSummary);
    field("role", entry.role, Roles);
    field("baseline", entry.baseline);
    field("submission", entry.submission);
    field("shift", entry.shift);
    field("overrides", entry.overrides);
    field("decision", entry.decision, Decisions);
    field("comment", entry.comment);
}

void fieldsOf(Annotation& annotation, auto field)
{
    field("id", annotation.id);
    field("kind", annotation.kind, AnnotationKinds);
    field("pane", annotation.pane, Panes);
    field("metric", annotation.metric);
    field("run", annotation.run);
    field("step", annotation.step);
    field("last_step", annotation.lastStep);
    field("offset_x", annotation.offsetX);
    field("offset_y", annotation.offsetY);
    field("text", annotation.text);
}

/// Its figures and annotations are kept beside these.
void fieldsOf(Notes& notes, auto field)
{
    field("title", notes.title);
    field("caption", notes.caption);
    field("reviewer", notes.reviewer);
    field("decision", notes.decision, Decisions);
    field("omitted_sections", notes.omittedSections);
}

void fieldsOf(FigureWords& words, auto field)
{
    field("title", words.title);
    field("caption", words.caption);
}

void fieldsOf(SummaryReference& reference, auto field)
{
    field("label", reference.label);
    field("loss", reference.loss);
    field("loss_step", reference.lossStep);
    field("samples_per_s", reference.samplesPerS);
    field("memory_mib", reference.memoryMib);
}

void fieldsOf(SummarySettings& summary, auto field)
{
    field("down", summary.down);
    field("across", summary.across);
    field("order", summary.order, SummaryOrders);
    field("fields", summary.fields, SummaryFields);
    field("references", summary.references);
}

/// A type that has its list above.
template <typename T>
concept Stored = requires(T& value) { fieldsOf(value, nullptr); };

} // namespace lockstep::format
