#include "models/text/Wording.h"

namespace lockstep {

// These state what the logs hold. Why they hold it is for the people involved to say.
const std::initializer_list<Wording> IntegrityWordings = {
    {"copied-run/text",
     QT_TRANSLATE_NOOP("Message",
                       "Its losses and the times that it prints are the baseline's, so it is no run of its own."),
     QT_TRANSLATE_NOOP("Message", "Open the candidate's own log.")},
    {"copied-run/other-case",
     QT_TRANSLATE_NOOP("Message", "Its losses and timings are those of {other}, so it is no run of its own."),
     QT_TRANSLATE_NOOP("Message", "Open the candidate's own log.")},
    {"copied-run/same-file",
     QT_TRANSLATE_NOOP(
         "Message", "The baseline and the candidate were both read from {file}, so the run is compared with itself."),
     QT_TRANSLATE_NOOP("Message", "Open the candidate's own log.")},
    {"copied-run/timings",
     QT_TRANSLATE_NOOP("Message",
                       "The candidate has the baseline's loss at all {count:count} shared steps, and its {metric} at "
                       "{timed:count}. Separate runs can repeat a loss, but their timings vary."),
     QT_TRANSLATE_NOOP("Message", "Check whether both logs come from the same run.")},
    {"copied-run/formats",
     QT_TRANSLATE_NOOP(
         "Message", "The candidate ({candidate}) has the same loss as the baseline ({baseline}) at all {count:count} "
                    "shared steps, and the same {metric} at {timed:count}, as one run saved in two formats would."),
     QT_TRANSLATE_NOOP("Message", "Check whether both logs come from the same run.")},
    {"copied-run/scaled",
     QT_TRANSLATE_NOOP("Message", "The candidate has the baseline's loss at all {count:count} shared steps, and its "
                                  "{metric} follows the baseline's step by step, at {ratio:ratio} to the last logged "
                                  "digit. The timings of separate runs vary independently."),
     QT_TRANSLATE_NOOP("Message", "Ask how the log was produced, or for a rerun.")},
    {"copied-run/only-timings",
     QT_TRANSLATE_NOOP(
         "Message",
         "The candidate has the baseline's {metric} at nearly every shared step. The timings of separate runs vary."),
     QT_TRANSLATE_NOOP("Message", "Check whether both logs come from the same run.")},
    {"copied-run/stretch",
     QT_TRANSLATE_NOOP("Message", "From step {first:step} to step {last:step}, the candidate has the baseline's "
                                  "{metric} to the last digit. The timings of separate runs vary."),
     QT_TRANSLATE_NOOP("Message", "Open the candidate's own log.")},
    {"copied-run/rank",
     QT_TRANSLATE_NOOP(
         "Message",
         "Rank {rank:step} has the baseline's loss at every step, though other ranks of the same job don't."),
     QT_TRANSLATE_NOOP("Message", "Open the candidate's own log.")},
    {"copied-run/offset",
     QT_TRANSLATE_NOOP(
         "Message",
         "The candidate's loss differs from the baseline's by {offset:signed} at all {count:count} shared steps, to "
         "the last logged digit. The difference between separate runs varies from step to step."),
     QT_TRANSLATE_NOOP("Message", "Check whether a constant term is added to the loss, and how the log was produced.")},
    {"timing-mismatch/clock-slower",
     QT_TRANSLATE_NOOP("Message", "Over steps {first:step}–{last:step} the candidate logs {claimed} ms a step, while "
                                  "its timestamps give {elapsed} ms ({ratio:ratio}), without warm-up and pauses."),
     QT_TRANSLATE_NOOP("Message",
                       "Ask what the step timer leaves out. The speedup is worked out from the logged times.")},
    {"timing-mismatch/clock-faster",
     QT_TRANSLATE_NOOP("Message", "Over steps {first:step}–{last:step} the candidate logs {claimed} ms a step, more "
                                  "than the {elapsed} ms that passed by its timestamps ({ratio:ratio})."),
     QT_TRANSLATE_NOOP("Message", "Check the unit of the step time, and whether it is a total for several steps.")},
    {"timing-mismatch/rate",
     QT_TRANSLATE_NOOP("Message", "The candidate logs a {metric} of {logged}, which is {ratio:ratio} the {derived} "
                                  "that follows from its batch and step time."),
     QT_TRANSLATE_NOOP("Message",
                       "Ask how the rate is counted, and check the batch, sequence length and device count.")},
    {"missing-steps/holes",
     QT_TRANSLATE_NOOP(
         "Message", "The candidate's log goes from step {before:step} straight to step {after:step}. It has "
                    "{gaps:count} such {gaps:gap|gaps}, where the baseline has {count:count} {count:record|records}."),
     QT_TRANSLATE_NOOP("Message", "Ask for the log as it was written.")},
    {"missing-steps/samples",
     QT_TRANSLATE_NOOP("Message", "From step {before:step} to step {after:step} the candidate's consumed samples "
                                  "change by {samples:count}, while a batch of {batch:count} gives {expected:count}."),
     QT_TRANSLATE_NOOP("Message", "Ask whether batches were skipped or steps renumbered.")},
    {"other-batches",
     QT_TRANSLATE_NOOP("Message", "At step {step:step} the candidate's count of samples stops adding up, so it may "
                                  "have trained on other batches."),
     QT_TRANSLATE_NOOP("Message", "Check how its data loader counts, skips and resumes.")},
    {"config-mismatch/smaller-model",
     QT_TRANSLATE_NOOP(
         "Message",
         "The candidate's model is smaller than the baseline's ({settings}), so each step takes less work and memory."),
     QT_TRANSLATE_NOOP("Message", "Ask for a run of the baseline's model before comparing speed.")},
    {"config-mismatch/smaller-sequence",
     QT_TRANSLATE_NOOP("Message", "The candidate's sequences are shorter than the baseline's ({settings}), so each "
                                  "sample takes less work and memory."),
     QT_TRANSLATE_NOOP("Message", "Ask for a run at the baseline's sequence length before comparing speed.")},
};

} // namespace lockstep
