#pragma once

#include <string_view>
#include <vector>

namespace lockstep {

/// The parts of the text that are the value of a secret's name: after `=` or `:`, a flag or a row of dots, in a
/// shell, YAML, JSON or Python. Among `answers`, a bare `token` is one of the model's.
std::vector<std::string_view> findNamedSecrets(std::string_view text, bool amongAnswers);

} // namespace lockstep
