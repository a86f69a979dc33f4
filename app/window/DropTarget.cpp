#include "app/window/DropTarget.h"

#include "widgets/common/Controls.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace lockstep {
namespace {

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

DropTarget::DropTarget(QWidget* window)
    : QLabel(tr("Drop to open"), window)
{
    setRole(this, "dropping");
    setFontScale(this, 1.8, QFont::DemiBold);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool DropTarget::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave || type == QEvent::Drop)
        hide();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto* drag = static_cast<QDropEvent*>(event);
    const QStringList paths = localPaths(*drag->mimeData());
    if (paths.isEmpty())
        return false;
    // Never a move, after which the sender would delete the logs.
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    if (type == QEvent::Drop) {
        emit dropped(paths);
    } else {
        setGeometry(parentWidget()->rect().adjusted(12, 12, -12, -12));
        raise();
        show();
    }
    return true;
}

} // namespace lockstep
