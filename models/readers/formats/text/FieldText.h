#pragma once

#include <string>
#include <string_view>

// The words between two numbers: a unit for the first, and a name for the second.
namespace lockstep {

struct UnitText {
    std::string unit;
    std::size_t length = 0; ///< of the text that it takes up
    bool counts = false; ///< such as "steps"
    bool isStepRate = false; ///< such as "it/s" or "ms/step"
    bool couldBeName = false; ///< a rate with only a space on either side, as in `loss 2.3 tok/s 900`
};

UnitText unitAtStart(std::string_view text);

/// The name that `text` ends with; empty if there is none. A counter's name loses stray words in front of it.
std::string nameAtEnd(std::string_view text);

/// The "Loss" of `Loss at step `, which names the number after the step; empty if the text is not of that form.
std::string subjectAtEnd(std::string_view text);
/// The name that follows a number, as in `0.52 avg loss,`; empty if there is none.
std::string nameAtStart(std::string_view text);

enum class Phase { Unstated, Training, Validation, Test };

/// By the last word such as "train" or "validation" that stands alone in the text.
Phase phaseIn(std::string_view text);

/// Whether the text says by a tag, such as `(val)` at its end or `split=test`, that all its figures are an
/// evaluation's.
bool hasEvaluationTag(std::string_view text);
/// What follows the last word such as INFO; all of the text if there is none.
std::string_view afterLogLevel(std::string_view text);

} // namespace lockstep
