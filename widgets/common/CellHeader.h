#pragma once

#include <QHeaderView>

namespace lockstep {

/// The space on either side of a cell's text and of its title.
inline constexpr int CellPadding = 8;

/// Titles that line up with their cells. The sort mark stands in the padding, so it takes no room from them.
class CellHeader : public QHeaderView {
public:
    CellHeader(Qt::Orientation orientation, QWidget* parent);

    void pinFirstSection() { m_isPinned = true; }
    /// Of the first section while it stands over the others; else 0.
    int pinnedWidth() const { return m_isPinned && offset() > 0 ? sectionSize(0) : 0; }

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    QSize sectionSizeFromContents(int section) const override;

private:
    bool m_isPinned = false;
};

} // namespace lockstep
