#pragma once

#include "models/review/Worker.h"
#include "widgets/report/ExportDialog.h"

namespace lockstep {

class Banner;

/// Saves or copies a figure, and says how it went.
class FigureExporter : public QObject {
    Q_OBJECT

public:
    FigureExporter(Banner& banner, QWidget* window);

    void save(const FigureMaker& maker, const QString& fileStem);
    void copy(const FigureMaker& maker);

private:
    bool isReady(const FigureMaker& maker);
    void reportCopied();

    Banner& m_banner;
    QWidget* m_window;
    Worker m_worker;
};

} // namespace lockstep
