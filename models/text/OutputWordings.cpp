#include "models/text/Wording.h"

namespace lockstep {

const std::initializer_list<Wording> OutputWordings = {
    {"texts-differ/one-prompt", QT_TRANSLATE_NOOP("Message", "The prompt got {count:count} distinct answers.")},
    {"texts-differ/prompts",
     QT_TRANSLATE_NOOP("Message", "{count:count} of {prompts:count} prompts got more than one answer.")},
    {"logprobs-beyond/number",
     QT_TRANSLATE_NOOP("Message", "Logprobs differ by up to {delta}, beyond the tolerance of {tolerance}, for "
                                  "{count:count} {count:prompt|prompts}.")},
    {"logprobs-beyond/nan",
     QT_TRANSLATE_NOOP("Message", "Logprobs differ beyond the tolerance of {tolerance} for {count:count} "
                                  "{count:prompt|prompts}; at worst, one is NaN where another is a number.")},
    {"no-answers", QT_TRANSLATE_NOOP("Message", "There is no answer to judge.")},
    {"no-repeated-prompt",
     QT_TRANSLATE_NOOP("Message", "No prompt was answered twice, so there is nothing to compare."),
     QT_TRANSLATE_NOOP("Message", "Send the same prompts again, and open both files.")},
    {"empty-answers/all",
     QT_TRANSLATE_NOOP("Message", "Every repeated answer is empty or only repeats its prompt, which shows nothing."),
     QT_TRANSLATE_NOOP("Message", "Check the length limit and the stop words, and send the prompts again.")},
    {"empty-answers/most",
     QT_TRANSLATE_NOOP("Message",
                       "{count:count} of {prompts:count} prompts got only empty answers, which show nothing."),
     QT_TRANSLATE_NOOP("Message", "Check the length limit and the stop words, and send the prompts again.")},
    {"empty-answers/placeholders",
     QT_TRANSLATE_NOOP(
         "Message",
         "{count:count} of {prompts:count} prompts got only an error text or a placeholder, which shows nothing."),
     QT_TRANSLATE_NOOP("Message", "See whether it is an error or a placeholder, and send the prompts again.")},
    {"empty-answers/alike",
     QT_TRANSLATE_NOOP(
         "Message",
         "{count:count} of {prompts:count} different prompts got one and the same reply, which shows nothing."),
     QT_TRANSLATE_NOOP("Message", "See whether it is an error or a placeholder, and send the prompts again.")},
    {"reply-field-unclear",
     QT_TRANSLATE_NOOP("Message", "For {count:count} {count:prompt|prompts} the answers that were read are equal, "
                                  "but “{field}” differs, and may be the model's reply."),
     QT_TRANSLATE_NOOP("Message", "If it is, name it generated_text. If not, remove it.")},
    {"logprobs-far",
     QT_TRANSLATE_NOOP("Message", "For {count:count} {count:prompt|prompts} the texts are equal, but a logprob differs "
                                  "by more than rounding explains."),
     QT_TRANSLATE_NOOP("Message",
                       "See that both sets come from one model and log alike, or give a tolerance (--abs).")},
    {"endings-differ",
     QT_TRANSLATE_NOOP("Message", "For {count:count} {count:prompt|prompts} the texts are equal, but one answer ended "
                                  "by itself and another at the length limit."),
     QT_TRANSLATE_NOOP("Message",
                       "Compare the stop tokens and the limits, and look for tokens that the text leaves out.")},
    {"same-answers-file",
     QT_TRANSLATE_NOOP(
         "Message", "The sets are one file, or copies with the same latencies. A file is no evidence against itself."),
     QT_TRANSLATE_NOOP("Message", "Send the same prompts again, and open both files.")},
    {"empty-answers/some",
     QT_TRANSLATE_NOOP("Message", "{count:count} {count:prompt|prompts} got only empty answers.")},
    {"failed-requests",
     QT_TRANSLATE_NOOP("Message",
                       "{count:count} {count:request|requests} failed, and might have given another answer.")},
    {"unreadable-answers",
     QT_TRANSLATE_NOOP("Message",
                       "{count:count} {count:record|records} couldn't be read, and may hold another answer.")},
    {"sets-crashed",
     QT_TRANSLATE_NOOP("Message",
                       "{count:count} {count:log reports|logs report} a crash, which may have cost answers.")},
    {"nan-logprobs",
     QT_TRANSLATE_NOOP(
         "Message", "The answers to {count:count} {count:prompt|prompts} have NaN or infinity among their logprobs.")},
    {"logprobs-missing",
     QT_TRANSLATE_NOOP("Message",
                       "For {count:count} {count:prompt|prompts} the tolerance can't be checked on every token: "
                       "logprobs are missing, are placeholders, or belong to other tokens."),
     QT_TRANSLATE_NOOP("Message", "Record logprobs in every set, or judge the texts alone.")},
    {"prompts-missing/named",
     QT_TRANSLATE_NOOP(
         "Message", "{set} lacks {count:count} of the {prompts:count} {prompts:prompt|prompts}, such as “{prompt}”.")},
    {"prompts-missing/unrecorded",
     QT_TRANSLATE_NOOP("Message", "{set} has nothing to hold against the answers whose prompt isn't recorded."),
     QT_TRANSLATE_NOOP("Message", "If the sets answer the same prompts in the same order, pair them by position.")},
    {"clear-flip",
     QT_TRANSLATE_NOOP(
         "Message",
         "For {count:count} {count:prompt|prompts}, rounding doesn't explain where the answers part: the two "
         "tokens' logprobs lie more than {gap} apart, or the logprobs before them were far apart already."),
     QT_TRANSLATE_NOOP("Message", "Compare the weights, the chat template, the sampling settings and the kernels.")},
    {"near-tie",
     QT_TRANSLATE_NOOP("Message", "For {count:count} {count:prompt|prompts}, the answers part at a near tie: the "
                                  "two tokens' logprobs lie within {gap}, so rounding can flip them."),
     QT_TRANSLATE_NOOP("Message", "Sums are taken in another order when the batch or the reduction changes. Try "
                                  "the engine's batch-invariant or deterministic mode.")},
    {"stopped-early", QT_TRANSLATE_NOOP("Message", "For {count:count} {count:prompt|prompts}, one answer ends "
                                                   "where another goes on, with no sign of a length limit.")},
    {"cut-by-length",
     QT_TRANSLATE_NOOP(
         "Message",
         "For {count:count} {count:prompt|prompts}, the answers agree until one is cut by the length limit."),
     QT_TRANSLATE_NOOP("Message", "Give all requests the same limit.")},
    {"no-top-logprobs",
     QT_TRANSLATE_NOOP("Message",
                       "For {count:count} {count:prompt|prompts}, nothing recorded tells a near tie from a fault."),
     QT_TRANSLATE_NOOP("Message", "Ask the engine for the top 5 logprobs of each token.")},
    {"tokens-differ",
     QT_TRANSLATE_NOOP("Message",
                       "For {count:count} {count:prompt|prompts}, equal texts are made of different tokens.")},
    {"logprobs-differ", QT_TRANSLATE_NOOP("Message", "For {count:count} {count:prompt|prompts}, the texts are "
                                                     "equal but their logprobs differ, by up to {delta}.")},
    {"single-answers",
     QT_TRANSLATE_NOOP("Message",
                       "{count:count} {count:prompt was|prompts were} answered only once, and not checked.")},
    {"sampling-on", QT_TRANSLATE_NOOP("Message", "The temperature is {temperature}, so answers are drawn at random."),
     QT_TRANSLATE_NOOP("Message", "Set it to 0 to test whether they repeat.")},
    {"one-prompt-assumed",
     QT_TRANSLATE_NOOP("Message", "Answers with no recorded prompt or id are taken as repeats of one prompt."),
     QT_TRANSLATE_NOOP("Message", "If they answer different prompts, pair the sets by position.")},
    {"paired-by-position",
     QT_TRANSLATE_NOOP("Message", "Answers with no recorded prompt or id are paired by their position in each set.")},
    {"index-gaps",
     QT_TRANSLATE_NOOP(
         "Message",
         "The request indices have gaps, as when only the distinct answers are printed, so no rates are given.")},
};

} // namespace lockstep
