#pragma once

#include "models/review/Review.h"
#include "widgets/common/Page.h"

class QLabel;
class QScrollArea;

namespace lockstep {

class Banner;
class MatrixPlot;

/// Every shown run against every other.
class MatrixPage : public Page {
    Q_OBJECT

public:
    MatrixPage(Review& review, Focus& focus);

    bool appliesTo(const Evaluation& evaluation) const override { return evaluation.runs.size() >= FewestRuns; }
    std::optional<PageFigure> figure() const override;

signals:
    void pairOpened();

protected:
    void refresh() override;

private:
    static constexpr std::size_t FewestRuns = 3;

    void present(std::shared_ptr<const Matrix> matrix, const QString& hint = {});
    void openPair(std::size_t baseline, std::size_t candidate);

    Review& m_review;
    MatrixPlot* m_plot;
    QScrollArea* m_area;
    QLabel* m_hint;
    Banner* m_banner;
    std::vector<RunId> m_ids;
    std::vector<RunPtr> m_runs;
    CompareOptions m_options;
    std::shared_ptr<const Matrix> m_matrix; ///< of the three above; null while it is being worked out
    Worker m_worker;
};

} // namespace lockstep
