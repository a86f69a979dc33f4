#pragma once

#include "models/readers/inference/FieldChoice.h"

namespace lockstep {

/// Holds an assembled run against the rest of its log, and says what was a guess. Where another reading is close, the
/// run gets a doubt too. `runnerUp` is the run that the curve's runner-up gives, if the reader can make it.
void checkReading(Run& run, const FieldChoice& choice, const Run* runnerUp = nullptr);

/// Adds the doubt, and a finding with its message.
void addDoubt(Run& run, Doubt doubt, Severity severity = Severity::Info);

/// Adds the doubt that this field's GB, and so the run's peak of that kind, may be GiB.
void doubtGigabytes(Run& run, const std::string& field, MemoryKind kind);

/// A finding about how one file was read.
Finding guess(Message message, Severity severity = Severity::Info);

/// Adds the finding about a comma that could mark decimals or thousands, and a doubt if the loss depends on it.
void doubtComma(Run& run, const Finding& finding, bool wasDecimal);

struct LeftOutRecords {
    std::size_t count = 0;
    Position first;

    void add(const Position& position) { first = count++ == 0 ? position : first; }
};

/// Records that have a loss but no place on the curve, such as a closing average.
struct SteplessRecords : LeftOutRecords {
    void reportTo(Run& run) const;
};

/// Lines of another form that go on training after the last record, as a later stage or launch does.
struct UnreadSteps : LeftOutRecords {
    void reportTo(Run& run) const;
};

/// With each value times `factor`.
Series scaled(Series series, double factor);

} // namespace lockstep
