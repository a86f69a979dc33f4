#pragma once

#include "models/review/Worker.h"
#include "models/tables/Sheet.h"
#include "widgets/report/PairFigures.h"

class QMenu;

namespace lockstep {

class Banner;

/// Saves the summary, with a figure for each pair if asked, and says how it went.
class SummaryExporter : public QObject {
    Q_OBJECT

public:
    SummaryExporter(Banner& banner, QWidget* page);

    /// Saves and copies the sheet that is there when an entry is chosen. `fileStem` is the name to suggest.
    QMenu* makeMenu(const QString& fileStem, const std::function<Sheet()>& sheet);
    /// Asks for the table's file. Without an evaluation, no figures are saved.
    void choose(const Sheet& sheet, const EvaluationPtr& evaluation);
    /// The figures go beside the table, as PNG files that start with its name. It asks before it replaces any.
    void save(const Sheet& sheet, const EvaluationPtr& evaluation, const QString& path);

signals:
    void saved();

private:
    void start(const Sheet& sheet, std::vector<PairFigure> figures, const QString& path);
    void goOn(const std::optional<QString>& problem);

    Banner& m_banner;
    QWidget* m_page;
    QString m_fileStem = "summary";
    QString m_path;
    std::vector<PairFigure> m_figures;
    std::size_t m_started = 0;
    Worker m_worker;
};

} // namespace lockstep
