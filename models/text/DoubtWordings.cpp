#include "models/text/Wording.h"

namespace lockstep {

constexpr auto* ChooseReadingAdvice = QT_TRANSLATE_NOOP(
    "Message", "Look at the log, and say which reading is right (--reading {option}=this or =other).");
constexpr auto* ConfirmReadingAdvice =
    QT_TRANSLATE_NOOP("Message", "Check it against the log, and confirm it (--reading {option}=this). "
                                 "If it is wrong, read the log with a dialect.");

const std::initializer_list<Wording> DoubtWordings = {
    {"reading-in-doubt/loss",
     QT_TRANSLATE_NOOP("Message", "The loss of {runs} can be read in another way, which changes the result."),
     ChooseReadingAdvice},
    {"reading-in-doubt/step",
     QT_TRANSLATE_NOOP("Message", "The steps of {runs} can be read in another way, which changes the result."),
     ChooseReadingAdvice},
    {"reading-in-doubt/speed",
     QT_TRANSLATE_NOOP("Message", "The speed of {runs} can be read in another way, which changes the result."),
     ChooseReadingAdvice},
    {"reading-in-doubt/memory",
     QT_TRANSLATE_NOOP("Message", "The memory of {runs} can be read in another way, which changes the result."),
     ChooseReadingAdvice},
    {"reading-in-doubt/speed-unsure",
     QT_TRANSLATE_NOOP("Message", "The speed of {runs} may be misread, so it can't be judged."), ConfirmReadingAdvice},
    {"reading-in-doubt/memory-unsure",
     QT_TRANSLATE_NOOP("Message", "The memory of {runs} may be misread, so it can't be judged."), ConfirmReadingAdvice},
    {"reading-chosen/same-field",
     QT_TRANSLATE_NOOP("Message", "This log can be read in two ways. “{name}” was taken, as in the run that it is "
                                  "compared with.")},
    {"reading-chosen/this", QT_TRANSLATE_NOOP("Message", "Confirmed by hand: {doubt}")},
    {"reading-chosen/other",
     QT_TRANSLATE_NOOP("Message", "The other reading was taken by hand, in place of this: {doubt}")},
    {"reading-changed/values",
     QT_TRANSLATE_NOOP("Message", "{file} is the log that was reviewed, but it is now read differently. The verdict "
                                  "is of the new reading.")},
    {"reading-changed/after-decision",
     QT_TRANSLATE_NOOP("Message", "{file} is the log that was decided on, but it is now read differently. The "
                                  "decision is kept, and the verdict is of the new reading."),
     QT_TRANSLATE_NOOP("Message", "Look at the run, and decide again to confirm it.")},
    {"source-missing/read-differently",
     QT_TRANSLATE_NOOP("Message", "{file} is unchanged, but it is now read differently, and no longer gives this run."),
     QT_TRANSLATE_NOOP("Message", "Open the file again, to see what it gives now.")},
};

} // namespace lockstep
