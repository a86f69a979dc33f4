#include "app/window/DropTarget.h"

#include "app/window/Opener.h"
#include "models/review/saving/ReviewStore.h"
#include "widgets/common/Icons.h"

#include <QDropEvent>
#include <QPainter>

namespace lockstep {

DropTarget::DropTarget(const Review& review, QWidget* window)
    : QWidget(window)
    , m_review(review)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

std::vector<DropTarget::Zone> DropTarget::zonesFor(const QStringList& paths) const
{
    if (m_review.state().runs.empty())
        return {{.title = tr("Drop to open")}};
    if (std::ranges::any_of(paths, &ReviewStore::isReviewFile))
        return {{.title = tr("Open this review"), .detail = tr("It takes the place of what is open")}};
    return {{tr("As baselines"), tr("Other runs are held against them"), {.role = Role::Baseline}},
            {tr("As more runs"), tr("Beside those that are open"), {}},
            {tr("As a submission"), tr("A named group, checked against the baselines"), {.submission = ""}}};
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

    setGeometry(parentWidget()->rect());
    m_zones = zonesFor(paths);
    const int count = static_cast<int>(m_zones.size());
    m_chosen = std::clamp(drag->position().toPoint().x() * count / width(), 0, count - 1);
    setAccessibleName(m_zones[m_chosen].title);
    if (type == QEvent::Drop) {
        emit dropped(paths, m_zones[m_chosen].placement);
    } else {
        raise();
        show();
        update();
    }
    return true;
}

void DropTarget::paintEvent(QPaintEvent*)
{
    constexpr int Gap = 6;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor veil = palette().color(QPalette::Base);
    veil.setAlpha(240);
    painter.fillRect(rect(), veil);

    const int count = static_cast<int>(m_zones.size());
    const int zoneWidth = (width() - 2 * Gap) / count;
    for (int i = 0; i < count; ++i) {
        const QRect area(2 * Gap + i * zoneWidth, 2 * Gap, zoneWidth - 2 * Gap, height() - 4 * Gap);
        paintZone(painter, m_zones[i], area, i == m_chosen);
    }
}

void DropTarget::paintZone(QPainter& painter, const Zone& zone, const QRect& area, bool isChosen) const
{
    const QColor accent = palette().color(QPalette::Link);
    const QColor ink = isChosen ? accent : colourOf(Tone::Dim);
    QColor tint = accent;
    tint.setAlpha(isChosen ? 28 : 0);
    painter.setPen(isChosen ? QPen(ink, 2) : QPen(ink, 1, Qt::DashLine));
    painter.setBrush(tint);
    painter.drawRoundedRect(area, 14, 14);

    QFont large = font();
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 1.8);
    large.setWeight(QFont::DemiBold);
    const int half = area.height() / 2;
    painter.setFont(large);
    painter.drawText(area.adjusted(12, 0, -12, -half), Qt::AlignHCenter | Qt::AlignBottom, zone.title);
    painter.setFont(font());
    painter.drawText(area.adjusted(12, half + 6, -12, 0), Qt::AlignHCenter | Qt::TextWordWrap, zone.detail);
}

} // namespace lockstep
