#include "models/text/Wording.h"

namespace lockstep {

// clang-format off
const std::initializer_list<Wording> ServingWordings = {
    {"not-a-log/serving",
     QT_TRANSLATE_NOOP("Message", "It looks like a serving benchmark's result, but the record at line {line:step} is damaged or cut short.")},
    {"bad-record/serving",
     QT_TRANSLATE_NOOP("Message", "A record in this file is damaged, cut short or no benchmark result, and was left out.")},
    {"serving-failed",
     QT_TRANSLATE_NOOP("Message", "{failed:count} of {sent:count} requests failed."),
     QT_TRANSLATE_NOOP("Message", "Throughput and latencies cover only the others, so they may flatter the server.")},
    {"serving-incomplete",
     QT_TRANSLATE_NOOP("Message", "The result has no output throughput: it is cut short, or no request succeeded.")},
    {"serving-inconsistent",
     QT_TRANSLATE_NOOP("Message", "The stated throughput is {stated} tokens/s, but the tokens and the duration give {implied}.")},
    {"serving-doubtful",
     QT_TRANSLATE_NOOP("Message", "The speedup is in doubt because of a warning about {name}.")},
    {"serving-doubtful/wordless",
     QT_TRANSLATE_NOOP("Message", "Most of the candidate's generated texts have no words, or repeat one."),
     QT_TRANSLATE_NOOP("Message", "See that the server answers properly, and time it again.")},
    {"serving-workload/differs",
     QT_TRANSLATE_NOOP("Message", "The workloads differ: {key} is {baseline} in the baseline and {candidate} in the candidate."),
     QT_TRANSLATE_NOOP("Message", "Run both with the same data, seed, rate and concurrency, and with output lengths fixed.")},
    {"serving-workload/waived",
     QT_TRANSLATE_NOOP("Message", "Waived: {key} is {baseline} in the baseline and {candidate} in the candidate.")},
    {"serving-rate-bound",
     QT_TRANSLATE_NOOP("Message", "Both servers kept up with the request rate, so the client set their throughput and the speedup says little."),
     QT_TRANSLATE_NOOP("Message", "Go by TTFT and TPOT, or run again with a request rate of inf.")},
    {"serving-unjudged/no-gate",
     QT_TRANSLATE_NOOP("Message", "Serving results have no loss to judge, and no least speedup is set."),
     QT_TRANSLATE_NOOP("Message", "Set a least speedup.")},
    {"copied-run/serving",
     QT_TRANSLATE_NOOP("Message", "Its throughput and latencies are the baseline's to the last digit, so it is no second measurement."),
     QT_TRANSLATE_NOOP("Message", "Ask for the candidate's own result.")},
    {"serving-unjudged/rule",
     QT_TRANSLATE_NOOP("Message", "The rule also asks for values or memory, which serving results don't have.")},
    {"serving-unjudged/precision",
     QT_TRANSLATE_NOOP("Message", "Only speed is judged: serving results say nothing of precision.")},
    {"check-not-run/no-throughput",
     QT_TRANSLATE_NOOP("Message", "The speedup can't be checked, because a result has no output throughput.")},
};
// clang-format on

} // namespace lockstep
