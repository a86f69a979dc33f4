#include "models/text/Wording.h"

#include <array>

namespace lockstep {

std::span<const Wording> reviewWordings()
{
    static constexpr auto wordings = std::to_array<Wording>({
        {"missing-case/candidate", QT_TRANSLATE_NOOP("Message", "The baseline {baseline} has no candidate."),
         QT_TRANSLATE_NOOP("Message", "Add the candidate's run of that case.")},
        {"missing-case/submission", QT_TRANSLATE_NOOP("Message", "{submission} lacks the case {baseline}."),
         QT_TRANSLATE_NOOP("Message", "Ask the sender for it.")},
        {"missing-case/baseline",
         QT_TRANSLATE_NOOP("Message", "The candidate {candidate} has no baseline of its kind."),
         QT_TRANSLATE_NOOP("Message", "Add the baseline's run of that case.")},
        {"no-comparable-baseline/stray", QT_TRANSLATE_NOOP("Message", "It has no counterpart, so it is not compared."),
         QT_TRANSLATE_NOOP("Message", "Add its baseline, or choose one by hand.")},
        {"no-comparable-baseline/guessed",
         QT_TRANSLATE_NOOP("Message", "It stands in as the baseline of its case, which the baselines lack."),
         QT_TRANSLATE_NOOP("Message", "Add its baseline, or choose one by hand.")},
        {"nothing-compared",
         QT_TRANSLATE_NOOP("Message", "None of the {count:count} runs has a counterpart, so they wait for candidates."),
         QT_TRANSLATE_NOOP("Message",
                           "Add the candidates' runs. If these belong together, choose a baseline among them.")},
        {"layout/braces",
         QT_TRANSLATE_NOOP("Message", "The braces in the pattern {pattern} don't each hold one name.")},
        {"layout/no-field",
         QT_TRANSLATE_NOOP("Message", "The pattern {pattern} has no name in braces, such as side or case.")},
        {"unread-file", QT_TRANSLATE_NOOP("Message", "{file} is not accounted for."),
         QT_TRANSLATE_NOOP("Message", "Get a whole, readable copy, or waive it if it is no part of the test.")},
        {"nothing-judged", QT_TRANSLATE_NOOP("Message", "With these waivers, no check is left that could have failed."),
         QT_TRANSLATE_NOOP("Message", "Add what is lacking, or set a least speedup for serving results.")},
        {"old-log",
         QT_TRANSLATE_NOOP("Message",
                           "It has had no new step since following began, so it may be left from an earlier job."),
         QT_TRANSLATE_NOOP("Message", "To judge it as it is, compare it without --follow.")},
        {"follow/stopped", QT_TRANSLATE_NOOP("Message", "Following was stopped before the log ended."),
         QT_TRANSLATE_NOOP("Message", "Compare it again when the job has ended.")},
        {"source-missing", QT_TRANSLATE_NOOP("Message", "Its log can't be found at {file}."),
         QT_TRANSLATE_NOOP("Message", "Relink it; the notes and the decision are kept.")},
        {"source-changed/other-bytes",
         QT_TRANSLATE_NOOP("Message", "{file} or a file beside it has changed since the review was saved, though its "
                                      "losses and times have not.")},
        {"source-changed/values",
         QT_TRANSLATE_NOOP("Message", "{file} now holds other losses or times than when the review was saved. The "
                                      "verdict is of what it holds now."),
         QT_TRANSLATE_NOOP("Message", "Relink the original, or review it again.")},
        {"source-changed/after-decision",
         QT_TRANSLATE_NOOP("Message", "{file} now holds other losses or times than when the decision was made. The "
                                      "verdict is of what it holds now."),
         QT_TRANSLATE_NOOP("Message", "Relink the original, or decide again.")},
        {"log-gone",
         QT_TRANSLATE_NOOP("Message", "{file} is gone, or no longer holds this run. It is shown as it was last read.")},
        {"follow/rewritten",
         QT_TRANSLATE_NOOP("Message", "{file} was cut short or replaced, so it was read again from its start.")},
        {"follow/non-finite", QT_TRANSLATE_NOOP("Message", "{run}: {metric} is NaN or infinite at step {step:step}.")},
        {"follow/breach",
         QT_TRANSLATE_NOOP("Message", "{run} left the tolerance at step {step:step}, with a delta of {delta:signed}.")},
        {"review/unreadable", QT_TRANSLATE_NOOP("Message", "{file}: {cause}")},
        {"review/not-a-review", QT_TRANSLATE_NOOP("Message", "{file} is not a Lockstep review.")},
        {"review/damaged", QT_TRANSLATE_NOOP("Message", "{file} is damaged: {cause}")},
        {"review/newer",
         QT_TRANSLATE_NOOP("Message", "{file} was saved by a newer Lockstep (format {version:count}), so "
                                      "this one neither opens nor overwrites it."),
         QT_TRANSLATE_NOOP("Message", "Update Lockstep, or save under another name.")},
        {"review/suffix", QT_TRANSLATE_NOOP("Message", "{file}: A review's name must end in .lockstep.")},
        {"review/unwritable",
         QT_TRANSLATE_NOOP("Message", "{file} can't be written: {cause}. What was saved there before is unchanged.")},
        {"review/log-changed",
         QT_TRANSLATE_NOOP("Message", "{log} has changed or gone since it was read, so it can't go into a bundle."),
         QT_TRANSLATE_NOOP("Message", "Open it again or remove its run, then save.")},
        {"review/unmaskable",
         QT_TRANSLATE_NOOP("Message",
                           "No copy of {log} without its secrets can be made, so it can't go into a bundle. {cause}"),
         QT_TRANSLATE_NOOP("Message", "Open an unpacked copy of it, or save the review without its logs.")},
        {"review/secret-left",
         QT_TRANSLATE_NOOP("Message",
                           "{log} holds a secret in a form that can't be masked, so it can't go into a bundle."),
         QT_TRANSLATE_NOOP("Message", "Take the secret out of the file, or save the review without its logs.")},
        {"review/bundle-differs",
         QT_TRANSLATE_NOOP("Message", "Inside a bundle, {name} would not be read as it is now."),
         QT_TRANSLATE_NOOP("Message", "Save the review without its logs, and send the folder with it.")},
        {"review/nothing-relinked", QT_TRANSLATE_NOOP("Message", "None of the missing or changed logs is in {file}.")},
        {"review/bad-field",
         QT_TRANSLATE_NOOP("Message",
                           "{file} is damaged: the field {field} is missing or has a value that it can't have.")},
        {"review/no-recovery",
         QT_TRANSLATE_NOOP("Message", "No recovery copy can be kept, so a crash would lose unsaved work. {cause}")},
    });
    return wordings;
}

} // namespace lockstep
