#pragma once

#include "models/review/Evaluation.h"
#include "models/scene/ViewOptions.h"

#include <QWidget>

#include <memory>

namespace lockstep {

/// The values and their delta on one x axis, over a strip that shows the whole run and the window.
///
/// The wheel zooms, a drag pans, a drag with Shift or the right button zooms to a box, and a double click fits.
/// With the focus, + and - zoom, the arrows move the crosshair (with Shift they pan), Enter chooses its point,
/// Home fits and Backspace goes back.
///
/// It draws the evaluation's annotations and lets the user drag them, but leaves every change to its signals.
class PrecisionPlot : public QWidget {
    Q_OBJECT

public:
    explicit PrecisionPlot(QWidget* parent = nullptr);
    ~PrecisionPlot() override;

    /// Null empties the plot. A zoom is kept; without one, the view follows the window.
    void setEvaluation(EvaluationPtr evaluation);
    void setViewOptions(const ViewOptions& options);
    const ViewOptions& viewOptions() const;
    /// For an evaluation whose window is not the user's to set.
    void hideOverview();
    /// True until what was last set is drawn: long runs are prepared on a worker.
    bool isBusy() const;

    /// Marks that run's point, and pans to it if it is out of sight.
    void showStep(RunId run, Step step);
    void clearMark();

    /// The steps in sight. When fitted, it is the window if one is given, else all steps.
    StepRange visibleRange() const;
    void setVisibleRange(StepRange range);
    bool isZoomed() const;
    bool canGoBack() const;

    /// A new annotation: at the crosshair, else at the mark, else in the middle; a range spans the steps in sight.
    /// Empty when there is no curve.
    std::optional<Annotation> draft(Annotation::Kind kind) const;
    /// Selects it, and pans to it if it is out of sight.
    void showAnnotation(const Annotation& annotation);
    /// Where its text is drawn; empty when it is out of sight.
    std::optional<QRect> annotationRect(std::uint32_t id) const;

public slots:
    void fit();
    /// Undoes the last zoom, pan or fit.
    void back();

signals:
    /// The user chose a point; it is already marked.
    void pointClicked(lockstep::RunId run, lockstep::Step step, bool isOutlier);
    /// The user let go of the window in the overview. Both ends are logged steps.
    void windowDragged(lockstep::StepRange window);
    /// visibleRange(), isZoomed() or canGoBack() may have changed.
    void viewChanged();
    /// `annotation` is 0 unless the menu is for one.
    void menuRequested(QPoint globalPosition, std::uint32_t annotation);
    /// By a drag with Ctrl. It has no id or text yet.
    void rangeDrawn(const lockstep::Annotation& range);
    /// Once, when the drag ends.
    void annotationMoved(const lockstep::Annotation& moved);
    void annotationOpened(std::uint32_t id);
    void annotationDeleted(std::uint32_t id);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Parts;
    void prepare();
    void applyColours();

    std::unique_ptr<Parts> m_parts;
};

} // namespace lockstep
