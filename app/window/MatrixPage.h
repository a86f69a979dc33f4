#pragma once

#include "models/review/Review.h"
#include "widgets/common/Page.h"
#include "widgets/loading/Banner.h"
#include "widgets/plot/MatrixPlot.h"

namespace lockstep {

/// Every shown run against every other.
class MatrixPage : public Page {
    Q_OBJECT

public:
    MatrixPage(Review& review, Focus& focus);

    bool appliesTo(const Evaluation& evaluation) const override;
    std::optional<PageFigure> figure() const override;

signals:
    void pairOpened();

protected:
    void refresh() override;

private:
    static constexpr std::size_t FewestRuns = 3;
    /// The pairs grow as the square of the runs, and more cells than these make could not be read.
    static constexpr std::size_t MostRuns = 100;

    void present(std::shared_ptr<const Matrix> matrix, const QString& hint = {});
    void openPair(std::size_t baseline, std::size_t candidate);

    void regroup();

    Review& m_review;
    QAction* m_regroup = makeAction(this, tr("Make a Baseline for Each Group"), {}, {}, [this] { regroup(); });
    MatrixPlot* m_plot = new MatrixPlot;
    QScrollArea* m_area = scrollArea(m_plot);
    QLabel* m_hint = hintLabel();
    Banner* m_banner = new Banner;
    std::vector<RunId> m_ids;
    std::vector<RunPtr> m_runs;
    CompareOptions m_options;
    std::shared_ptr<const Matrix> m_matrix; ///< of the three above; null while it is being worked out
    Worker m_worker;
};

} // namespace lockstep
