#pragma once

#include "models/review/Review.h"
#include "widgets/common/Page.h"

class QLabel;

namespace lockstep {

class HeadlineView;
class OptionalNumberEdit;
class SheetView;

/// Results of serving benchmarks: throughput, latencies and the speedup against a baseline.
class ServingPage : public Page {
    Q_OBJECT

public:
    ServingPage(Review& review, Focus& focus);

protected:
    void refresh() override;

private:
    void editCurrent(const QString& label, void (*change)(ReviewState&, RunId));

    Review& m_review;
    HeadlineView* m_headline;
    SheetView* m_table;
    QLabel* m_footnotes;
    OptionalNumberEdit* m_leastSpeedup;
};

} // namespace lockstep
