#pragma once

#include "models/review/Evaluation.h"

#include <QByteArray>

namespace lockstep {

/// A test for each candidate, for the answers, and for each missing case or unread file. A fail is a failure and an
/// inconclusive verdict an error, so that all tests pass only where the review does.
QByteArray junitBytes(const Evaluation& evaluation);

} // namespace lockstep
