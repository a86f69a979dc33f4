#include "app/window/FigureExporter.h"

#include "models/text/MessageText.h"
#include "widgets/loading/Banner.h"
#include "widgets/report/Export.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

namespace lockstep {

FigureExporter::FigureExporter(Banner& banner, QWidget* window)
    : QObject(window)
    , m_banner(banner)
    , m_window(window)
{
}

void FigureExporter::save(const FigureMaker& maker, const QString& fileStem)
{
    if (!isReady(maker))
        return;
    auto* dialog = new ExportDialog(maker, fileStem, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::saved, this, [this](const QStringList& paths) {
        const QString folder = QFileInfo(paths.front()).absolutePath();
        m_banner.showNews(paths.size() == 1 ? tr("Saved %1").arg(printable(paths.front()))
                                            : tr("Saved %1 figures in %2").arg(paths.size()).arg(printable(folder)));
    });
    connect(dialog, &ExportDialog::copied, this, &FigureExporter::reportCopied);
    dialog->open();
}

void FigureExporter::copy(const FigureMaker& maker)
{
    if (!isReady(maker))
        return;
    m_worker.start([maker](const std::stop_token& stop) { return renderImage(maker({.stop = stop})); },
                   [this](const QImage& image) {
                       if (image.isNull()) {
                           m_banner.showTrouble(tr("The figure is too large to copy. Export it as PDF instead."));
                           return;
                       }
                       QApplication::clipboard()->setImage(image);
                       reportCopied();
                   });
}

bool FigureExporter::isReady(const FigureMaker& maker)
{
    if (!maker)
        m_banner.showNews(tr("This view has no figure yet."));
    return maker != nullptr;
}

void FigureExporter::reportCopied()
{
    m_banner.showNews(tr("The figure is on the clipboard."));
}

} // namespace lockstep
