#include "models/text/Wording.h"

namespace lockstep {

// clang-format off
const std::initializer_list<Wording> PerformanceWordings = {
    {"mode-not-seen",
     QT_TRANSLATE_NOOP("Message", "No line of the log shows {mode} at work, although the run has {setting}."),
     QT_TRANSLATE_NOOP("Message", "Matching losses mean little if it never ran. Check that the log includes stderr.")},
    {"marker-required/absent",
     QT_TRANSLATE_NOOP("Message", "The rule requires {name}, and the candidate's log doesn't show it."),
     QT_TRANSLATE_NOOP("Message", "Turn it on, with its logging, and rerun. The rule must spell it as the list of markers does.")},
    {"marker-required/only-set",
     QT_TRANSLATE_NOOP("Message", "The rule requires {name}. A setting asks for it, but the line that it always prints is missing."),
     QT_TRANSLATE_NOOP("Message", "Check that the build has it and that the setting reaches the job.")},
    {"markers/syntax",
     QT_TRANSLATE_NOOP("Message", "The markers in {file} were not read: line {line:step}: {cause}.")},
    {"markers/form",
     QT_TRANSLATE_NOOP("Message", "Not all markers in {file} were read: it must list “markers”, each with a “name” and with “lines” or “settings”.")},
    {"markers/pattern",
     QT_TRANSLATE_NOOP("Message", "Not all markers in {file} were read: the pattern “{pattern}” is malformed, too large, or matches anything.")},
    {"bad-record/profile",
     QT_TRANSLATE_NOOP("Message", "The kernel summary in {file} lacks rows: its percentages imply more time than it lists."),
     QT_TRANSLATE_NOOP("Message", "Its total is too low, and kernels may wrongly seem new or gone. Export it again with nsys stats.")},
};
// clang-format on

} // namespace lockstep
