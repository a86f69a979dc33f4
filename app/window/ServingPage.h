#pragma once

#include "models/review/Review.h"
#include "widgets/common/HeadlineView.h"
#include "widgets/common/OptionalNumberEdit.h"
#include "widgets/common/Page.h"
#include "widgets/common/TableView.h"

namespace lockstep {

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
    HeadlineView* m_headline = new HeadlineView(tr("Verdict on serving speed"));
    TableView* m_table = new TableView(tr("Serving results"));
    QLabel* m_footnotes = withFont(wrappedLabel({}, "dim"), 0.9);
    OptionalNumberEdit* m_leastSpeedup = new OptionalNumberEdit(tr("Least speedup"));
};

} // namespace lockstep
