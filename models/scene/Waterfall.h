#pragma once

#include "models/document/tables/TimeTables.h"

namespace lockstep {

/// From the baseline's step, by the change of each part, to the candidate's. For a run by itself, from nothing.
struct Waterfall {
    struct Bar {
        enum class Kind { Total, Part, Slower, Faster };

        Kind kind = Kind::Total;
        QString label;
        double fromMs = 0;
        double toMs = 0;
        QString text;
        QString note;
    };

    QString title;
    QString summary;
    std::vector<Bar> bars;
    /// Above 0 where the changes would be too small to see beside whole steps. The totals then fade in from there.
    double startMs = 0;
    double endMs = 0;
    QStringList notes;
};

Waterfall waterfallOf(const TimeSubject& subject, std::size_t breakdown, std::size_t mostParts = 9);

} // namespace lockstep
