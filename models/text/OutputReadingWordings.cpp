#include "models/text/Wording.h"

namespace lockstep {

const std::initializer_list<Wording> OutputReadingWordings = {
    {"engine-crashed", QT_TRANSLATE_NOOP("Message", "Line {line:step} reports a crash.")},
    {"answer-field",
     QT_TRANSLATE_NOOP("Message",
                       "The answers are read from “{field}”. In line {line:step}, “{other}” holds another text."),
     QT_TRANSLATE_NOOP("Message", "If that is the model's, remove the other field.")},
    {"bad-record/error-text",
     QT_TRANSLATE_NOOP("Message", "Line {line:step} has an error in place of an answer: “{text}”.")},
    {"prompt-lengths-differ", QT_TRANSLATE_NOOP("Message", "The prompts are from {least:count} to {most:count} "
                                                           "tokens long, so these are not answers to one prompt.")},
    {"several-choices", QT_TRANSLATE_NOOP("Message", "{count:count} further {count:choice|choices} of requests "
                                                     "with several answers {count:is|are} counted as repeats.")},
    {"streams-joined",
     QT_TRANSLATE_NOOP("Message", "{count:count} {count:answer was|answers were} put together from streamed chunks.")},
    {"bad-record/unfinished-answer",
     QT_TRANSLATE_NOOP("Message",
                       "The answer that starts in line {line:step} never finishes, and counts as a failed request.")},
    {"bad-record/response",
     QT_TRANSLATE_NOOP("Message", "The response in line {line:step} is malformed or cut off, and was left out.")},
    {"bad-record/tokens",
     QT_TRANSLATE_NOOP(
         "Message",
         "The token ids or logprobs in line {line:step} are not lists of numbers, so its answer was left out.")},
    {"bad-record/answer-form",
     QT_TRANSLATE_NOOP(
         "Message",
         "In line {line:step}, {field} holds neither a text nor a response of a known form, and was left out.")},
    {"bad-record/no-answer", QT_TRANSLATE_NOOP("Message", "Line {line:step} holds no answer, and was left out.")},
    {"not-a-log/no-answers",
     QT_TRANSLATE_NOOP("Message", "It holds neither a training run nor a model's answers that can be read.")},
    {"not-a-log/engine-crashed", QT_TRANSLATE_NOOP("Message", "It reports a crash, and holds no answers."),
     QT_TRANSLATE_NOOP("Message", "Run that job again, or move its log away.")},
    {"not-a-log/prompts", QT_TRANSLATE_NOOP("Message", "It lists prompts, with no answers.")},
    {"not-a-log/dataset", QT_TRANSLATE_NOOP("Message", "By its name or size it is a data set, not a model's answers."),
     QT_TRANSLATE_NOOP("Message", "If it does hold answers, open it by its name.")},
    {"not-a-log/doubtful-answers",
     QT_TRANSLATE_NOOP("Message", "Its field \"{field}\" may hold expected answers or a model's, so it was not read."),
     QT_TRANSLATE_NOOP("Message",
                       "If they are a model's, rename the field to \"response\". If not, move the file away.")},
    {"not-a-log/no-outputs", QT_TRANSLATE_NOOP("Message", "It holds a training run, not a model's answers.")},
    {"source-changed/answers",
     QT_TRANSLATE_NOOP("Message",
                       "{file} now holds other answers than were reviewed. The verdict is of what it holds now."),
     QT_TRANSLATE_NOOP("Message", "Relink the original, or review it again.")},
};

} // namespace lockstep
