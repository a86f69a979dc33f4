#pragma once

#include "models/review/Worker.h"
#include "models/tables/TableModel.h"
#include "widgets/report/PairFigures.h"

class QMenu;

namespace lockstep {

class Banner;

/// Saves or copies a table, with a figure for each pair if asked, and says how it went.
class TableExporter : public QObject {
    Q_OBJECT

public:
    TableExporter(Banner& banner, QWidget* page);

    /// Saves and copies the table that is there when an entry is chosen. `fileStem` is the name to suggest.
    QMenu* makeMenu(const QString& fileStem, const std::function<Table()>& table);
    /// Asks for the table's file. Without an evaluation, no figures are saved.
    void choose(const Table& table, const EvaluationPtr& evaluation);
    /// The figures go beside the table, as PNG files that start with its name. It asks before it replaces any.
    void save(const Table& table, const EvaluationPtr& evaluation, const QString& path);

signals:
    void saved();

private:
    void start(const Table& table, std::vector<PairFigure> figures, const QString& path);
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
