#pragma once

#include "models/scene/report/Document.h"

namespace lockstep::report {

/// With its long lines cut.
Listing textListing(const QString& text);

/// A POSIX shell command, continued with backslashes so that it can be copied from the page and run.
Listing commandListing(const QString& command);

} // namespace lockstep::report
