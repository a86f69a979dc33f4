#include "models/text/Wording.h"

#include <array>

namespace lockstep {

namespace {

constexpr auto Wordings = std::to_array<Wording>({
    {"outliers/any",
     QT_TRANSLATE_NOOP(
         "Message",
         "{failing:count} of {points:count} {points:step|steps} {failing:is|are} outside the tolerance on "
         "{metric}; the furthest beyond it is {delta:signed} ({relative:signed-percent}) at step {step:step}.")},
    {"outliers/beyond-allowance",
     QT_TRANSLATE_NOOP("Message", "{failing:count} of {points:count} steps are outside the tolerance on {metric}, "
                                  "and the rule forgives {forgiven:count}; the furthest beyond it is "
                                  "{delta:signed} ({relative:signed-percent}) at step {step:step}.")},
    {"check-broken/one-step",
     QT_TRANSLATE_NOOP("Message", "At step {step:step}, {metric} is {delta:signed} ({relative:signed-percent}) "
                                  "from the baseline, which is outside the tolerance.")},
    {"check-broken/mean-delta",
     QT_TRANSLATE_NOOP("Message", "Over {points:count} {points:step|steps}, {metric} is on average {delta} "
                                  "({relative:percent}) from the baseline, which is outside the tolerance.")},
    {"check-broken/mean",
     QT_TRANSLATE_NOOP("Message", "The mean of {metric} is {delta:signed} ({relative:signed-percent}) from the "
                                  "baseline's, which is outside the tolerance.")},
    {"check-broken/median",
     QT_TRANSLATE_NOOP("Message", "The median of {metric} is {delta:signed} ({relative:signed-percent}) from the "
                                  "baseline's, which is outside the tolerance.")},
    {"check-broken/non-finite",
     QT_TRANSLATE_NOOP("Message", "The candidate's {metric} is NaN or infinite at {failing:count} of "
                                  "{points:count} checked {points:step|steps}.")},
    {"check-broken/memory",
     QT_TRANSLATE_NOOP("Message", "Peak memory is {ratio:ratio} the baseline's, which is outside the limit.")},
    {"check-broken/speedup",
     QT_TRANSLATE_NOOP("Message", "The speedup is {ratio:ratio}, below the required {least:ratio}.")},
    {"check-not-run/no-points",
     QT_TRANSLATE_NOOP("Message", "A check on {metric} has no finite shared steps in its window."),
     QT_TRANSLATE_NOOP("Message", "Widen the window, or choose a rule that suits runs of this length.")},
    {"check-not-run/no-metric",
     QT_TRANSLATE_NOOP("Message", "The rule checks {metric}, which the candidate doesn't log."),
     QT_TRANSLATE_NOOP("Message", "Ask for a log with {metric}, or choose a rule that doesn't check it.")},
    {"check-not-run/no-memory",
     QT_TRANSLATE_NOOP("Message", "Memory is checked, but the two runs don't log the same kind of memory figure."),
     QT_TRANSLATE_NOOP("Message", "Log peak memory the same way in both runs, or drop the check.")},
    {"check-not-run/no-speed",
     QT_TRANSLATE_NOOP("Message",
                       "Speed is checked, but one of the runs has no step times or rates after warm-up in the window."),
     QT_TRANSLATE_NOOP("Message", "Log the step time in both runs, widen the window, or shorten the warm-up.")},
    {"check-not-run/no-repeats",
     QT_TRANSLATE_NOOP("Message", "The rule uses the noise floor, but no run is marked as a repeat of the baseline."),
     QT_TRANSLATE_NOOP("Message", "Run the baseline again and mark it as a repeat (--repeat).")},
    {"no-loss/baseline", QT_TRANSLATE_NOOP("Message", "The baseline has no training loss."),
     QT_TRANSLATE_NOOP("Message", "Compare another metric, or use the performance-only rule.")},
    {"no-loss/candidate", QT_TRANSLATE_NOOP("Message", "The candidate has no training loss."),
     QT_TRANSLATE_NOOP(
         "Message",
         "Ask for the log of the rank that prints the loss (often the last), or use the performance-only rule.")},
    {"no-metric/baseline", QT_TRANSLATE_NOOP("Message", "The baseline doesn't log {metric}."),
     QT_TRANSLATE_NOOP("Message", "Choose a metric that both runs have.")},
    {"no-metric/candidate", QT_TRANSLATE_NOOP("Message", "The candidate doesn't log {metric}."),
     QT_TRANSLATE_NOOP("Message", "Choose a metric that both runs have.")},
    {"not-judged", QT_TRANSLATE_NOOP("Message", "This rule doesn't judge {metric}.")},
    {"non-finite/candidate",
     QT_TRANSLATE_NOOP(
         "Message",
         "The candidate's {metric} turns NaN or infinite at step {step:step}, where the baseline's is finite."),
     QT_TRANSLATE_NOOP(
         "Message",
         "Look at the grad norm and the loss scale just before that step, and rerun it in higher precision.")},
    {"non-finite/baseline",
     QT_TRANSLATE_NOOP("Message", "The baseline's {metric} is NaN or infinite at step {step:step}, so there is "
                                  "nothing to hold the candidate to."),
     QT_TRANSLATE_NOOP("Message", "Use a healthy baseline, or a window without those steps.")},
    {"non-finite/not-judged",
     QT_TRANSLATE_NOOP(
         "Message",
         "The candidate's {metric} is NaN or infinite at step {step:step}, outside the steps that are judged."),
     QT_TRANSLATE_NOOP("Message", "Look at that step before you sign off.")},
    {"non-finite/unmatched",
     QT_TRANSLATE_NOOP(
         "Message", "The candidate's {metric} is NaN or infinite at step {step:step}, where the baseline logs none."),
     QT_TRANSLATE_NOOP("Message", "Use a baseline that logs it there, or set the window to end before that step.")},
    {"non-finite/candidate-attempt",
     QT_TRANSLATE_NOOP("Message", "The candidate's {metric} turned NaN or infinite at step {step:step}, in an attempt "
                                  "or model that a later one replaced."),
     QT_TRANSLATE_NOOP("Message", "Find out why, and rerun. If the attempts are different runs, split them.")},
    {"non-finite/baseline-attempt",
     QT_TRANSLATE_NOOP("Message", "The baseline's {metric} turned NaN or infinite at step {step:step}, in an attempt "
                                  "or model that a later one replaced."),
     QT_TRANSLATE_NOOP("Message", "Find out why, and rerun. If the attempts are different runs, split them.")},
    {"check-broken/rank",
     QT_TRANSLATE_NOOP("Message", "On rank {rank:step}, {metric} is {delta:signed} ({relative:signed-percent}) from "
                                  "its counterpart's, which is outside the tolerance.")},
    {"rank-unmatched/candidate",
     QT_TRANSLATE_NOOP("Message", "The candidate's rank {rank:step} logs a loss of its own, and the baseline has no "
                                  "such rank to hold it against."),
     QT_TRANSLATE_NOOP("Message", "Open the logs of all ranks of both runs, or log the mean over ranks.")},
    {"rank-unmatched/baseline",
     QT_TRANSLATE_NOOP("Message", "The baseline's rank {rank:step} logs a loss of its own, and the candidate has no "
                                  "such rank to hold against it."),
     QT_TRANSLATE_NOOP("Message", "Open the logs of all ranks of both runs, or log the mean over ranks.")},
    {"rank-unmatched/unlabelled",
     QT_TRANSLATE_NOOP("Message", "Each step has several values of {metric}, and nothing says whose they are. Taken in "
                                  "order, one is {delta:signed} ({relative:signed-percent}) from the baseline's."),
     QT_TRANSLATE_NOOP("Message", "Print the rank or a name of its own with each value, or log their mean.")},
    {"earlier-model/differs",
     QT_TRANSLATE_NOOP("Message", "The logs hold several models or attempts. In number {number:count}, {metric} is "
                                  "{delta:signed} ({relative:signed-percent}) from the baseline's."),
     QT_TRANSLATE_NOOP("Message", "Split the attempts, and judge each pair.")},
    {"earlier-model/unmatched",
     QT_TRANSLATE_NOOP("Message", "The baseline's log holds several models or attempts, and the candidate's has none "
                                  "that covers number {number:count}."),
     QT_TRANSLATE_NOOP("Message", "Split the attempts, and judge each pair.")},
    {"small-loss",
     QT_TRANSLATE_NOOP(
         "Message",
         "The baseline's {metric} is small throughout, so the default's absolute tolerance was narrowed to {floor}.")},
    {"coarse-rounding/breaks",
     QT_TRANSLATE_NOOP("Message",
                       "{metric} is outside the tolerance, but by no more than the logs' rounding could account for."),
     QT_TRANSLATE_NOOP("Message", "Log more digits, or widen the tolerance.")},
    {"coarse-rounding/hides",
     QT_TRANSLATE_NOOP("Message",
                       "{metric} is rounded to {unit}, which would hide a difference of several times the tolerance."),
     QT_TRANSLATE_NOOP("Message", "Log more digits, or state a tolerance.")},
    {"speedup-unproven/median",
     QT_TRANSLATE_NOOP("Message", "The mean step is fast enough, but the median step's speedup is {ratio:ratio}, below "
                                  "the required {least:ratio}."),
     QT_TRANSLATE_NOOP("Message",
                       "Look for stalls in the baseline, and time it again or judge a window without them.")},
    {"speedup-unproven/interval",
     QT_TRANSLATE_NOOP("Message", "The mean step is fast enough, but the speedup's 95% interval reaches down to "
                                  "{ratio:ratio}, below the required {least:ratio}."),
     QT_TRANSLATE_NOOP("Message", "Time more steps, or time them on a quieter machine.")},
    {"check-not-run/nothing",
     QT_TRANSLATE_NOOP("Message", "With these doubts waived, no check is left that could be carried out."),
     QT_TRANSLATE_NOOP("Message", "Choose a metric, a window and a rule that suit both runs.")},
    {"different-averaging/unmatchable",
     QT_TRANSLATE_NOOP("Message", "The two logs average {metric} in ways that can't be matched, so their values "
                                  "differ even for one and the same run."),
     QT_TRANSLATE_NOOP("Message", "Log both runs the same way, best of all the raw value of every step.")},
    {"different-averaging/baseline-averaged",
     QT_TRANSLATE_NOOP("Message", "The candidate logs {metric} as a mean over each interval, so the baseline's "
                                  "finer records were averaged to match.")},
    {"different-averaging/candidate-averaged",
     QT_TRANSLATE_NOOP("Message", "The baseline logs {metric} as a mean over each interval, so the candidate's "
                                  "finer records were averaged to match.")},
    {"different-averaging/both-averaged",
     QT_TRANSLATE_NOOP("Message", "The runs log {metric} as means over different intervals, so both were averaged "
                                  "over the intervals that they share.")},
    {"incomplete/candidate-ends",
     QT_TRANSLATE_NOOP("Message",
                       "The candidate ends at step {last:step}, but the baseline goes on to step {end:step}."),
     QT_TRANSLATE_NOOP("Message", "Run the candidate to the end, or judge only the steps up to {last:step}.")},
    {"incomplete/candidate-starts",
     QT_TRANSLATE_NOOP("Message", "The candidate starts at step {first:step}, but the baseline at step {start:step}."),
     QT_TRANSLATE_NOOP("Message",
                       "Join it with the log of its earlier steps, or judge only the steps from {first:step}.")},
    {"incomplete/candidate-gap",
     QT_TRANSLATE_NOOP("Message",
                       "The candidate lacks {count:count} of the baseline's steps, the first being step {step:step}."),
     QT_TRANSLATE_NOOP("Message", "Ask for the whole log, or judge a window without the gap.")},
    {"incomplete/baseline",
     QT_TRANSLATE_NOOP("Message",
                       "The baseline ends at step {last:step}, but the candidate goes on to step {end:step}."),
     QT_TRANSLATE_NOOP("Message",
                       "Use a longer baseline, or set the window to end at {last:step} to judge just those steps.")},
    {"incomplete/baseline-starts",
     QT_TRANSLATE_NOOP("Message", "The baseline starts at step {first:step}, but the candidate at step {start:step}."),
     QT_TRANSLATE_NOOP("Message",
                       "Join it with the log of its earlier steps, or judge only the steps from {first:step}.")},
    {"incomplete/baseline-gap",
     QT_TRANSLATE_NOOP("Message",
                       "The baseline lacks {count:count} of the candidate's steps, the first being step {step:step}."),
     QT_TRANSLATE_NOOP("Message", "Ask for the whole log, or judge a window without the gap.")},
    {"incomplete/baseline-plan",
     QT_TRANSLATE_NOOP(
         "Message",
         "The baseline stops at step {step:step} of {planned:step}, and its log doesn't say that this was planned."),
     QT_TRANSLATE_NOOP("Message",
                       "Run it to the end, or set the window to end at {step:step} to judge just those steps.")},
    {"incomplete/candidate-plan",
     QT_TRANSLATE_NOOP(
         "Message",
         "The candidate stops at step {step:step} of {planned:step}, and its log doesn't say that this was planned."),
     QT_TRANSLATE_NOOP("Message",
                       "Run it to the end, or set the window to end at {step:step} to judge just those steps.")},
    {"incomplete/baseline-damaged", QT_TRANSLATE_NOOP("Message", "The baseline's log can't be read to its end."),
     QT_TRANSLATE_NOOP("Message", "Ask for a sound copy, or state the steps to judge.")},
    {"incomplete/candidate-damaged", QT_TRANSLATE_NOOP("Message", "The candidate's log can't be read to its end."),
     QT_TRANSLATE_NOOP("Message", "Ask for a sound copy, or state the steps to judge.")},
    {"incomplete/rank", QT_TRANSLATE_NOOP("Message", "Rank {rank:step} doesn't cover the same steps in both runs."),
     QT_TRANSLATE_NOOP("Message", "Look at how that rank's log ends, or judge a window that every rank covers.")},
    {"crash/baseline", QT_TRANSLATE_NOOP("Message", "The baseline did not end well: {text}"),
     QT_TRANSLATE_NOOP("Message", "Use a run that ends without an error.")},
    {"crash/candidate", QT_TRANSLATE_NOOP("Message", "The candidate did not end well: {text}"),
     QT_TRANSLATE_NOOP("Message", "Use a run that ends without an error.")},
    {"out-of-memory/baseline", QT_TRANSLATE_NOOP("Message", "The baseline ran out of memory: {text}"),
     QT_TRANSLATE_NOOP("Message", "Rerun it with a smaller micro batch, recomputation or more parallelism.")},
    {"out-of-memory/candidate", QT_TRANSLATE_NOOP("Message", "The candidate ran out of memory: {text}"),
     QT_TRANSLATE_NOOP("Message", "Rerun it with a smaller micro batch, recomputation or more parallelism.")},
    {"window/not-covered",
     QT_TRANSLATE_NOOP("Message",
                       "The window reaches beyond the baseline, which has steps {first:step} to {last:step}."),
     QT_TRANSLATE_NOOP("Message", "Choose a window inside those steps.")},
    {"window/clipped",
     QT_TRANSLATE_NOOP("Message", "The window was clipped to the baseline's steps, {first:step} to {last:step}.")},
    {"few-shared-steps/none", QT_TRANSLATE_NOOP("Message", "The runs share no step in the window."),
     QT_TRANSLATE_NOOP("Message",
                       "Log both at the same steps. If one counts from 0 and the other from 1, shift the candidate.")},
    {"few-shared-steps/some",
     QT_TRANSLATE_NOOP("Message", "The runs share only {shared:count} of the baseline's {count:count} steps in the "
                                  "window, too few to judge."),
     QT_TRANSLATE_NOOP("Message", "Log both at the same steps, or widen the window.")},
    {"config-mismatch/work",
     QT_TRANSLATE_NOOP(
         "Message",
         "The runs did different work: {key} is {baseline} in the baseline and {candidate} in the candidate."),
     QT_TRANSLATE_NOOP("Message", "Rerun with the same {key}, or waive the difference (--waive {key}).")},
    {"config-mismatch/waived",
     QT_TRANSLATE_NOOP(
         "Message",
         "{key} is {baseline} in the baseline and {candidate} in the candidate; this difference was waived.")},
    {"config-mismatch/cost",
     QT_TRANSLATE_NOOP(
         "Message",
         "{key} is {baseline} in the baseline and {candidate} in the candidate, which changes speed and memory."),
     QT_TRANSLATE_NOOP("Message", "If that is not what you are testing, rerun with the same {key}.")},
    {"config-mismatch/batches",
     QT_TRANSLATE_NOOP("Message", "Settings that can change the batches, the first weights or the schedule differ "
                                  "({settings}), and the curves bear it out."),
     QT_TRANSLATE_NOOP("Message", "Compare with a baseline that has the same values.")},
    {"shifted", QT_TRANSLATE_NOOP("Message", "Its steps were shifted by {shift:signed}.")},
    {"rule/misplaced-ratio", QT_TRANSLATE_NOOP("Message", "{file}: {field} is only for peak-memory and speedup.")},
    {"config-conflict/by-hand",
     QT_TRANSLATE_NOOP("Message", "{key} was set to {value} by hand, but it is {stated} in the file {file}.")},
    {"no-comparable-baseline/settings",
     QT_TRANSLATE_NOOP("Message", "None of the {count:count} baselines has this run's {key} ({value}); it is held "
                                  "against the nearest, {baseline}."),
     QT_TRANSLATE_NOOP("Message", "Add a baseline with the same {key}, or choose one by hand.")},
    {"no-comparable-baseline/name",
     QT_TRANSLATE_NOOP("Message", "None of the {count:count} baselines is named for the same case as this run; it "
                                  "is held against {baseline}."),
     QT_TRANSLATE_NOOP("Message", "Add its baseline, or choose one by hand.")},
    {"restart/joined", QT_TRANSLATE_NOOP("Message", "{name} continues the run from step {step:step}.")},
    {"rule/unknown", QT_TRANSLATE_NOOP("Message", "There is no rule or rule file named {name}."),
     QT_TRANSLATE_NOOP("Message", "The rules are: {known}.")},
    {"rule/unreadable", QT_TRANSLATE_NOOP("Message", "{file} can't be read: {cause}.")},
    {"rule/unwritable", QT_TRANSLATE_NOOP("Message", "{file} can't be written: {cause}.")},
    {"rule/not-json", QT_TRANSLATE_NOOP("Message", "{file} is not valid JSON: {cause}")},
    {"rule/newer", QT_TRANSLATE_NOOP("Message", "{file} has format version {version:count}, from a newer Lockstep."),
     QT_TRANSLATE_NOOP("Message", "Update Lockstep to use this rule.")},
    {"rule/missing-field", QT_TRANSLATE_NOOP("Message", "{file}: the field {field} is missing.")},
    {"rule/unknown-field", QT_TRANSLATE_NOOP("Message", "{file}: there is no field {field}."),
     QT_TRANSLATE_NOOP("Message", "The fields here are: {known}.")},
    {"rule/not-object", QT_TRANSLATE_NOOP("Message", "{file}: {field} must be an object.")},
    {"rule/not-list", QT_TRANSLATE_NOOP("Message", "{file}: {field} must be a list.")},
    {"rule/not-text", QT_TRANSLATE_NOOP("Message", "{file}: {field} must be text.")},
    {"rule/not-switch", QT_TRANSLATE_NOOP("Message", "{file}: {field} must be true or false.")},
    {"rule/not-number", QT_TRANSLATE_NOOP("Message", "{file}: {field} must be a number that is not negative.")},
    {"rule/not-count", QT_TRANSLATE_NOOP("Message", "{file}: {field} must be a whole number that is not negative.")},
    {"rule/not-fraction",
     QT_TRANSLATE_NOOP("Message",
                       "{file}: {field} must be a fraction below 1 such as 0.05, or a percentage such as \"5%\".")},
    {"rule/not-choice", QT_TRANSLATE_NOOP("Message", "{file}: {field} must be one of: {known}.")},
    {"rule/backwards", QT_TRANSLATE_NOOP("Message", "{file}: {field} ends before it starts.")},
    {"rule/no-tolerance",
     QT_TRANSLATE_NOOP("Message", "{file}: {field} needs abs, rel or noise. For exact equality write \"abs\": 0.")},
    {"causes-awaited", QT_TRANSLATE_NOOP("Message", "Looking for likely causes…")},
    {"no-cause-found",
     QT_TRANSLATE_NOOP("Message",
                       "The difference shows no known pattern of a fault; honest reruns can stray like this too."),
     QT_TRANSLATE_NOOP("Message",
                       "Run the baseline again and mark it as a repeat (--repeat), to see how much is chance.")},
    {"check-not-run/none-applies",
     QT_TRANSLATE_NOOP("Message", "None of the rule's checks on values applies to these runs, so nothing was judged."),
     QT_TRANSLATE_NOOP("Message", "Look at the rule's metric names and conditions.")},
    {"doubtful-repeat/is-candidate",
     QT_TRANSLATE_NOOP("Message", "The repeat {name} has the candidate's own values, so the noise floor would "
                                  "excuse anything that the candidate does."),
     QT_TRANSLATE_NOOP("Message", "Mark only reruns of the baseline as repeats.")},
    {"doubtful-repeat/far-off",
     QT_TRANSLATE_NOOP("Message", "The repeat {name} did other work or lies far from the baseline, so it says "
                                  "nothing of the baseline's noise."),
     QT_TRANSLATE_NOOP("Message", "Mark only reruns of the baseline as repeats.")},
    {"window/beyond-baseline", QT_TRANSLATE_NOOP("Message", "The candidate goes on to step {last:step}; after the "
                                                            "baseline's last step, {end:step}, it is not judged.")},
    {"window/early-end",
     QT_TRANSLATE_NOOP(
         "Message",
         "The pass covers only the first {end:step} of {planned:step} planned steps: the baseline stops there.")},
    {"different-fields",
     QT_TRANSLATE_NOOP(
         "Message",
         "The logs would give different fields as the loss, so the one that both have, “{name}”, is judged.")},
    {"config-conflict/launches",
     QT_TRANSLATE_NOOP("Message", "Within one run, {key} changes from {before} to {after} at step {step:step}."),
     QT_TRANSLATE_NOOP("Message", "Judge the launches apart, or rerun with one setting.")},
    {"no-loss/auxiliary", QT_TRANSLATE_NOOP("Message", "The only loss that was found, “{name}”, is an auxiliary one."),
     QT_TRANSLATE_NOOP("Message", "Name the objective with --metric, or in a dialect.")},
    {"no-loss/unnamed",
     QT_TRANSLATE_NOOP("Message", "The columns have no names, and “{name}”, which could be the loss too, differs."),
     QT_TRANSLATE_NOOP("Message", "Give the files a header, or choose the column with --metric.")},
    {"few-shared-steps/one",
     QT_TRANSLATE_NOOP("Message", "A run logs all its losses at step {step:step}, so they form no curve."),
     QT_TRANSLATE_NOOP("Message", "Log each loss with its step.")},
    {"speedup-unproven/unit",
     QT_TRANSLATE_NOOP(
         "Message", "Speed is checked, but a log doesn't say in what unit “{name}” is, or how many steps it covers."),
     QT_TRANSLATE_NOOP("Message", "State that in a dialect, or log both runs' times alike.")},
    {"speedup-unproven/batch",
     QT_TRANSLATE_NOOP("Message", "The candidate's steps may be shorter only because they are smaller: {key} is "
                                  "{baseline} in the baseline and {candidate} in the candidate."),
     QT_TRANSLATE_NOOP("Message", "State each run's whole batch with --set RUN:global_batch=N.")},
    {"check-not-run/disputed-speed",
     QT_TRANSLATE_NOOP("Message", "Speed is checked, but the logged step times don't agree with the rest of the log."),
     QT_TRANSLATE_NOOP("Message", "Ask how the times were taken, or time the run again.")},
});

} // namespace

std::span<const Wording> verdictWordings()
{
    return Wordings;
}

} // namespace lockstep
