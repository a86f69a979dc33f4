#include "models/text/Wording.h"

namespace lockstep {

// A cause is one sentence, as it stands in the headline. Those of `suspects` go on from it, as their {shape}.
const std::initializer_list<Wording> CauseWordings = {
    {"suspects/only", QT_TRANSLATE_NOOP("Message", "{shape}, and only {suspect:settings} differs."),
     QT_TRANSLATE_NOOP("Message", "Rerun with {suspect:settings} as in the baseline, to confirm it.")},
    {"suspects/one-fits", QT_TRANSLATE_NOOP("Message", "{shape}, and the setting to suspect is {suspect:settings}."),
     QT_TRANSLATE_NOOP("Message", "Rerun with {suspect:settings} as in the baseline, to confirm it.")},
    {"suspects/several",
     QT_TRANSLATE_NOOP("Message", "{shape}, and the first setting to suspect is {suspect:settings}."),
     QT_TRANSLATE_NOOP("Message", "Rerun with {suspect:settings} as in the baseline; if that changes nothing, try "
                                  "{otherSuspects:settings}.")},
    {"periodic/dip",
     QT_TRANSLATE_NOOP("Message", "The loss of {run} dips every {period:step} steps, as when a short accumulation "
                                  "window is divided by the full count."),
     QT_TRANSLATE_NOOP("Message", "See whether those steps end an epoch, and divide the last window by the "
                                  "micro-batches or tokens that it has.")},
    {"periodic/rise",
     QT_TRANSLATE_NOOP("Message", "The loss of {run} leaps every {period:step} steps, from step {step:step}."),
     QT_TRANSLATE_NOOP("Message", "See what happens at that interval: an epoch's last accumulation window, an "
                                  "evaluation or a checkpoint.")},
    {"overflow/counted",
     QT_TRANSLATE_NOOP("Message", "{run} skips {count:count} updates for overflow from step {step:step}, against "
                                  "{other:count} in the other run."),
     QT_TRANSLATE_NOOP("Message", "Look at its loss scale: start it lower, or train in bf16. If it falls to its "
                                  "minimum, find the layer that overflows.")},
    {"overflow/told", QT_TRANSLATE_NOOP("Message", "{run} does not learn, as it skips its updates for overflow."),
     QT_TRANSLATE_NOOP("Message", "Look at its loss scale: start it lower, or train in bf16. If it falls to its "
                                  "minimum, find the layer that overflows.")},
    {"unstable/both",
     QT_TRANSLATE_NOOP("Message", "Both runs diverge: the baseline's own loss rises from {low} to {high}, so any "
                                  "rounding grows."),
     QT_TRANSLATE_NOOP("Message", "Make the baseline stable first, as with a lower learning rate or a warm-up, or end "
                                  "the window before it rises.")},
    {"unstable/baseline",
     QT_TRANSLATE_NOOP("Message", "It is the baseline that diverges: its loss rises from {low} to {high}."),
     QT_TRANSLATE_NOOP("Message", "Use a baseline that trains well, or end the window before it rises.")},
    {"accumulation",
     QT_TRANSLATE_NOOP("Message",
                       "The loss is typically {relative:signed-percent} off where {key:settings} differs, as "
                       "when each micro-batch is normalised by its own tokens."),
     QT_TRANSLATE_NOOP("Message", "Divide the summed loss by the tokens of the whole batch. With batch norm, a "
                                  "micro-batch of another size does this too.")},
    {"accumulation/first",
     QT_TRANSLATE_NOOP("Message", "The losses differ before any update where {key:settings} differs, as when each "
                                  "micro-batch is normalised by its own tokens."),
     QT_TRANSLATE_NOOP("Message", "Divide the summed loss by the tokens of the whole batch. With batch norm or "
                                  "dropout, a micro-batch of another size does this too.")},
    {"gradient-gap",
     QT_TRANSLATE_NOOP("Message",
                       "From step {step:step} the candidate's {norm} is about {ratio:ratio} the baseline's."),
     QT_TRANSLATE_NOOP("Message", "Compare the gradients there, and check how they are zeroed and reduced. Adam and "
                                  "clipping hide much of this from the loss.")},
    {"gradient-gap/none",
     QT_TRANSLATE_NOOP("Message", "From step {step:step}, {norm} is 0 in {run}, so no gradient arrives there."),
     QT_TRANSLATE_NOOP(
         "Message",
         "Look for frozen weights, a tensor that is detached, or recomputation whose inputs need no gradient.")},
    {"other-seed",
     QT_TRANSLATE_NOOP("Message", "The seeds differ ({baseline} and {candidate}), and the runs are no further apart "
                                  "than that explains."),
     QT_TRANSLATE_NOOP("Message", "Rerun with one seed, or compare means over a window instead of single steps.")},
    {"data-order/resume",
     QT_TRANSLATE_NOOP("Message", "{run} sees other batches from where it resumes, at step {step:step}."),
     QT_TRANSLATE_NOOP("Message",
                       "Check that the checkpoint restores the data loader's position and its random state.")},
    {"drift/resume", QT_TRANSLATE_NOOP("Message", "The runs part where {run} resumes, at step {step:step}."),
     QT_TRANSLATE_NOOP("Message", "Check that the checkpoint restores the optimizer, the data loader and the random "
                                  "state as well as the weights.")},
    {"first-step/resumed",
     QT_TRANSLATE_NOOP("Message", "{run} starts at step {step:step}, as from a checkpoint, and its loss is off by "
                                  "{delta:signed} at once."),
     QT_TRANSLATE_NOOP("Message", "Check that the checkpoint restores the optimizer, the data loader and the random "
                                  "state as well as the weights.")},
    {"drift/below",
     QT_TRANSLATE_NOOP("Message", "From near step {step:step} the candidate's loss falls far below the baseline's, by "
                                  "{relative:percent}."),
     QT_TRANSLATE_NOOP("Message", "A loss that is too good suggests that the model sees its targets: check the causal "
                                  "mask, the shift of the labels, packing and repeated data.")},
    {"drift/metric-first",
     QT_TRANSLATE_NOOP("Message", "{name} parts at step {step:step}, before {metric} does at step {later:step}."),
     QT_TRANSLATE_NOOP("Message", "Look at what computes {name}, and dump its tensors at step {step:step}.")},
    {"first-step/untrained",
     QT_TRANSLATE_NOOP("Message", "{run} starts with the loss of an untrained model, so its weights were probably not "
                                  "all loaded."),
     QT_TRANSLATE_NOOP("Message", "Look in its log for weights that are missing or newly initialised, and check the "
                                  "checkpoint's conversion and the tokenizer.")},
    {"first-step/logged",
     QT_TRANSLATE_NOOP("Message",
                       "The losses differ from step {step:step} while the grad norms agree, so probably only "
                       "the logged loss differs."),
     QT_TRANSLATE_NOOP("Message", "Check what each side logs: one rank's loss or the mean of all, over which tokens, "
                                  "and with which extra terms.")},
    {"first-step/random-weights",
     QT_TRANSLATE_NOOP("Message", "The first losses are both a blind guess, near ln(vocabulary), but {delta:signed} "
                                  "apart, so the initial weights probably differ."),
     QT_TRANSLATE_NOOP("Message", "Rerun both from one checkpoint: another chip or layout draws other random numbers "
                                  "from the same seed.")},
    {"first-step/backward-or-weights",
     QT_TRANSLATE_NOOP("Message", "The first grad norms differ ({baseline} and {candidate}), which points to the "
                                  "initial weights or the backward pass."),
     QT_TRANSLATE_NOOP("Message", "A first loss of ln(vocabulary) says nothing of the weights. Rerun both from one "
                                  "checkpoint, and compare each layer's gradients.")},
    {"first-step/optimizer-or-weights",
     QT_TRANSLATE_NOOP("Message",
                       "The runs part at step {step:step}, which points to the initial weights, the backward "
                       "pass or the optimizer."),
     QT_TRANSLATE_NOOP("Message", "A first loss of ln(vocabulary) says nothing of the weights. Rerun both from one "
                                  "checkpoint, and log the grad norm.")},
    {"no-cause-found/apart",
     QT_TRANSLATE_NOOP("Message", "The runs' {metric} parts at step {step:step}, in no known pattern."),
     QT_TRANSLATE_NOOP("Message", "Run the baseline again as a repeat (--repeat) to rule out chance, and log the grad "
                                  "norm of each layer.")},
    {"no-cause-found/means",
     QT_TRANSLATE_NOOP("Message", "No other metric parts before {metric} does, at step {step:step}."),
     QT_TRANSLATE_NOOP(
         "Message",
         "Log the KL, the entropy and the gap between rollout and trainer, and rerun with one change at a time.")},
    {"slower", QT_TRANSLATE_NOOP("Message", "The candidate is slower: the same work takes {ratio:ratio} as long."),
     QT_TRANSLATE_NOOP("Message", "Log timers or record a profile on both sides, to see where the time goes.")},
    {"cache-hit/first",
     QT_TRANSLATE_NOOP("Message", "In {set} only a prompt's first answer differs from its later ones, as when a cache "
                                  "hit changes the result."),
     QT_TRANSLATE_NOOP("Message", "Send the prompts again with the prefix cache off.")},
    {"cache-hit/setting", QT_TRANSLATE_NOOP("Message", "The answers change with the prefix cache."),
     QT_TRANSLATE_NOOP("Message", "A cache hit computes a prompt in other pieces. If the answers differ by more than "
                                  "near ties, suspect the cached keys and values.")},
    {"batch-variance",
     QT_TRANSLATE_NOOP("Message", "The same prompt gets different answers within {set}, as when they depend on the "
                                  "batch that a request lands in."),
     QT_TRANSLATE_NOOP("Message", "Send the requests one at a time. If they then repeat, try the engine's "
                                  "batch-invariant mode.")},
    {"batch-variance/one-set",
     QT_TRANSLATE_NOOP("Message", "Only the answers of {set} vary, as when they depend on the batch that concurrent "
                                  "requests land in."),
     QT_TRANSLATE_NOOP("Message", "Send the requests one at a time. If they then repeat, try the engine's "
                                  "batch-invariant mode.")},
    {"sets-differ", QT_TRANSLATE_NOOP("Message", "The answers differ between the sets, but within none."),
     QT_TRANSLATE_NOOP("Message", "Ask for the top 5 logprobs of each token, which tell rounding from a fault.")},
    {"sets-differ/near-ties",
     QT_TRANSLATE_NOOP("Message", "The sets' answers part at near ties, which rounding can flip."),
     QT_TRANSLATE_NOOP("Message", "Where the sets come from other chips or kernels, judge their logprobs with a "
                                  "tolerance.")},
    {"sets-differ/clearly", QT_TRANSLATE_NOOP("Message", "The sets' answers part by more than rounding explains."),
     QT_TRANSLATE_NOOP("Message", "Compare the weights, the chat template, the sampling settings and the kernels.")},
};

const std::initializer_list<Wording> BriefWordings = {
    {"step-offset",
     QT_TRANSLATE_NOOP("Message", "The candidate's step numbers are offset: the curves match after a shift of "
                                  "{shift:signed}.")},
    {"step-offset/origin",
     QT_TRANSLATE_NOOP("Message", "The baseline counts steps from {baseline} and the candidate from {candidate}.")},
    {"scale-factor",
     QT_TRANSLATE_NOOP("Message", "The candidate's {metric} is steadily {ratio:ratio} the baseline's, as with another "
                                  "normalisation.")},
    {"scale-factor/setting",
     QT_TRANSLATE_NOOP("Message", "The candidate's {metric} is {ratio:ratio} the baseline's, which matches "
                                  "{key:settings} {factor}.")},
    {"scale-factor/changed-setting",
     QT_TRANSLATE_NOOP("Message", "The candidate's {metric} is {ratio:ratio} the baseline's, which matches "
                                  "{key:settings} going from {baseline} to {candidate}.")},
    {"data-order", QT_TRANSLATE_NOOP("Message", "The runs see different batches.")},
    {"data-order/settings", QT_TRANSLATE_NOOP("Message", "The runs see different batches.")},
    {"data-order/later", QT_TRANSLATE_NOOP("Message", "The runs see different batches from step {step:step}.")},
    {"first-step/pipeline",
     QT_TRANSLATE_NOOP("Message", "The initial weights differ, as Megatron seeds each pipeline stage separately (PP "
                                  "{baselinePp} and {candidatePp}).")},
    {"first-step/seed",
     QT_TRANSLATE_NOOP("Message", "The losses differ before any update, as with other initial weights.")},
    {"first-step/forward",
     QT_TRANSLATE_NOOP("Message", "The losses differ before any update, which points to the weights, the data or the "
                                  "forward pass.")},
    {"first-step/earlier",
     QT_TRANSLATE_NOOP("Message", "The losses already differ at step {step:step}, the first that both logs have.")},
    {"first-step/backward",
     QT_TRANSLATE_NOOP("Message",
                       "The first losses agree but their gradients don't, which points to the backward pass.")},
    {"first-step/logged",
     QT_TRANSLATE_NOOP("Message", "The losses differ while the gradients agree, as when only the logging differs.")},
    {"first-step/optimizer",
     QT_TRANSLATE_NOOP("Message", "The runs part at the first update, which points to the optimizer.")},
    {"first-step/update",
     QT_TRANSLATE_NOOP("Message", "The runs part at the first update, which points to the backward pass or the "
                                  "optimizer.")},
    {"flat", QT_TRANSLATE_NOOP("Message", "{run} does not learn from step {step:step}.")},
    {"flat/frozen", QT_TRANSLATE_NOOP("Message", "The loss of {run} is stuck at {level} from step {step:step}.")},
    {"drift", QT_TRANSLATE_NOOP("Message", "The runs drift apart from near step {step:step}.")},
    {"drift/sudden", QT_TRANSLATE_NOOP("Message", "The runs part abruptly at step {step:step}.")},
    {"drift/passing",
     QT_TRANSLATE_NOOP("Message", "The runs part near step {step:step} and meet again after step {last:step}.")},
    {"spike", QT_TRANSLATE_NOOP("Message", "Only {run} spikes, at step {step:step}.")},
    {"overflow/counted", QT_TRANSLATE_NOOP("Message", "{run} skips {count:count} updates for overflow.")},
    {"non-finite/candidate",
     QT_TRANSLATE_NOOP("Message", "The candidate's {metric} turns NaN or infinite at step {step:step}.")},
    {"non-finite/baseline",
     QT_TRANSLATE_NOOP("Message",
                       "The baseline itself diverges: its {metric} is NaN or infinite at step {step:step}.")},
    {"non-finite/skipped",
     QT_TRANSLATE_NOOP("Message", "From step {step:step}, {name} skips its updates for overflow.")},
    {"non-finite/zero",
     QT_TRANSLATE_NOOP("Message",
                       "The loss of {name} drops to 0 for good at step {step:step}, as some trainers print for NaN.")},
    {"metric-parts/alone", QT_TRANSLATE_NOOP("Message", "{metric} is the first to part, at step {step:step}.")},
    {"metric-parts/first", QT_TRANSLATE_NOOP("Message", "{metric} is the first to part, at step {step:step}.")},
    {"crash/candidate", QT_TRANSLATE_NOOP("Message", "The candidate does not end well.")},
    {"out-of-memory/candidate", QT_TRANSLATE_NOOP("Message", "The candidate runs out of memory.")},
    {"config-mismatch/work",
     QT_TRANSLATE_NOOP("Message", "The runs do different work: {key:settings} is {baseline} in the baseline and "
                                  "{candidate} in the candidate.")},
    {"timing-mismatch/rate",
     QT_TRANSLATE_NOOP("Message", "The candidate's logged rate doesn't add up: its {metric} is {ratio:ratio} what its "
                                  "batch and step time give.")},
};

} // namespace lockstep
