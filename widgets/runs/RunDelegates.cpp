#include "widgets/runs/RunDelegates.h"

#include "models/tables/RunTableModel.h"
#include "models/text/Tr.h"
#include "widgets/common/Controls.h"
#include "widgets/plot/Marks.h"

#include <QApplication>
#include <QPainter>

namespace lockstep {

RunNameDelegate::RunNameDelegate(const Focus& focus, QObject* parent)
    : CellDelegate(parent)
    , m_focus(focus)
{
}

QSize RunNameDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // A heading runs across all columns.
    return RunTableModel::isHeading(index) ? QSize(0, 0) : CellDelegate::sizeHint(option, index);
}

QWidget* RunNameDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const
{
    QLineEdit* edit = lineEdit(Tr::tr("Name"));
    edit->setParent(parent);
    return edit;
}

void RunNameDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex&) const
{
    const int width = std::max(option.rect.width(), option.fontMetrics.averageCharWidth() * 30);
    editor->setGeometry({option.rect.topLeft(), QSize(width, option.rect.height())});
}

void RunNameDelegate::paintCheck(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Evaluation& evaluation = *m_focus.evaluation();
    const EvaluatedRun* run = evaluation.find(RunTableModel::runIdAt(index));
    if (!run)
        return;
    const QColor colour = colourOf(styleOf(evaluation, *run), Colours::of(QApplication::palette()));
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(colour, 1.5));
    painter->setBrush(run->shown ? QBrush(colour) : Qt::NoBrush);
    painter->drawRoundedRect(QRectF(QRectF(option.rect).center() - QPointF(3, 5), QSizeF(10, 10)), 2.5, 2.5);
    painter->restore();
}

} // namespace lockstep
