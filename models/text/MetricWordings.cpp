#include "models/text/Wording.h"

namespace lockstep {

// clang-format off
const std::initializer_list<Wording> MetricWordings = {
    {"metric-parts/alone",
     QT_TRANSLATE_NOOP("Message", "{metric} parts from the baseline's at step {step:step}, alone of {count:count} metrics."),
     QT_TRANSLATE_NOOP("Message", "Look first at the code and the settings behind {metric}.")},
    {"metric-parts/first",
     QT_TRANSLATE_NOOP("Message", "{metric} parts from the baseline's at step {step:step}, first of the {parted:count} metrics that do."),
     QT_TRANSLATE_NOOP("Message", "Look first at the code and the settings behind {metric}.")},
    {"metric-parts/together",
     QT_TRANSLATE_NOOP("Message", "{together:count} of {count:count} metrics part from the baseline's together, at step {step:step}.")},
    {"metric-parts/later",
     QT_TRANSLATE_NOOP("Message", "{metric} parts from the baseline's too, at step {step:step}.")},
    {"check-broken/windows",
     QT_TRANSLATE_NOOP("Message", "Over steps {first:step}–{last:step}, {metric} averages {candidate} against the baseline's {baseline}; the limit is ±{limit}.")},
    {"check-broken/more",
     QT_TRANSLATE_NOOP("Message", "In all, {broken:count} of the {count:count} metrics that match {glob} do not pass.")},
    {"far-off/windows",
     QT_TRANSLATE_NOOP("Message", "Over steps {first:step}–{last:step}, {metric} averages {candidate} against the baseline's {baseline}, which another seed may or may not explain."),
     QT_TRANSLATE_NOOP("Message", "Run the baseline with another seed, and add that run as a repeat (--repeat).")},
    {"far-off/policy",
     QT_TRANSLATE_NOOP("Message", "From step {step:step}, {metric} is {ratio:ratio} the baseline's."),
     QT_TRANSLATE_NOOP("Message", "Compare the settings for sampling, and the precision of the rollout engine and the trainer.")},
    {"far-off/gross",
     QT_TRANSLATE_NOOP("Message",
         "Over steps {first:step}–{last:step}, {metric} is about {candidate}, far from the baseline's {baseline}."),
     QT_TRANSLATE_NOOP("Message", "Look first at the code and the settings behind {metric}.")},
    {"too-noisy",
     QT_TRANSLATE_NOOP("Message", "{metric} is too noisy to judge: its mean of {baseline} could be off by {limit} unseen."),
     QT_TRANSLATE_NOOP("Message", "Run for more steps, or with more prompts in a step.")},
    {"too-noisy/few",
     QT_TRANSLATE_NOOP("Message", "{metric} has too few shared records to show its noise: {count:count}."),
     QT_TRANSLATE_NOOP("Message", "Run for more steps, or choose the metric (--metric) and give a tolerance for each step (--abs).")},
    {"too-noisy/zero",
     QT_TRANSLATE_NOOP("Message", "The baseline's {metric} is zero throughout, so no run could have done worse."),
     QT_TRANSLATE_NOOP("Message", "Run until the baseline earns a reward.")},
};
// clang-format on

} // namespace lockstep
