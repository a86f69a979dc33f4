#pragma once

#include <QtGlobal>

#include <array>
#include <initializer_list>

namespace lockstep {

/// The words for one message id. Mark both texts with QT_TRANSLATE_NOOP("Message", ...).
///
/// `{name}` stands for an argument. A number takes a format: `{name:step}` 1890, `{name:count}` 21,722,
/// `{name:signed}` +0.0229, `{name:percent}` 2.5%, `{name:signed-percent}` +2.5%, `{name:ratio}` 1.25×,
/// `{name:ms}` 8.4 or 27,000, or `{name:step is|steps are}` to choose words by whether it is 1.
/// `{name:settings}` labels keys, one to a line.
struct Wording {
    const char* id;
    const char* sentence;
    const char* advice = nullptr; ///< what to try next
};

// Each table is in a file of its own.
extern const std::initializer_list<Wording> DiagnosisWordings, DoubtWordings, IntegrityWordings, OutputReadingWordings,
    OutputWordings, PerformanceWordings, ReadingWordings, ReviewWordings, ServingWordings, SourceWordings,
    VerdictWordings, CauseWordings, MetricWordings, TensorWordings, TimeWordings;

/// Shorter sentences for some of those, which are used where the message is a comparison's cause.
extern const std::initializer_list<Wording> BriefWordings;

inline constexpr std::array AllWordings{
    &DiagnosisWordings,   &DoubtWordings,   &IntegrityWordings, &OutputReadingWordings, &OutputWordings,
    &PerformanceWordings, &ReadingWordings, &ReviewWordings,    &ServingWordings,       &SourceWordings,
    &VerdictWordings,     &CauseWordings,   &MetricWordings,    &TensorWordings,        &TimeWordings};

} // namespace lockstep
