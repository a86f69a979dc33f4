#include "models/text/Wording.h"

namespace lockstep {

// clang-format off
constexpr const char* WrongOutputAdvice = QT_TRANSLATE_NOOP("Message",
         "Run this entry alone on both sides with the same inputs. If it agrees there, check the code just before "
         "it: statistics can't see elements that are only in the wrong order.");

const std::initializer_list<Wording> TensorWordings = {
    {"tensor-fault/norm",
     QT_TRANSLATE_NOOP("Message",
         "The first wrong tensor comes out of {entry} (step {step:step}, rank {rank:count}), whose inputs are "
         "still right: the norm of {slot} is {error:percent} off, where rounding explains {limit:percent}."),
     WrongOutputAdvice},
    {"tensor-fault/mean",
     QT_TRANSLATE_NOOP("Message",
         "The first wrong tensor comes out of {entry} (step {step:step}, rank {rank:count}), whose inputs are "
         "still right: the mean of {slot} is off by {error:percent} of a typical element, where rounding explains "
         "{limit:percent}."),
     WrongOutputAdvice},
    {"tensor-fault/extremes",
     QT_TRANSLATE_NOOP("Message",
         "The first wrong tensor comes out of {entry} (step {step:step}, rank {rank:count}), whose inputs are "
         "still right: an extreme of {slot} is {error:percent} off, where rounding explains {limit:percent}."),
     WrongOutputAdvice},
    {"tensor-fault/inside",
     QT_TRANSLATE_NOOP("Message",
         "The first wrong tensor is made inside {entry} (step {step:step}, rank {rank:count}), whose inputs are "
         "still right: what it hands to {holder} is {error:percent} off, where rounding explains {limit:percent}."),
     QT_TRANSLATE_NOOP("Message",
         "Check the module's own code before that call. A dump at the level “mix” shows each operator in it.")},
    {"tensor-fault/arrival",
     QT_TRANSLATE_NOOP("Message",
         "The first wrong tensor is {slot} of {entry} (step {step:step}, rank {rank:count}): it is {error:percent}"
         " off, where rounding explains {limit:percent}, and no entry gave it."),
     QT_TRANSLATE_NOOP("Message",
         "Check the code before this entry that the dump leaves out, such as the loss or a transfer between ranks.")},
    {"tensor-fault/parameter",
     QT_TRANSLATE_NOOP("Message",
         "The first wrong tensor is {slot} of {entry} (step {step:step}, rank {rank:count}): it is {error:percent}"
         " off, though most parameters agree."),
     QT_TRANSLATE_NOOP("Message", "Check how this parameter is initialised, converted and loaded.")},
    {"tensor-fault/update",
     QT_TRANSLATE_NOOP("Message",
         "Before step {step:step}, the optimizer moved the parameters of rank {rank:count} {ratio:ratio} as far as"
         " the baseline's did, though the gradients agreed. {entry} is typical."),
     QT_TRANSLATE_NOOP("Message",
         "Check the learning rate, the clipping, the loss scale and the optimizer's settings.")},
    {"tensor-fault/non-finite",
     QT_TRANSLATE_NOOP("Message",
         "NaN or infinity first appears in {entry} (step {step:step}, rank {rank:count}), where the baseline's "
         "tensors are finite."),
     QT_TRANSLATE_NOOP("Message",
         "Check this entry for an overflow or a division by zero, and try it in a higher precision.")},
    {"tensor-fault/shape",
     QT_TRANSLATE_NOOP("Message",
         "The first wrong tensor comes out of {entry} (step {step:step}, rank {rank:count}): {slot} has the shape "
         "{candidate}, and the baseline's has {baseline}."),
     QT_TRANSLATE_NOOP("Message", "Check this entry's arguments.")},
    {"tensor-fault/dtype",
     QT_TRANSLATE_NOOP("Message",
         "{entry} (step {step:step}, rank {rank:count}) gives {slot} as {candidate}, where the baseline keeps "
         "{baseline}."),
     QT_TRANSLATE_NOOP("Message", "Check which operators are cast to a lower precision.")},
    {"tensor-fault/bitwise",
     QT_TRANSLATE_NOOP("Message",
         "The first bitwise difference is in {entry} (step {step:step}, rank {rank:count})."),
     QT_TRANSLATE_NOOP("Message",
         "Checksums agree only on the same hardware with deterministic operators. To allow for rounding, dump "
         "statistics without checksums.")},
    {"tensor-rounding/within",
     QT_TRANSLATE_NOOP("Message", "The statistics of that step stay within rounding.")},
    {"tensor-rounding/beyond",
     QT_TRANSLATE_NOOP("Message", "The statistics first go beyond rounding in {entry}.")},
    {"other-inputs/data",
     QT_TRANSLATE_NOOP("Message",
         "The runs were given other inputs: they differ on their way into {entry} (step {step:step}, rank "
         "{rank:count}), so nothing after it can be judged."),
     QT_TRANSLATE_NOOP("Message", "Dump both again with the same batches in the same order, and the same weights.")},
    {"other-inputs/weights",
     QT_TRANSLATE_NOOP("Message",
         "The runs have other weights at step {step:step}, from {entry} of rank {rank:count} on, so their tensors "
         "can't be compared."),
     QT_TRANSLATE_NOOP("Message",
         "Start both from one checkpoint, split over the ranks in the same way, and dump the first step.")},
    {"other-inputs/random",
     QT_TRANSLATE_NOOP("Message",
         "The runs draw other random numbers in {entry} (step {step:step}, rank {rank:count}), so nothing after it"
         " can be judged."),
     QT_TRANSLATE_NOOP("Message", "Dump both again with dropout off and random tensors made on the host.")},
    {"unjudged-tensors/baseline-non-finite",
     QT_TRANSLATE_NOOP("Message",
         "The baseline has NaN or infinity in {entry} (step {step:step}, rank {rank:count}), so nothing after it "
         "can be judged."),
     QT_TRANSLATE_NOOP("Message", "Dump a step in which the baseline does not overflow.")},
    {"unjudged-tensors/no-entries",
     QT_TRANSLATE_NOOP("Message", "The two dumps share no entry at step {step:step}, rank {rank:count}."),
     QT_TRANSLATE_NOOP("Message", "Dump the same model at the same level on both sides.")},
    {"unjudged-tensors/no-statistics",
     QT_TRANSLATE_NOOP("Message",
         "Many tensors of step {step:step}, rank {rank:count} have neither a norm nor a checksum, so a fault could"
         " go unseen."),
     QT_TRANSLATE_NOOP("Message", "Dump both again with the task “statistics” and the precision “low”.")},
    {"unjudged-tensors/drift",
     QT_TRANSLATE_NOOP("Message",
         "No entry stands out, but by {entry} (step {step:step}, rank {rank:count}) the norms have drifted "
         "{error:percent} apart, which could hide a fault."),
     QT_TRANSLATE_NOOP("Message", "Dump the first step from one checkpoint, in a higher precision if you can.")},
    {"missing-tensors/candidate-parts",
     QT_TRANSLATE_NOOP("Message",
         "The candidate's dump lacks step {step:step} of rank {rank:count} (missing in all: {count:count})."),
     QT_TRANSLATE_NOOP("Message", "Dump the same steps and ranks on both sides.")},
    {"missing-tensors/baseline-parts",
     QT_TRANSLATE_NOOP("Message",
         "The baseline's dump lacks step {step:step} of rank {rank:count} (missing in all: {count:count})."),
     QT_TRANSLATE_NOOP("Message", "Dump the same steps and ranks on both sides.")},
    {"missing-tensors/candidate-entries",
     QT_TRANSLATE_NOOP("Message",
         "At step {step:step}, rank {rank:count}, the candidate lacks {count:count} of the baseline's entries, "
         "such as {entry}."),
     QT_TRANSLATE_NOOP("Message",
         "Check that both ran the same model to the end of the step, and were dumped at the same level.")},
    {"missing-tensors/baseline-entries",
     QT_TRANSLATE_NOOP("Message",
         "At step {step:step}, rank {rank:count}, the baseline lacks {count:count} of the candidate's entries, "
         "such as {entry}."),
     QT_TRANSLATE_NOOP("Message",
         "Check that both ran the same model to the end of the step, and were dumped at the same level.")},
    {"missing-tensors/candidate-result",
     QT_TRANSLATE_NOOP("Message",
         "In {entry} (step {step:step}, rank {rank:count}), the candidate has no tensor for {slot}, where the "
         "baseline has one."),
     QT_TRANSLATE_NOOP("Message", "Check that both runs train the same parameters, and that nothing is detached.")},
    {"missing-tensors/baseline-result",
     QT_TRANSLATE_NOOP("Message",
         "In {entry} (step {step:step}, rank {rank:count}), the baseline has no tensor for {slot}, where the "
         "candidate has one."),
     QT_TRANSLATE_NOOP("Message", "Check that both runs train the same parameters, and that nothing is detached.")},
    {"unlike-tensors/norm",
     QT_TRANSLATE_NOOP("Message",
         "In {entry} (step {step:step}, rank {rank:count}), the norm of {slot} is NaN or infinite on one side "
         "alone."),
     QT_TRANSLATE_NOOP("Message", "Dump that tensor in full, and look for an overflow.")},
    {"unlike-tensors/statistics",
     QT_TRANSLATE_NOOP("Message",
         "In {entry} (step {step:step}, rank {rank:count}), only one side has statistics of {slot}, so a fault "
         "could go unseen."),
     QT_TRANSLATE_NOOP("Message", "Dump both again with the same settings.")},
    {"unlike-tensors/argument",
     QT_TRANSLATE_NOOP("Message",
         "{entry} (step {step:step}, rank {rank:count}) is called with {slot} = {candidate}, against the baseline's"
         " {baseline}."),
     QT_TRANSLATE_NOOP("Message", "Pass the same value in both runs, or check that it changes nothing.")},
    {"unlike-tensors/non-finite",
     QT_TRANSLATE_NOOP("Message",
         "The candidate has NaN or infinity in {entry} (step {step:step}, rank {rank:count}), which the baseline "
         "did not dump."),
     QT_TRANSLATE_NOOP("Message", "Dump the same steps and modules of the baseline, to see where it begins.")},
    {"missing-tensors/candidate-dump",
     QT_TRANSLATE_NOOP("Message", "Only the baseline has a tensor dump, so no tensors are compared.")},
    {"missing-tensors/baseline-dump",
     QT_TRANSLATE_NOOP("Message", "Only the candidate has a tensor dump, so no tensors are compared.")},
    {"damaged-dump/cut-off",
     QT_TRANSLATE_NOOP("Message", "{file} breaks off at line {line:step}. What stands before was read."),
     QT_TRANSLATE_NOOP("Message", "Copy it again once the job has ended.")},
    {"damaged-dump/syntax",
     QT_TRANSLATE_NOOP("Message",
         "{file} stops being valid JSON at line {line:step}. What stands before was read."),
     QT_TRANSLATE_NOOP("Message", "Copy it again from where it was written.")},
    {"damaged-dump/baseline",
     QT_TRANSLATE_NOOP("Message",
         "The baseline's dump of step {step:step}, rank {rank:count} is damaged, so a part of it is not judged."),
     QT_TRANSLATE_NOOP("Message", "Copy or dump it again.")},
    {"damaged-dump/candidate",
     QT_TRANSLATE_NOOP("Message",
         "The candidate's dump of step {step:step}, rank {rank:count} is damaged, so a part of it is not judged."),
     QT_TRANSLATE_NOOP("Message", "Copy or dump it again.")},
    {"copied-run/dump",
     QT_TRANSLATE_NOOP("Message", "Both dumps were written by one process, so the run is compared with itself."),
     QT_TRANSLATE_NOOP("Message", "Open the candidate's own dump.")},
    {"tensors-agree/rounding",
     QT_TRANSLATE_NOOP("Message", "The tensors of all {count:count} shared entries agree within rounding.")},
    {"tensors-agree/identical",
     QT_TRANSLATE_NOOP("Message",
         "The tensors of all {count:count} shared entries have the very same statistics, as in a deterministic "
         "rerun or a copy.")},
    {"tensors-agree/bitwise",
     QT_TRANSLATE_NOOP("Message", "The tensors of all {count:count} shared entries have the same checksums.")},
    {"not-a-log/dump-companion",
     QT_TRANSLATE_NOOP("Message", "It belongs to a tensor dump, but no dump.json beside it could be read.")},
};
// clang-format on

} // namespace lockstep
