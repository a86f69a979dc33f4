#pragma once

#include "models/review/Review.h"
#include "widgets/common/Page.h"

class QLabel;

namespace lockstep {

class HeadlineView;
class OptionalNumberEdit;
class TableView;

/// Results of serving benchmarks: throughput, latencies and the speedup against a baseline.
class ServingPage : public Page {
    Q_OBJECT

public:
    ServingPage(Review& review, Focus& focus);

    bool appliesTo(const Evaluation& evaluation) const override { return !evaluation.serving.empty(); }
    bool isAboutTraining() const override { return false; }

protected:
    void refresh() override;

private:
    void editCurrent(const QString& label, void (*change)(ReviewState&, RunId));

    Review& m_review;
    HeadlineView* m_headline;
    TableView* m_table;
    QLabel* m_footnotes;
    OptionalNumberEdit* m_leastSpeedup;
};

} // namespace lockstep
