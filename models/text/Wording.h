#pragma once

#include <QtGlobal>

#include <span>
#include <vector>

namespace lockstep {

/// The words for one message id. Mark both texts with QT_TRANSLATE_NOOP("Message", ...).
///
/// `{name}` stands for an argument. A number takes a format: `{name:step}` 1890, `{name:count}` 21,722,
/// `{name:signed}` +0.0229, `{name:percent}` 2.5%, `{name:signed-percent}` +2.5%, `{name:ratio}` 1.25×, or
/// `{name:step is|steps are}` to choose words by whether it is 1.
struct Wording {
    const char* id;
    const char* sentence;
    const char* advice = nullptr; ///< what to try next
};

std::vector<std::span<const Wording>> allWordings();

std::span<const Wording> servingWordings();
std::span<const Wording> reviewWordings();
std::span<const Wording> sourceWordings();
std::span<const Wording> readingWordings();
std::span<const Wording> verdictWordings();
std::span<const Wording> diagnosisWordings();
std::span<const Wording> integrityWordings();
std::span<const Wording> performanceWordings();
std::span<const Wording> outputWordings();
std::span<const Wording> outputReadingWordings();

} // namespace lockstep
