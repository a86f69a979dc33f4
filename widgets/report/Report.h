#pragma once

#include "models/document/Document.h"
#include "widgets/report/Figure.h"

#include <stop_token>

namespace lockstep {

/// The PDF report on an evaluation: every candidate, whether it is shown or not.
///
/// Its figures need the GUI thread, and are recorded one at a time so that a window stays alive in between.
/// Copies are cheap.
class Report {
public:
    /// Records nothing yet. `savedReview` is the file in which just this state is saved, if there is one; the
    /// command that reproduces the report then names it.
    explicit Report(EvaluationPtr evaluation, ViewOptions view = {}, QString savedReview = {});

    std::size_t figureCount() const { return m_places.size(); }
    std::size_t recordedCount() const { return m_figures.size(); }
    bool isRecorded() const { return recordedCount() == figureCount(); }

    /// Records one figure, if any is left. It needs a QApplication, and its thread.
    void recordNext();
    void recordAll();

    /// Hashes the inputs, and writes the whole file or leaves the path as it was. Any thread may call it, once all
    /// is recorded. Returns nothing on success, else a sentence that names the file and the cause; being stopped
    /// is such a cause.
    [[nodiscard]] std::optional<QString> save(const QString& path, std::stop_token stop = {}) const;

private:
    EvaluationPtr m_evaluation;
    ViewOptions m_view;
    QString m_savedReview;
    std::vector<FigurePlace> m_places;
    std::map<FigurePlace, Figure> m_figures;
};

} // namespace lockstep
