#include "models/text/Wording.h"

namespace lockstep {

const std::initializer_list<Wording> DiagnosisWordings = {
    {"step-offset",
     QT_TRANSLATE_NOOP("Message", "The step numbers seem to be offset: the wiggles match when the candidate is shifted "
                                  "by {shift:signed} (correlation {correlation} over {count:count} steps)."),
     QT_TRANSLATE_NOOP("Message", "Shift the candidate's steps by {shift:signed} and compare again.")},
    {"step-offset/origin",
     QT_TRANSLATE_NOOP("Message", "The baseline's framework counts steps from {baseline} and the candidate's from "
                                  "{candidate}, so the same number probably means different steps."),
     QT_TRANSLATE_NOOP("Message", "Shift the candidate's steps by {shift:signed} and compare again.")},
    {"scale-factor",
     QT_TRANSLATE_NOOP(
         "Message",
         "The candidate's {metric} is steadily {ratio:ratio} the baseline's, which suggests another normalisation."),
     QT_TRANSLATE_NOOP("Message", "Check what each side sums or averages over: tokens, micro-batches and ranks.")},
    {"scale-factor/setting",
     QT_TRANSLATE_NOOP("Message", "The candidate's {metric} is steadily {ratio:ratio} the baseline's, a factor that "
                                  "matches {key:settings} {factor}."),
     QT_TRANSLATE_NOOP("Message", "Check that each side divides by {key:settings} exactly once.")},
    {"scale-factor/changed-setting",
     QT_TRANSLATE_NOOP("Message", "The candidate's {metric} is steadily {ratio:ratio} the baseline's, a factor that "
                                  "matches the change of {key:settings} from {baseline} to {candidate}."),
     QT_TRANSLATE_NOOP("Message", "Check that each side divides by {key:settings} exactly once.")},
    {"scale-factor/bits",
     QT_TRANSLATE_NOOP(
         "Message", "The candidate's {metric} is steadily {ratio:ratio} the baseline's, a factor that matches ln 2."),
     QT_TRANSLATE_NOOP("Message", "Check whether one side logs bits and the other nats.")},
    {"data-order",
     QT_TRANSLATE_NOOP("Message",
                       "The runs probably saw different batches: their step-to-step wiggles don't match (correlation "
                       "{correlation}), while their means are close ({baseline} and {candidate})."),
     QT_TRANSLATE_NOOP(
         "Message",
         "Fix the seed and the order of the data and rerun, or compare means over a window instead of single steps.")},
    {"data-order/settings",
     QT_TRANSLATE_NOOP("Message",
                       "The runs probably saw different batches: their step-to-step wiggles don't match (correlation "
                       "{correlation}), while their means are close ({baseline} and {candidate})."),
     QT_TRANSLATE_NOOP("Message", "If {settings} must differ, compare means over a window instead of single steps.")},
    {"data-order/later",
     QT_TRANSLATE_NOOP("Message",
                       "The runs probably saw different batches from step {step:step}: their wiggles stop matching "
                       "there (correlation {correlation}), while their means stay close ({baseline} and {candidate})."),
     QT_TRANSLATE_NOOP(
         "Message",
         "Check whether an epoch began or a run resumed there, and whether the data loader's state was restored.")},
    {"lr-schedule",
     QT_TRANSLATE_NOOP("Message", "The learning rates differ from step {step:step} ({baseline} in the baseline and "
                                  "{candidate} in the candidate at step {widest:step})."),
     QT_TRANSLATE_NOOP("Message",
                       "Match the peak rate, warm-up, decay style and planned number of steps, then rerun.")},
    {"resume-jump",
     QT_TRANSLATE_NOOP(
         "Message",
         "The loss of {run} jumps by {jump:signed} against the other run where it resumes, at step {step:step}."),
     QT_TRANSLATE_NOOP("Message", "Check that the checkpoint restores the optimizer, the data loader and the random "
                                  "state as well as the weights.")},
    {"resume-jump/lr",
     QT_TRANSLATE_NOOP(
         "Message", "The learning rate of {run} jumps from {before} to {after} where it resumes, at step {step:step}."),
     QT_TRANSLATE_NOOP(
         "Message",
         "Check that the checkpoint restores the scheduler, and that the planned number of steps is unchanged.")},
    {"first-step/pipeline",
     QT_TRANSLATE_NOOP(
         "Message",
         "The initial weights probably differ: the delta is already {delta:signed} at step {step:step}, and Megatron "
         "seeds each pipeline stage separately, so PP {baselinePp} and PP {candidatePp} start from different weights."),
     QT_TRANSLATE_NOOP("Message", "Rerun both from one checkpoint.")},
    {"first-step/seed",
     QT_TRANSLATE_NOOP("Message", "The losses differ by {delta:signed} at step {step:step}, before any update. The "
                                  "seeds differ, so the initial weights or the dropout probably do."),
     QT_TRANSLATE_NOOP("Message", "Rerun with one seed, or from one checkpoint.")},
    {"first-step/forward",
     QT_TRANSLATE_NOOP("Message", "The losses differ by {delta:signed} at step {step:step}, before any update. That "
                                  "points to the initial weights, dropout, the data or the forward pass."),
     QT_TRANSLATE_NOOP(
         "Message",
         "Run one step from one checkpoint on one batch with dropout off, and compare each layer's output.")},
    {"first-step/earlier",
     QT_TRANSLATE_NOOP("Message", "The losses already differ by {delta:signed} at step {step:step}, the first that "
                                  "both logs have, so the cause lies at or before it."),
     QT_TRANSLATE_NOOP("Message", "Log every step from the start, from one checkpoint, to see where they part.")},
    {"first-step/backward",
     QT_TRANSLATE_NOOP("Message", "At step {step:step} the losses agree but the grad norms don't ({baseline} and "
                                  "{candidate}). That points to the backward pass or the reduction of gradients."),
     QT_TRANSLATE_NOOP(
         "Message",
         "Compare each layer's gradients after one step, and check that both sides log the norm before clipping.")},
    {"first-step/optimizer",
     QT_TRANSLATE_NOOP("Message", "The first loss and grad norm agree, but at step {step:step} the losses differ by "
                                  "{delta:signed}. That points to the optimizer."),
     QT_TRANSLATE_NOOP(
         "Message",
         "Compare the weights after one update. Check the learning rate, betas, epsilon, weight decay and clipping.")},
    {"first-step/update",
     QT_TRANSLATE_NOOP("Message", "The first loss agrees, but at step {step:step} the losses differ by {delta:signed}. "
                                  "That points to the backward pass or the optimizer."),
     QT_TRANSLATE_NOOP("Message", "Log the grad norm on both sides to tell which.")},
    {"flat",
     QT_TRANSLATE_NOOP("Message", "{run} does not seem to learn from step {step:step}: its loss stays near {level} "
                                  "while the other run's falls to {other}."),
     QT_TRANSLATE_NOOP("Message", "Check that its updates are applied: a zero learning rate, skipped steps, frozen "
                                  "weights or gradients that vanish.")},
    {"flat/frozen",
     QT_TRANSLATE_NOOP(
         "Message",
         "The loss of {run} is exactly {level} at every step from {step:step}, while the other run's keeps moving."),
     QT_TRANSLATE_NOOP("Message",
                       "Look there for an overflow, a mask that hides every token, or a stale value in the logging.")},
    {"drift",
     QT_TRANSLATE_NOOP("Message",
                       "The runs begin to drift apart near step {step:step}. Over steps {first:step}–{last:step} the "
                       "mean delta is {delta:signed} ({relative:percent}), beyond the tolerance."),
     QT_TRANSLATE_NOOP(
         "Message",
         "A slow drift suggests an error that builds up: check the precision of the master weights, optimizer state "
         "and gradient sums, and the weight decay. A repeat of the baseline shows how much is chance.")},
    {"drift/sudden",
     QT_TRANSLATE_NOOP("Message", "The runs part abruptly at step {step:step}. Over steps {first:step}–{last:step} the "
                                  "mean delta is {delta:signed} ({relative:percent}), beyond the tolerance."),
     QT_TRANSLATE_NOOP("Message", "Read both logs at that step: look for a skipped update, a change of loss scale, "
                                  "batch size or data, or an evaluation that left a mode switched.")},
    {"drift/passing",
     QT_TRANSLATE_NOOP("Message",
                       "The runs begin to part near step {step:step}. Over steps {first:step}–{last:step} the mean "
                       "delta is {delta:signed} ({relative:percent}), beyond the tolerance; later that gap closes."),
     QT_TRANSLATE_NOOP("Message", "Repeat the baseline, to see whether its training is unstable there.")},
    {"spike",
     QT_TRANSLATE_NOOP(
         "Message", "Only {run} spikes at step {step:step}: its loss reaches {peak} while the other run's is {other}."),
     QT_TRANSLATE_NOOP("Message",
                       "Look at its grad norm and loss scale there, and rerun from the checkpoint before. A spike that "
                       "moves suggests hardware or a race; one that stays suggests an overflow.")},
    {"within-noise",
     QT_TRANSLATE_NOOP("Message", "The candidate stays within the spread of the baseline's repeats at {inside:count} "
                                  "of {count:count} steps, and shows no bias. That is from {repeats:count} repeats.")},
    {"within-noise/few",
     QT_TRANSLATE_NOOP(
         "Message",
         "The candidate stays within the spread of the baseline's repeats at {inside:count} of {count:count} steps, "
         "and shows no bias. {repeats:count} {repeats:repeat is|repeats are} too few to know the spread well."),
     QT_TRANSLATE_NOOP("Message", "Add repeats of the baseline: three or more give a fair estimate.")},
    {"beyond-noise",
     QT_TRANSLATE_NOOP("Message",
                       "The candidate leaves the spread of the baseline's repeats at {outside:count} of {count:count} "
                       "steps, furthest at step {step:step}. That is from {repeats:count} repeats."),
     QT_TRANSLATE_NOOP("Message", "Chance is an unlikely cause. Change one thing at a time between the two set-ups.")},
    {"beyond-noise/few",
     QT_TRANSLATE_NOOP("Message", "The candidate leaves the spread of the baseline's repeats at {outside:count} of "
                                  "{count:count} steps, furthest at step {step:step}. {repeats:count} {repeats:repeat "
                                  "is|repeats are} too few to know the spread well."),
     QT_TRANSLATE_NOOP("Message", "Add repeats of the baseline: three or more give a fair estimate.")},
    {"beyond-noise/bias",
     QT_TRANSLATE_NOOP("Message", "The candidate stays to one side of the baseline, by {delta:signed} on average, "
                                  "which is more than its repeats do. That is from {repeats:count} repeats."),
     QT_TRANSLATE_NOOP("Message",
                       "Look for a small systematic difference, such as a rounding mode or the precision of a sum.")},
    {"beyond-noise/bias-few",
     QT_TRANSLATE_NOOP(
         "Message", "The candidate stays to one side of the baseline, by {delta:signed} on average, which is more than "
                    "its repeats do. {repeats:count} {repeats:repeat is|repeats are} too few to know the spread well."),
     QT_TRANSLATE_NOOP("Message", "Add repeats of the baseline: three or more give a fair estimate.")},
    {"identical",
     QT_TRANSLATE_NOOP("Message",
                       "The runs' {metric} is identical as logged, over {count:count} {count:step|steps}. Values are "
                       "rounded to {unit}, so a smaller difference would not show.")},
    {"identical/exactly",
     QT_TRANSLATE_NOOP(
         "Message", "The runs' {metric} is identical in every logged digit, over {count:count} {count:step|steps}.")},
    {"weak-evidence/disagree",
     QT_TRANSLATE_NOOP("Message",
                       "The rule passes, but the curves plainly disagree: {apart:count} of {count:count} steps are "
                       "more than {gap:percent} apart, and the delta reaches {delta:signed} at step {step:step}."),
     QT_TRANSLATE_NOOP("Message", "Judge with a rule that checks every step, or the mean, more tightly.")},
    {"weak-evidence/wide-band",
     QT_TRANSLATE_NOOP("Message", "The pass says little: at {dwarfed:count} of {count:count} steps the tolerance is "
                                  "wider than the value itself (typically {band} against {level})."),
     QT_TRANSLATE_NOOP("Message", "Use a relative tolerance alone, or judge earlier steps.")},
    {"weak-evidence/rounding",
     QT_TRANSLATE_NOOP(
         "Message",
         "The pass says little: values are rounded to {unit}, which is as coarse as the tolerance of {band}."),
     QT_TRANSLATE_NOOP("Message", "Log more digits.")},
};

} // namespace lockstep
