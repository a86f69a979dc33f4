#pragma once

#include <QLabel>

namespace lockstep {

/// Lets a window take dropped files and folders anywhere, and covers it with a hint while they hover.
class DropTarget : public QLabel {
    Q_OBJECT

public:
    explicit DropTarget(QWidget* window);

signals:
    void dropped(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace lockstep
