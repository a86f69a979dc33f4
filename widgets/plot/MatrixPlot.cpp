#include "widgets/plot/MatrixPlot.h"

#include "models/document/Cell.h"
#include "models/scene/MatrixText.h"
#include "widgets/plot/MatrixDrawing.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>
#include <QtMath>

namespace lockstep {
namespace {

constexpr int Margin = 12;

/// The drawing, and where it lies in a widget.
struct Placed {
    MatrixDrawing drawing;
    QPoint origin;

    Placed(const Matrix& matrix, const QWidget& widget)
        : drawing(matrix, Colours::of(widget.palette()), widget.size().shrunkBy({Margin, Margin, Margin, Margin}))
        , origin(std::max(Margin, (widget.width() - qCeil(drawing.size().width())) / 2), Margin)
    {
    }

    std::optional<QPoint> cellAt(QPointF position) const { return drawing.cellAt(position - origin); }
};

} // namespace

MatrixPlot::MatrixPlot()
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Every run against every other"));
}

void MatrixPlot::setMatrix(std::shared_ptr<const Matrix> matrix)
{
    m_matrix = matrix ? std::move(matrix) : std::make_shared<const Matrix>();
    if (std::cmp_greater_equal(std::max(m_current.x(), m_current.y()), m_matrix->names.size()))
        m_current = {1, 0};
    updateGeometry();
    update();
}

QRect MatrixPlot::cellRect(std::size_t row, std::size_t column) const
{
    const Placed placed(*m_matrix, *this);
    return placed.drawing.cellRect(row, column).toRect().translated(placed.origin);
}

QSize MatrixPlot::minimumSizeHint() const
{
    return MatrixDrawing(*m_matrix, Colours::light(), {0, 0}).size().toSize().grownBy({Margin, Margin, Margin, Margin});
}

bool MatrixPlot::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto cell = Placed(*m_matrix, *this).cellAt(help->pos())) {
        QToolTip::showText(help->globalPos(), plainToolTip(pairText(*m_matrix, cell->y(), cell->x())), this,
                           cellRect(cell->y(), cell->x()));
    } else {
        QToolTip::hideText();
    }
    return true;
}

void MatrixPlot::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), Colours::of(palette()).ground);
    if (m_matrix->names.size() < 2)
        return;
    const Placed placed(*m_matrix, *this);
    painter.translate(placed.origin);
    placed.drawing.paint(painter, event->rect().translated(-placed.origin));
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(placed.drawing.cellRect(m_current.y(), m_current.x()).adjusted(2, 2, -2, -2));
    }
}

void MatrixPlot::mouseMoveEvent(QMouseEvent* event)
{
    const auto cell = Placed(*m_matrix, *this).cellAt(event->position());
    setCursor(cell && cell->x() != cell->y() ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void MatrixPlot::mouseReleaseEvent(QMouseEvent* event)
{
    const auto cell = Placed(*m_matrix, *this).cellAt(event->position());
    if (cell && event->button() == Qt::LeftButton) {
        setCurrent(*cell);
        chooseCurrent();
    }
}

void MatrixPlot::keyPressEvent(QKeyEvent* event)
{
    static const std::map<int, QPoint> moves{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const auto count = static_cast<int>(m_matrix->names.size());
    if (const auto move = moves.find(event->key()); move != moves.end() && count > 1) {
        if (QRect(0, 0, count, count).contains(m_current + move->second))
            setCurrent(m_current + move->second);
        const QRect cell = cellRect(m_current.y(), m_current.x());
        if (auto* area = parentWidget() ? qobject_cast<QScrollArea*>(parentWidget()->parentWidget()) : nullptr)
            area->ensureVisible(cell.center().x(), cell.center().y());
        QToolTip::showText(mapToGlobal(cell.bottomRight()), plainToolTip(accessibleDescription()), this);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        chooseCurrent();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MatrixPlot::setCurrent(QPoint cell)
{
    m_current = cell;
    setAccessibleDescription(pairText(*m_matrix, cell.y(), cell.x()));
    update();
}

void MatrixPlot::chooseCurrent()
{
    if (m_matrix->names.size() > 1 && m_current.x() != m_current.y())
        emit pairClicked(m_matrix->order[m_current.y()], m_matrix->order[m_current.x()]);
}

} // namespace lockstep
