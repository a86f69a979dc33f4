#pragma once

#include "models/review/Review.h"

#include <QWidget>

namespace lockstep {

/// Lets a window take dropped files and folders anywhere. While they hover, it covers the window with the places
/// that they can go, and marks the one under the pointer.
class DropTarget : public QWidget {
    Q_OBJECT

public:
    DropTarget(const Review& review, QWidget* window);

signals:
    void dropped(const QStringList& paths, const lockstep::Placement& placement);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Zone {
        QString title;
        QString detail;
        Placement placement;
    };

    std::vector<Zone> zonesFor(const QStringList& paths) const;
    void paintZone(QPainter& painter, const Zone& zone, const QRect& area, bool isChosen) const;

    const Review& m_review;
    std::vector<Zone> m_zones; ///< side by side, equally wide
    int m_chosen = 0;
};

} // namespace lockstep
